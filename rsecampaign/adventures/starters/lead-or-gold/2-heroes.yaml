heroes:
  - name: Captain Jo Halfpenny
    portrait_parts: {face: heart, skin: tan, hair: long, hair_color: auburn, eyes: lashes, expression: grin, marks: earrings, hat: tricorn, collar: long-coat, colors: scarlet, backdrop: rigging}
    pitch: A grinning thief with a ship, a cutlass and a plan, in that order.
    tie: Robbing the tax boat was your idea. The tip came in a lilac envelope, and you did not ask who sent it.
    background: |
      I was found in a till, and have been trying to get back into one ever since. The *Impudence* is mine, in the sense that nobody has caught me.

      Robbing the tax boat was my idea. The tip came in a lilac envelope, and I did not ask who sent it.
    culture: freeporter
    cultural_virtues: [Freedom, Cunning, Humor]
    personal_virtues: [Courage, Fortune]
    flaws: [Greed]
    weapons: [large-blade, small-pistol]
  - name: Florian de Lys
    portrait_parts: {face: long, skin: olive, hair: curls, eyes: hooded, expression: wry, whiskers: goatee, hat: plumed, collar: open-shirt, colors: plum, backdrop: stars}
    pitch: An exiled poet, and the best blade aboard. Take him if you want the duel.
    tie: The Marquis of Vesper banished you for an honest review. Captain Perrault taught you to fence.
    background: |
      The Marquis of Vesper asked what I truly thought of his sonnets, and I have been abroad ever since.

      Isaude Perrault taught me to fence. I have never beaten her, and have written some lovely things about it.
    culture: sarabandine
    cultural_virtues: [Panache, Romance, Grace]
    personal_virtues: [Truth, Honor]
    flaws: [Pride]
    weapons: [large-blade, small-blade]
  - name: Bram Tolliver
    portrait_parts: {face: broad, skin: fair, hair: cropped, hair_color: blond, nose: strong, expression: stern, whiskers: beard, hat: watch-cap, collar: stripes, colors: navy, backdrop: sea}
    pitch: A shipwright with a very large mallet, who takes damage to the ship personally.
    tie: Your mother built the Impudence, and you forged every nail in her yourself. Each has your initials.
    background: |
      The firm is Tolliver and Daughters, so there was no future in it for me. When Mother's best brigantine was stolen, I went along to see that she was properly looked after.

      I forged every nail in her myself. Each has my initials.
    culture: orrowyn
    cultural_virtues: [Craft, Family, Knowledge]
    personal_virtues: [Strength, Duty]
    flaws: [Rage]
    weapons: [large-club, large-pistol]
  - name: Amara Dunn
    portrait_parts: {face: oval, skin: brown, hair: braids, eyes: lashes, nose: wide, eyewear: spectacles, hat: bandana, collar: cloak, colors: teal, backdrop: compass}
    pitch: A runaway surgeon from Earth, who is the crew's conscience and its best shot.
    tie: Your family keeps an ironmonger's shop on Earth, under an iron bridge. You send your share home.
    background: |
      I went to sea to pay off my medical books, and nobody mentioned which sea. I dig out the bullets, and when necessary I put them in.

      My family keeps an ironmonger's shop on Earth, under an iron bridge. They think that I am in insurance.
    culture: earthborn
    cultural_virtues: [Mercy, Justice, Courage]
    personal_virtues: [Wisdom, Family]
    flaws: [Vengeance]
    weapons: [large-pistol, small-blade]
