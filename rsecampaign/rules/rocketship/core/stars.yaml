# The positions and classes are real. Who holds each star, and the lanes, are house rules.
stars:
  - id: sol
    name: Sol
    source: house
    x: 0.0
    y: 0.0
    z: 0.0
    spectrum: G
    power: League of Nations
    text: >-
      The home star, and the hub of every timetable.
  - id: alpha-centauri
    name: Alpha Centauri
    source: house
    x: 3.1
    y: -3.0
    z: -0.1
    spectrum: G, K
    power: British Star Empire
    text: >-
      Two suns, and the Empire sets on neither.
  - id: barnards-star
    name: Barnard's Star
    source: house
    x: 5.0
    y: 3.0
    z: 1.5
    spectrum: M
    power: American Federal Territories
    text: >-
      A red ember in a hurry, and the first stop on the American run.
  - id: wolf-359
    name: Wolf 359
    source: house
    x: -1.9
    y: -3.9
    z: 6.5
    spectrum: M
    power: The Reich
    text: >-
      A dim flare star, ringed with searchlights.
  - id: lalande-21185
    name: Lalande 21185
    source: house
    x: -3.4
    y: -0.3
    z: 7.5
    spectrum: M
    power: Soviet Union
    text: >-
      A steady red sun, which the Soviets take as a compliment.
  - id: sirius
    name: Sirius
    source: house
    x: -5.8
    y: -6.3
    z: -1.3
    spectrum: A, white dwarf
    power: Free ports
    text: >-
      The brightest lamp in the sky, with a dead companion at its heel.
  - id: ross-154
    name: Ross 154
    source: house
    x: 9.4
    y: 1.9
    z: -1.7
    spectrum: M
    power: China
    text: >-
      A flickering lantern on the tea route.
  - id: ross-248
    name: Ross 248
    source: house
    x: -3.4
    y: 9.3
    z: -3.0
    spectrum: M
    power: Soviet Union
    text: >-
      A cold coal at the end of a long line of paperwork.
  - id: epsilon-eridani
    name: Epsilon Eridani
    source: house
    x: -6.7
    y: -1.9
    z: -7.8
    spectrum: K
    power: Japan
    text: >-
      A young orange sun in a veil of dust.
  - id: lacaille-9352
    name: Lacaille 9352
    source: house
    x: 4.3
    y: 0.4
    z: -9.8
    spectrum: M
    power: British Star Empire
    text: >-
      A ruddy sun over sheep country.
  - id: ross-128
    name: Ross 128
    source: house
    x: 0.0
    y: -5.6
    z: 9.5
    spectrum: M
    power: The Reich
    text: >-
      A quiet star, from which odd signals come.
  - id: 61-cygni
    name: 61 Cygni
    source: house
    x: 1.5
    y: 11.2
    z: -1.2
    spectrum: K, K
    power: American Federal Territories
    text: >-
      The Flying Star: two orange suns in double harness.
  - id: procyon
    name: Procyon
    source: house
    x: -9.3
    y: -6.2
    z: 2.6
    spectrum: F, white dwarf
    power: British Star Empire
    text: >-
      A white-gold sun, and the last Union Jack before the dark.
  - id: struve-2398
    name: Struve 2398
    source: house
    x: 0.1
    y: 10.5
    z: 4.7
    spectrum: M, M
    power: Soviet Union
    text: >-
      Two red dwarfs, comrades at a careful distance.
  - id: groombridge-34
    name: Groombridge 34
    source: house
    x: -5.0
    y: 9.9
    z: -3.7
    spectrum: M, M
    power: Free ports
    text: >-
      A pair of dull suns that see nothing and tell no one.
  - id: epsilon-indi
    name: Epsilon Indi
    source: house
    x: 7.3
    y: -3.2
    z: -8.8
    spectrum: K
    power: China
    text: >-
      An amber sun on the silk lane.
  - id: tau-ceti
    name: Tau Ceti
    source: house
    x: -3.4
    y: 0.4
    z: -11.4
    spectrum: G
    power: League of Nations
    text: >-
      A yellow sun so like home that every power has filed a claim.
  - id: luytens-star
    name: Luyten's Star
    source: house
    x: -10.3
    y: -6.5
    z: 2.2
    spectrum: M
    power: Martian Hegemony
    text: >-
      A small red sun, where the Hegemony's writ begins.
  - id: kapteyns-star
    name: Kapteyn's Star
    source: house
    x: -3.5
    y: -9.8
    z: -7.5
    spectrum: M
    power: Martian Hegemony
    text: >-
      An ancient sun that runs backward through the galaxy.
  - id: lacaille-8760
    name: Lacaille 8760
    source: house
    x: 9.2
    y: 0.6
    z: -9.0
    spectrum: M
    power: Japan
    text: >-
      The brightest of the red suns, and the Navy's pride.
  - id: kruger-60
    name: Kruger 60
    source: house
    x: -3.3
    y: 12.6
    z: 0.0
    spectrum: M, M
    power: American Federal Territories
    text: >-
      Twin red suns at the end of the line.
  - id: van-maanens-star
    name: Van Maanen's Star
    source: house
    x: -4.0
    y: 6.4
    z: -11.9
    spectrum: white dwarf
    power: Unclaimed
    text: >-
      A dead sun no bigger than a planet, and white as a bone.
  - id: groombridge-1618
    name: Groombridge 1618
    source: house
    x: -9.5
    y: 2.4
    z: 12.5
    spectrum: K
    power: The Reich
    text: >-
      An orange sun behind a curtain of censors.
  - id: 40-eridani
    name: 40 Eridani
    source: house
    x: -12.0
    y: -4.6
    z: -10.1
    spectrum: K, white dwarf, M
    power: Martian Hegemony
    text: >-
      Three suns, orange, white and red, over the Hegemony's nearest court.
  - id: 70-ophiuchi
    name: 70 Ophiuchi
    source: house
    x: 14.2
    y: 8.2
    z: 3.3
    spectrum: K, K
    power: Free ports
    text: >-
      Two orange suns that wobble, as if something unseen were leaning on them.
  - id: altair
    name: Altair
    source: house
    x: 11.1
    y: 12.2
    z: -2.6
    spectrum: A
    power: League of Nations
    text: >-
      A white sun spun flat by its own speed: the farthest light on the chart.
