format: rsecampaign-adventure/1
game: lead-or-gold
title: The Zinc Canary
credit: House content
tagline: A zinc bird sings at sea.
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
          - {kind: call, words: Dark, seen: roller}
          - {kind: show, page: Zinc Letter}
          - {kind: reveal, page: kate}
          - {kind: loot, name: Zinc whistle}
          - {kind: pay, amount: 12}
          - {kind: clock, name: Zinc alarm, segments: 4}
          - {kind: table, table: Zinc rumors}
          - {kind: bring-on, ship: lark}
          - {kind: fight, enemies: [{id: zinc-golem, number: 2}], cast: [kate]}
  - title: Zinc at Dusk
cast:
  - {id: kate, title: Zinc Kate, secret: She is clockwork., picture: tile, portrait_parts: {face: heart}, stats: {virtues: [Greed, Order], weapons: [zinc-whistle]}}
  - {title: Zinc Porter, stats: fleet-marine, featured: false}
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
    culture: freeporter
    cultural_virtues: [Freedom, Fortune, Cunning]
    personal_virtues: [Panache, Courage]
    flaws: [Greed]
    weapons: [Zinc locket]
ships:
  - id: lark
    name: Zinc Lark
    ship_class: light
    armor: 1
    speed: 3
    guns:
    - {name: Bow chaser, firepower: 2}
    shipwright: Tolliver and Daughters
    personality: Skittish, and first through any gap
    hands: 1
homebrew:
  enemies:
    - {id: zinc-golem, name: Zinc golem, weapons: [zinc-whistle]}
  weapons:
    - {id: zinc-whistle, name: Zinc whistle, dice: 1}
    - {id: zinc-locket, name: Zinc locket}
pictures:
  tile: iVBORw0KGgoAAAANSUhEUgAAABgAAAAQCAIAAACDRijCAAAAIUlEQVR42mP8f52BIGDUbCCohomBSmDUoFGDRg0aqQYBAJnNAqCLJv/6AAAAAElFTkSuQmCC
