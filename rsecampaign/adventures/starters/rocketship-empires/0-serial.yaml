format: rsecampaign-adventure/1
game: rocketship-empires
title: The Night Mail
credit: House content
tagline: Somebody does not want the post to get through.
villain: clerk
cast:
  - {id: clerk, title: The Night Clerk, secret: He opens the letters., stats: {life: 8}}
ships:
  - {id: lark, name: The Lark, packet: starfighter}
heroes:
  - name: Dot Marlowe
    pitch: Shoots first, and dances afterward.
    focus: body
    class: soldier
    stat_bonuses: [agility, perception]
    skill_points: {pistols: 2, rifles: 2, brawl: 2, stealth: 2, drive: 2, medical: 2, acting: 2, dance: 2}
episodes:
  - title: Return to Sender
    notes: "[[The Night Clerk]] has a parcel that is not his."
    scenes:
      - title: The sorting room
        read_aloud: One of the mailbags is ticking.
        buttons:
          - {kind: call, roll: stat.perception, difficulty: 4}
          - {kind: reveal, page: clerk}
          - {kind: fight, cast: [clerk]}
          - {kind: bring-on, ship: lark}
