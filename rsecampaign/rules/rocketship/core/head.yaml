# The built-in pack for Rocketship Empires 1936, a game by Edward M Kann.
# "published" entries restate his draft; "house" entries are this project's own.
# To start a homebrew pack, change the id and name and keep what you want to alter.
format: rsecampaign-pack/1
game: rocketship-empires
id: core
name: Rocketship Empires 1936
