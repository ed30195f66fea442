# The skills are published. Their tags, and the psyche dice that each takes, are house rules.
skills:
  - {id: brawl, name: Brawl / Boxing, short: Brawl, stat: strength, tag: unarmed, psyche: aggression, source: published}
  - {id: swimming, name: Swimming, stat: strength, psyche: aggression, source: published}
  - {id: motor-mechanic, name: Motor Mechanic, stat: strength, psyche: logic, source: published}
  - {id: climbing, name: Climbing, stat: strength, psyche: aggression, source: published}
  - {id: melee, name: Melee, stat: strength, tag: melee, psyche: aggression, source: published}
  - {id: grenades, name: Grenades, stat: strength, tag: ranged, psyche: aggression, source: published}
  - {id: auto-weapons, name: "Small Arms: Auto Weapons", short: Auto Weapons, stat: strength, tag: small-arms, psyche: aggression, source: published}
  - {id: thrown-weapons, name: Thrown Weapons, stat: strength, tag: ranged, psyche: aggression, source: published}

  - {id: kung-fu, name: "Kung Fu / T'ang-su", short: Kung Fu, stat: agility, tag: unarmed, psyche: aggression, source: published}
  - {id: acrobatics, name: Acrobatics, stat: agility, psyche: aggression, source: published}
  - {id: pistols, name: "Small Arms: Pistols", short: Pistols, stat: agility, tag: small-arms, psyche: aggression, source: published}
  - {id: archery, name: Archery, stat: agility, tag: ranged, psyche: aggression, source: published}
  - {id: atmo-piloting, name: Atmo-Piloting, stat: agility, psyche: either, source: published}
  - {id: gunnery-auto, name: "Gunnery: Auto Weapons", short: "Gunnery: Auto", stat: agility, tag: gunnery, psyche: aggression, source: published}
  - {id: crime-agility, name: "Crime: Agility Styles", short: "Crime: Agility", stat: agility, psyche: logic, source: published}
  - {id: stealth, name: Stealth, stat: agility, psyche: logic, source: published}

  - {id: explore, name: Explore, stat: toughness, psyche: logic, source: published}
  - {id: breakfall, name: Breakfall, stat: toughness, psyche: aggression, source: published}
  - {id: resist-toxin, name: Resist Toxin, stat: toughness, psyche: aggression, source: published}
  - {id: resist-disease, name: Resist Disease, stat: toughness, psyche: aggression, source: published}
  - {id: intimidation-toughness, name: Intimidation (Toughness), stat: toughness, psyche: aggression, source: published}
  - {id: wrestling, name: Wrestling / Karate, short: Wrestling, stat: toughness, tag: unarmed, psyche: aggression, source: published}
  - {id: shotguns, name: "Small Arms: Shotguns and High Power", short: Shotguns, stat: toughness, tag: small-arms, psyche: aggression, source: published}
  - {id: space-suit, name: Space Suit, stat: toughness, psyche: logic, source: published}

  - {id: conversation, name: Conversation, stat: grace, psyche: logic, source: published}
  - {id: dance, name: Dance / High Society, short: Dance, stat: grace, psyche: logic, source: published}
  - {id: entertainment, name: Entertainment, stat: grace, psyche: logic, source: published}
  - {id: seduction, name: Seduction / Distraction, short: Seduction, stat: grace, psyche: logic, source: published}
  - {id: acting, name: Acting, stat: grace, psyche: logic, source: published}
  - {id: diplomacy, name: Diplomacy, stat: grace, psyche: logic, source: published}
  - {id: lasers, name: "Small Arms: Lasers", short: Lasers, stat: grace, tag: small-arms, psyche: aggression, source: published}
  - {id: savate, name: Savate / Fencing, short: Savate, stat: grace, tag: unarmed, psyche: aggression, source: published}

  - {id: crime-intelligence, name: "Crime: Intelligence Styles", short: "Crime: Intelligence", stat: intelligence, psyche: logic, source: published}
  - {id: astrogation, name: "Ship: Astrogation", short: Astrogation, stat: intelligence, psyche: logic, source: published}
  - {id: xeno-visual, name: "Xeno Translation: Visual", short: "Xeno: Visual", stat: intelligence, psyche: logic, source: published}
  - {id: medical, name: Medical, stat: intelligence, psyche: logic, source: published}
  - {id: science, name: Science / Knowledge, short: Science, stat: intelligence, psyche: logic, source: published}
  - {id: invention, name: Invention, stat: intelligence, psyche: logic, source: published}
  - {id: shields, name: "Ship: Shields and Countermeasures", short: Shields, stat: intelligence, psyche: logic, source: published}
  - {id: tai-chi, name: "Tai Ch'i Ch'uan / Bojutsu", short: "Tai Ch'i", stat: intelligence, tag: unarmed, psyche: aggression, source: published}

  - {id: animal-handling, name: Animal Handling, stat: will, psyche: logic, source: published}
  - {id: riding, name: Riding, stat: will, psyche: aggression, source: published}
  - {id: intimidation-will, name: Intimidation (Will), stat: will, psyche: aggression, source: published}
  - {id: psi, name: Psi Development, stat: will, psyche: class, source: published}
  - {id: kenjutsu, name: Kenjutsu / Aikijutsu, short: Kenjutsu, stat: will, tag: unarmed, psyche: aggression, source: published}
  - {id: leadership, name: Leadership, stat: will, psyche: either, source: published}
  - {id: ship-repair, name: "Ship: General Repair", short: Ship Repair, stat: will, psyche: logic, source: published}
  - {id: resist-pharmacology, name: "Resist: Pharmacology", stat: will, psyche: aggression, source: published}

  - {id: investigation, name: Investigation / Search, short: Investigation, stat: perception, psyche: logic, source: published}
  - {id: xeno-audio, name: "Xeno Translation: Audio", short: "Xeno: Audio", stat: perception, psyche: logic, source: published}
  - {id: communications, name: "Ship: Communications and Codes", short: Communications, stat: perception, psyche: logic, source: published}
  - {id: void-pilot, name: "Ship: Void Pilot", short: Void Pilot, stat: perception, psyche: either, source: published}
  - {id: rifles, name: "Small Arms: Rifles", short: Rifles, stat: perception, tag: small-arms, psyche: aggression, source: published}
  - {id: gunnery-missiles, name: "Gunnery: Missiles and Rockets", short: "Gunnery: Missiles", stat: perception, tag: gunnery, psyche: aggression, source: published}
  - {id: drive, name: Drive, stat: perception, psyche: either, source: published}
  - {id: kyujutsu, name: Kyujutsu / Kuki-shin Ryu, short: Kyujutsu, stat: perception, tag: unarmed, psyche: aggression, source: published}

  - {id: sensors, name: "Ship: Sensor Operations", short: Sensors, stat: guile, psyche: logic, source: published}
  - {id: deception, name: Deception, stat: guile, psyche: logic, source: published}
  - {id: demolitions, name: Demolitions, stat: guile, psyche: logic, source: published}
  - {id: forgery, name: Forgery, stat: guile, psyche: logic, source: published}
  - {id: gambling, name: Gambling, stat: guile, psyche: logic, source: published}
  - {id: ninjutsu, name: Ninjutsu / Dirty Fighting, short: Ninjutsu, stat: guile, tag: unarmed, psyche: aggression, source: published}
  - {id: hold-out-weapons, name: "Small Arms: Hold Out Weapons", short: Hold Out Weapons, stat: guile, tag: small-arms, psyche: aggression, source: published}
  - {id: cloak, name: "Ship: Cloak and Concealment", short: Cloak, stat: guile, psyche: logic, source: published}
