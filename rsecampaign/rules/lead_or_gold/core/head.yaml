# The built-in pack for Lead or Gold, a game by Jared A. Sorensen.
# "published" entries restate his game; "house" entries are this project's own.
# To start a homebrew pack, change the id and name and keep what you want to alter.
format: rsecampaign-pack/1
game: lead-or-gold
id: core
name: Lead or Gold
