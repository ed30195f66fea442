# Each has a rank in piloting, gunnery, astrogation and repair, so that any two can crew the ship.
heroes:
  - name: Billie Thibodeaux
    portrait_parts: {face: heart, skin: brown, hair: waves, eyes: lashes, nose: wide, expression: grin, marks: lipstick, hat: aviator, collar: flight-jacket, colors: teal, backdrop: rocket}
    pitch: A barnstormer who can fly anything, once. Take her to be the pilot.
    tie: Mr. Pell talked you down through a solar storm, with no instruments, by describing his geraniums for six hours.
    background: |
      No flying school in Louisiana would take me, so I learned French and went to one that would. I have flown under every bridge on the Seine. All I want is a ship that I do not have to give back.

      Mr. Pell once talked me down through a solar storm, by describing his geraniums for six hours.
    class: flying-ace
    focus: body
    stat_bonuses: [perception, intelligence]
    skill_points: {void-pilot: 2, atmo-piloting: 1, gunnery-auto: 2, gunnery-missiles: 1, pistols: 2, brawl: 2, astrogation: 1, ship-repair: 1, investigation: 1, conversation: 1, deception: 1, space-suit: 1}
    languages: [English, French]
    school: boom-and-zoom
    maneuvers: [power-dive]
  - name: Sergeant Tam Rennie
    portrait_parts: {face: square, skin: fair, hair: cropped, hair_color: ginger, nose: strong, expression: stern, whiskers: moustache, hat: beret, collar: uniform, colors: forest, backdrop: rays}
    pitch: Hits hard, shoots straight and grumbles throughout. The simplest hero to play.
    tie: You were the sentry at Toliman Light on the night that Mr. Pell vanished. He had brought you cocoa. You were cashiered for it.
    background: |
      Twenty years in the Black Watch, on four planets, and it rained on all of them.

      I was the sentry at Toliman Light on the night that Mr. Pell vanished. He had just brought me cocoa, and somebody had drugged the sugar. They took my stripes for it. I have sewn them back on, and I mean to earn them.
    class: soldier
    focus: body
    stat_bonuses: [agility, perception]
    skill_points: {gunnery-auto: 2, auto-weapons: 2, brawl: 2, rifles: 1, pistols: 1, gunnery-missiles: 1, void-pilot: 1, astrogation: 1, ship-repair: 1, investigation: 1, space-suit: 1, stealth: 1, conversation: 1}
    languages: [English]
  - name: Dr. Ilse Morgenstern
    portrait_parts: {face: oval, skin: pale, hair: curls, hair_color: gray, eyes: wide, expression: smile, marks: lipstick, eyewear: goggles, collar: lab-coat, colors: plum, backdrop: lightning}
    pitch: An exiled genius with a lightning gun. She mends the ship, and reads German.
    tie: When the Reich burned your books and came for you, Mr. Pell hid you in his lighthouse, and told them that you were a spare part.
    background: |
      They burned my books in Berlin, which was foolish, as several were explosive. When they came for me too, Mr. Pell hid me in his lighthouse, and told them that I was a spare part.

      I have a debt to him, and another kind of debt to them. I intend to pay both.
    class: mad-scientist
    focus: body
    stat_bonuses: [intelligence, will]
    skill_points: {invention: 2, ship-repair: 2, shields: 2, science: 1, medical: 2, gunnery-auto: 2, void-pilot: 1, astrogation: 1, investigation: 1, space-suit: 1, deception: 1}
    languages: [German, English, Yiddish]
  - name: Josette Tran
    portrait_parts: {face: heart, skin: olive, hair: bob, eyes: almond, nose: small, expression: wry, marks: lipstick, hat: cloche, collar: trench-coat, colors: scarlet, backdrop: skyline}
    pitch: The League's best liar, with a laser in her handbag. Take her to talk and sneak.
    tie: Mr. Pell was your informant. His last message, a year ago, said only "Somebody keeps sending me mufflers."
    background: |
      I was born in Saigon, or Marseille, or on a train, depending on the passport. I work for the League of Nations, which would be shocked to hear it.

      Mr. Pell used to tell me which ships passed in the night. His last message said only, “Somebody keeps sending me mufflers.” I thought that it was a code, and spent a month on it. I should have gone.
    class: secret-agent
    focus: body
    stat_bonuses: [intelligence, guile]
    skill_points: {lasers: 2, deception: 2, stealth: 2, investigation: 2, gunnery-auto: 2, conversation: 1, savate: 1, void-pilot: 1, astrogation: 1, ship-repair: 1, space-suit: 1}
    languages: [French, English]
  - name: Ravi Menon
    portrait_parts: {face: long, skin: bronze, hair: slick, expression: serene, whiskers: pencil, eyewear: spectacles, collar: spacesuit, colors: navy, backdrop: planet}
    pitch: Finds the way between stars in his head, and shoots by geometry. The navigator.
    tie: You played chess with Mr. Pell by post for nine years. It has been his move since last winter, and he was winning.
    background: |
      I was a clerk at the Madras Observatory until I corrected the Astronomer Royal, in red ink. Mr. Pell paid my way through navigation school.

      We played chess by post for nine years. It has been his move since last winter, and he was winning. I knew then that something was wrong.
    class: astrogator
    focus: body
    stat_bonuses: [intelligence, agility]
    skill_points: {astrogation: 2, sensors: 1, gunnery-missiles: 2, gunnery-auto: 2, pistols: 2, investigation: 2, void-pilot: 1, ship-repair: 1, space-suit: 1, conversation: 1, stealth: 1}
    languages: [Tamil, English, Martian]
  - name: Osgood Pym
    portrait_parts: {face: round, skin: fair, hair: receding, hair_color: brown, eyes: wide, nose: small, expression: startled, eyewear: half-moons, collar: suit, colors: rust, backdrop: sun}
    pitch: A mild clerk of the Golden Dawn, who reads minds and the pasts of objects.
    tie: Three weeks ago, on a Tuesday, you felt Mr. Pell die from four light-years away. You dropped a tray.
    background: |
      I am a Witch, Second Class, in the filing department of the Golden Dawn. Other people's thoughts come through the walls at me all day, and most are about lunch. Mr. Pell taught me how to shut the door.

      Three weeks ago I felt him die, from four light-years away, and dropped a tray. I have taken my annual leave.
    class: psi-witch
    focus: body
    stat_bonuses: [will, perception]
    skill_points: {psi: 2, investigation: 2, conversation: 2, hold-out-weapons: 2, gunnery-auto: 2, void-pilot: 1, astrogation: 1, ship-repair: 1, medical: 1, stealth: 1, deception: 1}
    languages: [English]
    talents: [telepathy, retrocognition]
