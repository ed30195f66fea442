# House content. A result is one row from each column. "Name: note" keeps the note out of the name.
american-names:
  name: American names
  yields: person
  heroes: name
  columns:
    - [Abe, Babe, Buck, Clara, Dash, Dolores, Earl, Fay, Gus, Hazel, Ike, June, Lefty, Loretta, Mack,
       Myrna, Otis, Pearl, Rex, Ruby, Slim, Thelma, Vern, Wanda]
    - [Abernathy, Brannigan, Calloway, Decker, Esposito, Flagg, Greenbaum, Hatcher, Jessup, Kowalski,
       Lindqvist, Malone, Navarro, Oakes, Pruitt, Quill, Rourke, Sloane, Tibbets, Whitlock]
british-names:
  name: British names
  yields: person
  heroes: name
  columns:
    - [Agatha, Alastair, Basil, Beryl, Cecily, Clive, Daphne, Dilys, Enid, Fergus, Giles, Hilda, Ivor,
       Lettice, Maud, Monty, Nigel, Olive, Percy, Rupert, Sybil, Winifred]
    - [Ashcombe, Blenkinsop, Carstairs, Dalrymple, Entwhistle, Fanshawe, Gathercole, Hargreaves,
       Inchbald, Kettering, Llewellyn, MacAllister, Nettleship, Pomfret, Quayle, Ramsbottom,
       Sackville, Thirlby, Vane-Tempest, Wick]
german-names:
  name: German names
  yields: person
  heroes: name
  columns:
    - [Anneliese, Bruno, Dieter, Elke, Emil, Frieda, Gerda, Gustav, Hedwig, Ilse, Jürgen, Käthe,
       Konrad, Lotte, Ludwig, Magda, Otto, Trudi, Ulrich, Wolfram]
    - [Achterberg, Brandt, Dornfeld, Eisenhut, Falkenrath, Grünewald, Hartung, Jäger, Kessler,
       Lindemann, Morgenroth, Nachtigall, Oberholt, Pfeiffer, Rauch, Steinbach, Tannhof, Vogel,
       von Arnau, Zeller]
soviet-names:
  name: Soviet names
  yields: person
  heroes: name
  columns:
    # Family names that are the same for men and women.
    - [Anatoly, Boris, Darya, Fyodor, Galina, Grigory, Irina, Katya, Lev, Lyudmila, Mikhail, Nadezhda,
       Oksana, Pavel, Raisa, Semyon, Tamara, Vasily, Yuri, Zoya]
    - [Beridze, Bondarenko, Chernykh, Dolgikh, Gelashvili, Grinberg, Hakobyan, Kim, Koval, Kravchuk,
       Lysenko, Melnik, Moroz, Petrosyan, Savchenko, Sedykh, Shevchuk, Tkach, Voloshko, Zhuk]
japanese-names:
  name: Japanese names
  yields: person
  heroes: name
  columns:
    # The family name comes first.
    - [Akiyama, Endo, Fujimoto, Hasegawa, Hoshino, Ishikawa, Kaneko, Kuroda, Matsuda, Morita, Nakano,
       Ogawa, Okabe, Sakai, Shimizu, Takeda, Tsukino, Ueda, Yamane, Yoshioka]
    - [Chiyo, Fumiko, Goro, Hana, Haruko, Hideo, Isamu, Kazuko, Kenji, Kiku, Kiyoshi, Masao, Michiko,
       Minoru, Saburo, Setsuko, Shigeru, Sumi, Tadashi, Yoshiko]
chinese-names:
  name: Chinese names
  yields: person
  heroes: name
  columns:
    # The family name comes first.
    - [Cai, Chen, Deng, Fang, Gao, Guo, Han, Huang, Jiang, Liang, Lin, Lu, Ouyang, Qian, Shen, Song,
       Tang, Wu, Xie, Zhao]
    - [Baozhu, Cheng, Chunhua, Dawei, Desheng, Fenglan, Guiying, Haoran, Huifang, Jianguo, Jinhai,
       Lanying, Meilin, Mingde, Qiuyue, Shufen, Tianming, Wenjie, Xiulan, Yusheng]
french-names:
  name: French names
  yields: person
  heroes: name
  columns:
    - [Armand, Blanche, Célestin, Colette, Émile, Fernande, Gaston, Honoré, Josette, Léon, Lucienne,
       Marcel, Mireille, Odile, Raoul, Solange, Thibault, Yvette]
    - [Arnaud, Beaulieu, Castagne, Delorme, Fournier, Gaillard, Joubert, Lachance, Marchand, Noiret,
       Perrault, Quentin, Roussel, Sauvage, Tessier, Vasseur]
martian-names:
  name: Martian names
  yields: person
  joined_by: "'"
  columns:
    - [Azh, Dax, Fahl, Ghol, Ixa, Kazt, Khel, Mez, Nax, Oom, Pazh, Qal, Szo, Taz, Ukh, Vaz, Xan, Yez,
       Zam, Zhor]
    - [adun, akti, dazar, ekhet, "ka'tal", kapor, lomax, "na'vek", nazul, oktai, paxa, "ra'don", takul,
       tazi, ulta, vakor, xeth, "yoo'mak", zaduk, zekt]
quirks:
  name: What you notice about them
  yields: idea
  columns:
    - - A monocle with nothing in it
      - Smells of ozone and peppermint
      - Never stands with their back to a porthole
      - Calls everyone Captain
      - One hand is clockwork, and needs winding
      - Quotes the price of whatever you are wearing
      - Still walks as if the gravity were lower
      - Eats sunflower seeds, and pockets the shells
      - A sunburn on one side of the face only
      - Answers a moment before you finish asking
      - Carries a Martian phrase book, and misuses it
      - Wears medals from both sides of one war
      - Hums the same four bars when lying
      - Has a six-legged pet asleep in one pocket
      - Writes down everything that you say
      - Laughs late, and alone
      - Keeps checking a watch set to Geneva time
      - Is sure that you have met before, in another life
complications:
  name: Complications
  yields: idea
  columns:
    - - The lights fail, and something in the dark keeps ticking
      - A customs launch arrives, with a warrant for the wrong ship
      - Two men come through the door with guns, each surprised to see the other
      - The gravity quits for {d6+1} rounds
      - A Martian recognizes one hero as its murderer, three lives ago
      - The contact is dead, and the telephone beside him is ringing
      - A newsreel crew has filmed everything
      - The floor is an Atlantean machine, and it has just woken
      - Air is hissing out somewhere. There are {2d6+3} minutes of it
      - A rival offers double, and has already paid half to someone in the party
      - The crate has air holes
      - An old flame walks in on the villain's arm
      - A psi of the Golden Dawn asks, politely, that everyone stop thinking so loudly
      - The fuel is watered, and the dealer lifted off an hour ago
      - A stowaway of nine has seen the whole plan, and has terms
      - Two embassies claim the prisoner, and both have brought marines
      - The bridge, the cable or the gangway begins to go
      - A sandstorm, a solar flare or a Venusian downpour cuts off the radio
      - The police arrive, and take the heroes for the specialists they sent for
      - The thing that they came for is a copy, and still warm
      - A henchman surrenders, weeping, and will not be left behind
      - The dockers strike, with the ship still chained to the gantry
      - Someone has posted a reward of ${d6}00 for the smallest hero's hat
      - The villain is on the radio, reading out the heroes' names
loot:
  name: Loot
  yields: item
  columns:
    # A name from the equipment list brings that item's rules.
    - - "Derringer: pearl-handled, with someone else's initials"
      - "Pocket laser: disguised as a fountain pen"
      - "Sword cane: the knob is a compass that does not point north"
      - "Healing spray: the label is in Martian"
      - "Radium tonic: it glows through the pocket"
      - "Medicinal brandy: 1911, and too good for medicine"
      - "Dynamite: sweating slightly"
      - "Lockpicks: in a manicure case"
      - "Miniature camera: {d6+1} frames are already exposed"
      - "Wrist radio: someone is still calling on it"
      - "Magnetic boots: a size too large"
      - "Gas mask: made for a longer face"
      - "Star almanac: one world has been inked out"
      - "Marked cards: the marks are a cipher"
      - "Rocket pack: returned to the maker twice"
      - "Steel vest: dented over the heart"
      - "Bearer bond for ${2d6}00: drawn on a bank on Ceres"
      - "Atlantean coin: always cold, always lands on edge"
      - "Half a star chart: torn, not cut"
      - "Diplomatic passport: the photograph is nearly right"
      - "Martian memory bead: a minute of someone's fourth life"
      - "Key to locker {d100}: Geneva Rocket Terminal"
      - "Venusian orchid in a jar: it turns to face whoever speaks"
      - "Cigarette case: with a list of {d4+2} names, two crossed out"
backgrounds:
  name: Backgrounds
  yields: idea
  heroes: background
  columns:
    - - Grew up over a laundry beside the Chicago rocket field.
      - Was a child on the shore of Lake Geneva on the day the Martians landed.
      - Flew the night mail over the Andes, mostly by guesswork.
      - Was raised by a traveling circus, and billed as its least dangerous act.
      - Read for the law in Lagos, and won one case too many.
      - Shoveled ore on Ceres for three years to pay off an uncle's debt.
      - Wrote the advice column for a Shanghai newspaper, under four names.
      - Inherited a title, a leaking castle and no money at all.
      - Drove an ambulance in a war that the newsreels missed.
      - Doubled for a film star in every scene with a fall in it.
      - Kept a lighthouse in the Orkneys, and read everything that washed up.
      - Interpreted for the League until a joke was translated too well.
    - - Left in a hurry, with the wrong suitcase.
      - Was declared dead in 1933, and has found it convenient.
      - Saved a Martian's life, and has been sent a gift every year since.
      - Refused an order, in writing, in triplicate.
      - Lost everything on a map of a moon that turned out not to exist.
      - Saw something in an old ruin, and was paid well to forget it.
      - Took the blame for a friend, who has not written.
      - Won a one-way ticket off Earth in a dance marathon.
      - Smuggled eleven people out of the Reich in a crate marked Pianos.
      - Woke in a lifeboat off Sirius, missing a week.
    - - Means to find a sister who shipped out and never wrote.
      - Wants to stand on a world that nobody has named.
      - Owes a great deal to someone very patient.
      - Is saving for an orange grove, and never gets any closer.
      - Carries a key, and tries it in every lock.
      - Has sworn to see one particular man in the dock.
      - Sends a postcard home from every port, all of them lies.
      - Would like, just once, to make the front page.
      - Is looking for the tune that a dying stranger hummed.
      - Cannot walk past a bully.
