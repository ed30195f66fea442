format: rsecampaign-pack/1
game: lead-or-gold
id: from-adventures
name: From adventures
enemies:
- virtues:
  - Hunger
  - Unity
  - Fortune
  flaws:
  - Greed
  weapons:
  - large-club
  id: gilded-footman
  name: Gilded Footman
  source: house
  text: A suit of livery, filled to the collar with coins.
ships:
- ship_class: heavy
  armor: 4
  speed: 3
  guns:
  - name: Long Meg
    firepower: 2
  - name: Short Meg
    firepower: 2
  - name: Port swivel
    firepower: 1
  - name: Starboard swivel
    firepower: 1
  - name: Stern chaser
    firepower: 1
  - name: The cook's gun
    firepower: 1
  shipwright: Tolliver and Daughters
  personality: Cannot pass a flagship without showing her stern
  id: impudence
  name: Renegade Brigantine
  source: house
  text: Narrow, quick and over-gunned, with a gun for everyone.
- ship_class: heavy
  armor: 2
  speed: 1
  guns:
  - name: Bronze broadside
    firepower: 5
  - name: Stern battery
    firepower: 4
  shipwright: House Maravel
  personality: Stately, and sick to her stomach
  hands: 2
  id: bountiful
  name: Bountiful
  source: house
  text: A treasure galleon, pegged with oak and lined with lead.
- armor: 1
  speed: 2
  guns:
  - name: Bow chaser
    firepower: 3
  shipwright: The Pellam cousins
  personality: Would rather be in a regatta
  hands: 1
  crew_rank: 4
  id: vesper-cutter
  name: Lilac Cutter
  source: house
  text: One of the Marquis's revenue boats, with a tassel on everything.
