format: rsecampaign-pack/1
game: rocketship-empires
id: mercenaries
name: Mercenaries
skills:
  - {id: cannon, name: Cannon, stat: toughness, tag: gunnery, psyche: aggression}
classes:
  - id: mercenary
    name: Mercenary
    primary: toughness
    life_per_level: 3
    aggression: 3
    logic: 3
    kit:
      - {item: rifle, spare: 10}
    shticks:
      - id: old-campaigner
        name: Old Campaigner
        level: 1
        text: You have 2 more life, and a white die more with a cannon.
        effects:
          - {effect: life, amount: 2}
          - {effect: add-dice, amount: 1, skills: [cannon]}
