format: rsecampaign-character/1
game: lead-or-gold
name: Lord Dragon
culture: Calderian
cultural_virtues: [Honor, Duty, Tradition]
personal_virtues: [Glory, Face]
flaws: [Ruthlessness]
weapons: [Large blade, small-pistol]
armor: Leather
