# The three schools are published. Their descriptions and cards are house.
schools:
  - id: boom-and-zoom
    name: Boom and Zoom
    source: published
    text: Dive, strike hard and climb away. The heaviest blows of any school, paid for in velocity and fuel.
  - id: turning-dogfight
    name: Turning Dogfight
    source: published
    text: Turn inside them and stay there. Cheap cards and a good defense, but they ask a lot of your control.
  - id: pirate
    name: Pirate
    source: published
    text: Lie, crowd and cripple. Make the other pilot fly badly, and leave the cargo in one piece.
