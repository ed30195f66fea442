# House content: portraits of the built-in heroes and the demo's people, by name. They are outside
# the packs, so that every campaign has them.
Sergeant Amos Whitfield: {face: square, skin: brown, nose: wide, hair: cropped, whiskers: pencil, collar: uniform, colors: forest, backdrop: rays}
Josephine "Comet" Baptiste: {face: heart, skin: brown, eyes: lashes, nose: small, expression: grin, hair: curls, hat: aviator, collar: flight-jacket, colors: navy, backdrop: rocket}
Ilya Sorokin: {face: broad, skin: pale, eyes: hooded, hair: tousled, hair_color: blond, whiskers: stubble, collar: spacesuit, colors: teal, backdrop: planet}
Carmela "Sunday" Russo: {face: heart, skin: olive, eyes: lashes, expression: wry, marks: beauty-spot, hair: waves, hat: fedora, collar: suit, colors: slate, backdrop: skyline}
Teodoro Macapagal: {skin: bronze, eyes: almond, nose: wide, expression: grin, hair: tousled, whiskers: pencil, hat: captain, colors: rust, backdrop: planet}
Harbans Singh Gill: {face: square, skin: bronze, nose: strong, whiskers: beard, hat: turban, collar: suit, colors: navy, backdrop: sun}
Ada Tenkiller: {skin: tan, eyes: almond, nose: strong, marks: scar, hair: braids, collar: trench-coat, colors: forest, backdrop: sun}
Vivian Kwok: {face: heart, skin: fair, eyes: almond, nose: small, expression: serene, marks: lipstick, hair: waves, collar: silk, colors: scarlet, backdrop: skyline}
Lij Tewodros Makonnen: {face: long, skin: brown, eyes: wide, expression: smile, hair: cropped, whiskers: goatee, collar: epaulettes, colors: plum, backdrop: rays}
Dr. Miriam Adler: {skin: fair, eyes: wide, marks: lined, hair: bun, hair_color: gray, eyewear: spectacles, collar: lab-coat, colors: scarlet, backdrop: sun}
Professor Chandrika Rao: {face: round, skin: bronze, eyes: lashes, expression: grin, marks: earrings, hair: curls, hair_color: white, eyewear: goggles, collar: lab-coat, colors: teal, backdrop: lightning}
Leilani Kealoha: {face: round, skin: tan, eyes: lashes, nose: wide, expression: smile, hair: long, collar: uniform, colors: teal, backdrop: planet}
Emrys Pugh: {face: long, skin: pale, eyes: wide, expression: serene, marks: freckles, hair: tousled, hair_color: ginger, hat: flat-cap, collar: overalls, colors: slate, backdrop: rays}
Ximena Quiroga: {skin: tan, eyes: lashes, nose: small, expression: wry, marks: lipstick, hair: rolls, hair_color: auburn, collar: evening, colors: forest, backdrop: lightning}
Wanjiru Kamau: {skin: deep, eyes: lashes, nose: wide, marks: earrings, hair: cropped, collar: trench-coat, colors: navy, backdrop: sun}
Iker Etxeberria: {face: long, skin: olive, eyes: hooded, nose: strong, expression: wry, whiskers: moustache, hair_color: brown, hat: beret, collar: overalls, colors: rust, backdrop: lightning}
Lucien "Deuce" Haddad: {skin: olive, eyes: hooded, nose: strong, expression: smile, hair: slick, whiskers: pencil, collar: suit, colors: plum, backdrop: skyline}
Hurricane Joe Walker: {face: square, skin: fair, expression: grin, hair: tousled, hair_color: brown, collar: flight-jacket, backdrop: rays}
Khibor Zhang: {face: square, skin: olive, expression: wry, hair: slick, hair_color: gray, eyewear: monocle, collar: suit, colors: slate, backdrop: lightning}
Viz'nakor: {face: martian, skin: gold, expression: scheming, collar: robe, colors: teal, backdrop: planet}
Lord Dragon: {face: long, skin: olive, nose: strong, hair: queue, whiskers: goatee, hat: plumed, collar: long-coat, colors: scarlet, backdrop: compass}
Molly Farthing: {face: heart, skin: fair, eyes: lashes, nose: small, expression: grin, marks: freckles, hair: long, hair_color: ginger, hat: tricorn, collar: open-shirt, colors: teal, backdrop: rigging}
Brother Ansel Quill: {face: round, skin: brown, nose: wide, expression: serene, hair: receding, hair_color: gray, whiskers: beard, eyewear: half-moons, collar: cloak, colors: plum, backdrop: stars}
Yeva Ironwake: {face: square, skin: pale, eyes: almond, marks: scar, hair: braids, hair_color: blond, collar: cuirass, colors: slate, backdrop: sea}
Hank Calloway: {face: long, skin: fair, eyes: hooded, expression: wry, hair_color: blond, whiskers: moustache, hat: fedora, collar: overalls, colors: rust}
Sam Okonkwo: {face: broad, skin: deep, nose: wide, expression: smile, hair: cropped, colors: scarlet, backdrop: rays}
Commander Zev: {face: martian-soldier, skin: red, expression: stern, collar: uniform, colors: navy, backdrop: rays}
Mar'don: {face: martian, skin: red, expression: wry, eyewear: eyepatch, collar: cuirass, colors: slate, backdrop: planet}
Dutch Lil: {face: round, skin: pale, eyes: lashes, expression: wry, marks: beauty-spot, hair: rolls, hair_color: auburn, collar: evening, colors: teal, backdrop: skyline}
Captain Vane: {face: long, skin: pale, eyes: hooded, expression: scheming, hair: queue, hair_color: white, eyewear: eyepatch, hat: bicorne, collar: epaulettes, backdrop: rigging}
The Hollow Regent: {face: automaton, skin: gold, collar: cuirass, colors: slate, backdrop: stars}
