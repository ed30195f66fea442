format: rsecampaign-adventure/1
game: rocketship-empires
title: The Zinc Canary
credit: House content
tagline: A zinc bird sings on Ceres.
text: It begins at [[Zinc Wharf]].
secret: "[[Zinc Kate]] wound it up."
villain: kate
loose_ends:
  - {text: "Who paid [[Zinc Kate]]?", hidden: false}
episodes:
  - title: Zinc at Dawn
    notes: Keep [[Zinc Kate|her]] offstage.
    scenes:
      - title: Zinc fog
        read_aloud: Fog rolls over [[Zinc Wharf]].
        notes: |
          | who | where |
          |---|---|
          | [[Zinc Kate]] | aboard [[Zinc Lark]] |
        buttons:
          - {kind: call, roll: skill.stealth, difficulty: 4, seen: roller}
          - {kind: show, page: Zinc Letter}
          - {kind: reveal, page: kate}
          - {kind: loot, name: Zinc whistle}
          - {kind: pay, amount: 12.50}
          - {kind: clock, name: Zinc alarm, segments: 4}
          - {kind: table, table: Zinc rumors}
          - {kind: bring-on, ship: lark}
          - {kind: fight, enemies: [{id: zinc-golem, number: 2}], cast: [kate]}
  - title: Zinc at Dusk
cast:
  - {id: kate, title: Zinc Kate, secret: She is clockwork., picture: tile, portrait_parts: {face: heart}, stats: {life: 12}}
  - {title: Zinc Porter, stats: dock-thug, featured: false}
places:
  - title: Zinc Wharf
    picture: tile
    pins:
      - {x: 100, y: 900, page: kate}
      - {x: 500, y: 500, label: Zinc trapdoor, hidden: true}
factions:
  - {title: Zinc Guild}
handouts:
  - {title: Zinc Letter, text: Come alone.}
tables:
  - {name: Zinc rumors, rows: [It sings, "It has {1d6} keys"]}
heroes:
  - name: Zinc Dot
    pitch: Shoots first.
    tie: Owes [[Zinc Kate]] a life.
    portrait: tile
    focus: body
    class: soldier
    stat_bonuses: [agility, perception]
    skill_points: {pistols: 2, rifles: 2, brawl: 2, stealth: 2, drive: 2, medical: 2, acting: 2, dance: 2}
    gear: [Zinc locket]
ships:
  - {id: lark, name: Zinc Lark, packet: starfighter, fuel_used: 1}
homebrew:
  enemies:
    - {id: zinc-golem, name: Zinc golem, life: 9}
  equipment:
    - {id: zinc-whistle, name: Zinc whistle, price: 2}
    - {id: zinc-locket, name: Zinc locket}
pictures:
  tile: iVBORw0KGgoAAAANSUhEUgAAABgAAAAQCAIAAACDRijCAAAAIUlEQVR42mP8f52BIGDUbCCohomBSmDUoFGDRg0aqQYBAJnNAqCLJv/6AAAAAElFTkSuQmCC
