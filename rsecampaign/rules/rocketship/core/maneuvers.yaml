# A card with no school is common. Each school lists its handiest cards first.
maneuvers:
  - id: jink
    name: Jink
    source: house
    text: Kick the rudder and never be where you were.
    cost: 1
    control: 4
    plain: {defense_dice: 1}
    best: {defense_dice: 3}
  - id: steady-run
    name: Steady Run
    source: house
    text: Wings level, sights on, and hope that nobody is behind you.
    cost: 1
    control: 4
    plain: {to_hit: -1, to_be_hit: -1}
    best: {to_hit: -1}
  - id: barrel-roll
    name: Barrel Roll
    source: house
    text: Corkscrew through their tracers.
    cost: 1
    control: 5
    plain: {to_be_hit: 1, to_hit: 1}
    best: {to_be_hit: 1}
  - id: head-on-pass
    name: Head-On Pass
    source: house
    text: Nose to nose, and the first to blink loses.
    cost: 3
    control: 5
    plain: {attack_dice: 2, to_be_hit: -1}
    best: {attack_dice: 2}
  - id: split-s
    name: Split-S
    source: house
    text: Roll over, pull through, and dare them to follow.
    cost: 2
    control: 4
    plain: {defense_dice: 2}
    best: {defense_dice: 2, force: 5}
  - id: immelmann
    name: Immelmann
    source: house
    text: Half a loop and half a roll put you above and facing them.
    cost: 2
    control: 5
    plain: {attack_dice: 1}
    best: {attack_dice: 1, to_hit: -1}
  - id: firewall-it
    name: Firewall It
    source: house
    text: Shove the throttle to the stop and let the gauges scream.
    cost: 1
    fuel: 1
    control: 3
    plain: {velocity: 2}
    best: {velocity: 4}
  - id: break-off
    name: Break Off
    source: house
    text: There is no shame in it, or not much.
    cost: 2
    fuel: 1
    control: 5
    plain: {to_be_hit: 1, holds_fire: true}
    best: {to_be_hit: 1, holds_fire: true, breaks_off: true}

  - id: power-dive
    name: Power Dive
    source: house
    school: boom-and-zoom
    text: Fall on them with everything wide open.
    cost: 2
    control: 4
    plain: {attack_dice: 1, velocity: 1}
    best: {attack_dice: 3, velocity: 1}
  - id: zoom-climb
    name: Zoom Climb
    source: house
    school: boom-and-zoom
    text: Trade speed for height, where their guns cannot follow.
    cost: 2
    control: 4
    plain: {to_be_hit: 1, attack_dice: -1, velocity: 1}
    best: {to_be_hit: 1, velocity: 2}
  - id: out-of-the-sun
    name: Out of the Sun
    source: house
    school: boom-and-zoom
    text: They squint, and then it is over.
    cost: 4
    control: 4
    plain: {attack_dice: 2}
    best: {attack_dice: 3, to_be_hit: 1}
  - id: slashing-pass
    name: Slashing Pass
    source: house
    school: boom-and-zoom
    text: One burst in passing, and gone.
    cost: 3
    control: 4
    plain: {value: 1}
    best: {value: 1, defense_dice: 3}
  - id: high-yo-yo
    name: High Yo-Yo
    source: house
    school: boom-and-zoom
    text: Pull up, look down, and drop back in with speed to spare.
    cost: 1
    control: 5
    plain: {velocity: 1}
    best: {attack_dice: 1, velocity: 2}
  - id: hammerhead
    name: Hammerhead
    source: house
    school: boom-and-zoom
    text: Stand on your tail, pivot at the top, and come down firing.
    cost: 4
    control: 5
    plain: {attack_dice: 2, velocity: 1}
    best: {attack_dice: 4, velocity: 2}
  - id: point-blank
    name: Point Blank
    source: house
    school: boom-and-zoom
    text: Hold your fire until you can count their rivets.
    cost: 3
    control: 3
    plain: {value: 1, to_be_hit: -1}
    best: {value: 2, to_be_hit: -1}
  - id: rocket-rush
    name: Rocket Rush
    source: house
    school: boom-and-zoom
    text: Light the boosters in the middle of the attack.
    cost: 2
    fuel: 1
    control: 4
    plain: {attack_dice: 2, velocity: 1}
    best: {attack_dice: 2, defense_dice: 2, velocity: 2}
  - id: long-gone
    name: Long Gone
    source: house
    school: boom-and-zoom
    text: Point the nose at a star and leave.
    cost: 4
    fuel: 1
    control: 3
    plain: {to_be_hit: 2, holds_fire: true}
    best: {to_be_hit: 2, holds_fire: true, breaks_off: true}
  - id: meteor
    name: Meteor
    source: house
    school: boom-and-zoom
    text: All the speed you have, spent in one terrible second.
    cost: 6
    fuel: 2
    control: 5
    plain: {attack_dice: 2, value: 1}
    best: {attack_dice: 3, value: 2, to_be_hit: 1}

  - id: on-their-tail
    name: On Their Tail
    source: house
    school: turning-dogfight
    text: Get behind them, where only one of you can shoot.
    cost: 2
    control: 5
    plain: {attack_dice: 1}
    best: {attack_dice: 2, defense_dice: 3}
  - id: hard-break
    name: Hard Break
    source: house
    school: turning-dogfight
    text: Haul it round until your sight goes gray.
    cost: 1
    control: 5
    plain: {defense_dice: 2}
    best: {to_be_hit: 1, defense_dice: 2}
  - id: scissors
    name: Scissors
    source: house
    school: turning-dogfight
    text: Weave across each other until one of you slips ahead.
    cost: 2
    control: 5
    plain: {force: 5}
    best: {force: 6, defense_dice: 2}
  - id: deflection-shot
    name: Deflection Shot
    source: house
    school: turning-dogfight
    text: Fire at the place where they are going to be.
    cost: 1
    control: 5
    plain: {to_hit: -1}
    best: {to_hit: -1, attack_dice: 2}
  - id: lufbery-circle
    name: Lufbery Circle
    source: house
    school: turning-dogfight
    text: Round and round, and anyone who cuts in gets shot.
    cost: 2
    control: 4
    plain: {defense_dice: 3}
    best: {defense_dice: 5}
  - id: snap-roll
    name: Snap Roll
    source: house
    school: turning-dogfight
    text: Stall one wing on purpose and be facing the other way.
    cost: 3
    control: 6
    plain: {to_be_hit: 1}
    best: {to_be_hit: 2, attack_dice: 1}
  - id: chandelle
    name: Chandelle
    source: house
    school: turning-dogfight
    text: A climbing turn, as neat as a signature.
    cost: 1
    control: 4
    plain: {defense_dice: 1, velocity: 1}
    best: {attack_dice: 1, defense_dice: 2, velocity: 1}
  - id: falling-leaf
    name: Falling Leaf
    source: house
    school: turning-dogfight
    text: Flutter down as though you were already dead.
    cost: 3
    control: 4
    plain: {to_be_hit: 2, to_hit: 1}
    best: {to_be_hit: 2}
  - id: turn-inside
    name: Turn Inside
    source: house
    school: turning-dogfight
    text: A tighter circle than theirs, with their cockpit in the middle.
    cost: 3
    control: 5
    plain: {attack_dice: 2}
    best: {attack_dice: 2, force: 5}
  - id: dervish
    name: Dervish
    source: house
    school: turning-dogfight
    text: Nobody who saw it has been able to draw it.
    cost: 4
    fuel: 1
    control: 6
    plain: {attack_dice: 2, defense_dice: 2}
    best: {attack_dice: 3, to_be_hit: 1, defense_dice: 2}

  - id: shot-across-the-bow
    name: Shot Across the Bow
    source: house
    school: pirate
    text: Tracer past the canopy makes a pilot flinch.
    cost: 1
    control: 4
    plain: {force: 5, attack_dice: 1}
    best: {force: 6, attack_dice: 2}
  - id: go-for-the-rudder
    name: Go for the Rudder
    source: house
    school: pirate
    text: Cripple them. A wreck pays nothing.
    cost: 2
    control: 4
    plain: {critical_on: 3, attack_dice: 2}
    best: {critical_on: 2, attack_dice: 3, force: 6}
  - id: play-possum
    name: Play Possum
    source: house
    school: pirate
    text: Trail smoke, drift, and wait until they are close.
    cost: 1
    control: 4
    plain: {attack_dice: 2, to_be_hit: -1, defense_dice: 2}
    best: {attack_dice: 4, defense_dice: 3}
  - id: crowd-them
    name: Crowd Them
    source: house
    school: pirate
    text: Put your wingtip where they were about to be.
    cost: 2
    control: 4
    plain: {force: 5, strain: 6, attack_dice: 1}
    best: {force: 6, strain: 12, attack_dice: 2}
  - id: smoke-screen
    name: Smoke Screen
    source: house
    school: pirate
    text: Dump raw fuel on the hot exhaust.
    cost: 1
    fuel: 1
    control: 3
    plain: {to_be_hit: 1, to_hit: 1}
    best: {to_be_hit: 2, to_hit: 1, defense_dice: 1}
  - id: dump-the-bilge
    name: Dump the Bilge
    source: house
    school: pirate
    text: Bolts, bottles and bad tinned beef, at a mile a second.
    cost: 1
    control: 3
    plain: {defense_dice: 2}
    best: {defense_dice: 3, force: 5, strain: 10, attack_dice: 1}
  - id: false-colors
    name: False Colors
    source: house
    school: pirate
    text: Answer their signal politely, then open fire.
    cost: 2
    control: 4
    plain: {attack_dice: 1, defense_dice: 1}
    best: {attack_dice: 3, to_be_hit: 1, critical_on: 3}
  - id: through-the-rocks
    name: Through the Rocks
    source: house
    school: pirate
    text: You know this debris field, and they do not.
    cost: 3
    control: 5
    plain: {to_be_hit: 1, force: 4, strain: 10}
    best: {to_be_hit: 1, force: 6, strain: 20, attack_dice: 1}
  - id: cut-and-run
    name: Cut and Run
    source: house
    school: pirate
    text: A parting shot, over the shoulder.
    cost: 3
    fuel: 1
    control: 4
    plain: {defense_dice: 2}
    best: {defense_dice: 2, breaks_off: true}
  - id: keelhaul
    name: Keelhaul
    source: house
    school: pirate
    text: Scrape along their belly with every gun going.
    cost: 4
    fuel: 1
    control: 5
    plain: {attack_dice: 2, critical_on: 3}
    best: {attack_dice: 4, critical_on: 2, force: 6, strain: 12}
