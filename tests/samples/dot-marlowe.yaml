format: rsecampaign-character/1
game: rocketship-empires
name: Dot Marlowe
focus: body
class: soldier
stat_bonuses: [agility, perception]
skill_points:
  pistols: 2
  rifles: 2
  brawl: 2
  investigation: 2
  stealth: 2
  drive: 2
  medical: 1
  leadership: 1
  gambling: 1
  space-suit: 1
sessions_survived: 12
levels:
  2: {skills: [pistols, brawl, stealth, drive], psyche: logic}
  3: {skills: [pistols, rifles, medical, forgery], psyche: aggression}
languages: [English]
background: Drove an ambulance at Ypres, and has been looking for a louder job since.
