# House content. A result is one row from each column. "Name: note" keeps the note out of the name.
calderian-names:
  name: Calderian names
  yields: person
  heroes: name
  columns:
    - [Lord, Lady, Sir, Dame, Marshal, Warden, Commodore, Squire]
    - [Basilisk, Crane, Falcon, Griffin, Hart, Heron, Kestrel, Leopard, Lynx, Mantis, Osprey, Phoenix,
       Raven, Stag, Tiger, Viper, Wolf, Wyvern]
freeporter-names:
  name: Freeporter names
  yields: person
  heroes: name
  columns:
    - [Barnaby, Bess, Cutty, Dob, Fan, Gideon, Jinny, Kit, Lucky, Meg, Ned, Nell, Pip, Sal, Tobit,
       Wat]
    - [Bilge, Copperpot, Crookshank, Dunnage, Flotsam, Groat, Halfmast, Hawser, Lanyard, Marlin,
       Oakum, Shilling, Sixpence, Tallow, Tuppence, Windlass]
veshti-names:
  name: Veshti names
  yields: person
  heroes: name
  columns:
    - [Brother, Sister, Mother, Father, Cantor, Novice]
    - [Amiel, Casimir, Damaris, Elu, Hesper, Ishmer, Linus, Noor, Oriel, Sabeth, Tavish, Zillah]
    - [Candle, Censer, Compline, Descant, Lauds, Matins, Psalter, Taper, Vellum, Vesper]
orrowyn-names:
  name: Orrowyn names
  yields: person
  heroes: name
  columns:
    - [Aldous, Brannoch, Cordelia, Dorrit, Emrys, Gwenna, Hob, Isolde, Jory, Morwen, Perrin, Tamsin]
    - [Arbor, Bevel, Dovetail, Escapement, Ferrule, Gimbal, Keelson, Mainspring, Pinion, Ratchet,
       Tenon, Vernier]
sarabandine-names:
  name: Sarabandine names
  yields: person
  heroes: name
  columns:
    - [Amaranthe, Aurelio, Celandine, Evariste, Fiametta, Florian, Isaura, Leandro, Ottavia,
       Perpetua, Silvestre, Valerian]
    - [d'Aubade, de la Brume, del Crepuscolo, di Notturno, du Madrigal, Gavotte, Lunaire, Pavane,
       Rondel, Serenata, Vespertine, Villanelle]
karsk-names:
  name: Karsk names
  yields: person
  heroes: name
  columns:
    - [Anka, Borya, Dagna, Grigor, Halla, Ilka, Jorn, Mirko, Runa, Stav, Torvik, Ulla]
    - [Blackfloe, Bonehook, Coldharbor, Deepsounder, Frostbeard, Graywater, Longline, Oilhand,
       Rimecutter, Ringwalker, Saltjaw, Threescars]
earthborn-names:
  name: Earthborn names
  yields: person
  heroes: name
  columns:
    - [Abigail, Amara, Diego, Ezekiel, Grace, Hamid, Inês, Josiah, Kofi, Mei, Pieter, Ravi]
    - [Achterberg, Barrow, Castellanos, Da Costa, Hawkins, Lim, Mensah, Nair, O'Malley, Rahal,
       Thibodeaux, Trelawney]
ship-names:
  name: Ships' names
  yields: idea
  columns:
    - [The Admiral's, The Bishop's, The Comet's, The Devil's, The Duchess's, The Hangman's,
       The Magpie's, The Moon's, The Tinker's, The Widow's]
    - [Apology, Bargain, Daughter, Due, Errand, Folly, Last Word, Patience, Ransom, Regret, Wager,
       Whim]
complications:
  name: Complications
  yields: idea
  columns:
    - - Sails on the horizon, {d4+1} of them, flying no colors
      - The powder is damp, or the blasters are flat, and only the enemy knows
      - The ship takes offense at something that was said, and will not answer the helm
      - A galactic storm is coming, and the only harbor has a price on the crew
      - The hostage would much rather stay
      - The island is asleep, and the anchor has woken it
      - A creditor comes alongside, with marines
      - The map is right, but it is a map of next year
      - Someone's mother is aboard the prize
      - The hands have held a vote, and would like a word
      - A duelist claims an appointment made {2d6} years ago, for today
      - Fire in the hold, two casks from the brandy
      - The governor offers a pardon to whoever is first to accept it
      - A suit of hollow armor is found below, facing the wall
      - The treasure is there, and so is its owner, who is delighted to have company
      - The wind between the worlds drops dead for {d6+1} days
      - A ballad about the crew has arrived ahead of them, with the plan in its third verse
      - The pilot who knows the reef is in jail, and hangs at dawn
      - Another crew is robbing the same place, under this crew's names
      - The rope is fraying, and everyone can hear it
loot:
  name: Plunder
  yields: item
  columns:
    # The name of a weapon brings its rules.
    - - "Small pistol: inlaid with the wrong coat of arms"
      - "Large blade: it has a name, and the name is unlucky"
      - "Galvanic lash: the jar is half full"
      - "Crossbow: strung with a whale's whisker"
      - "Letter of marque: the name is left blank"
      - "Brass astrolabe: it shows one planet too many"
      - "String of {3d6} black pearls: each is faintly warm"
      - "Cask of comet ice: it has not melted in a century"
      - "Admiral's dress coat: one hole, at the back"
      - "Clockwork parrot: it repeats what will be said tomorrow"
      - "Deed to a small moon: tenants included"
      - "Bottled squall: do not shake"
      - "Saint's finger in silver: it points to fresh water"
      - "Bundle of love letters: from one crowned head to another"
      - "Fleet signal book: good for {d6+1} more days"
      - "Hollow soldier's gauntlet: it closes when Earth is named"
      - "Loaded dice: they favor whoever is poorer"
      - "Shipwright's mallet: any Orrowyn would kill to have it back"
      - "Spyglass: it shows the view of an hour ago"
      - "Egg the size of a hat: lately it has been rocking"
backgrounds:
  name: Backgrounds
  yields: idea
  heroes: background
  columns:
    - - Was born on a gun deck, between broadsides.
      - Was left at a shipwright's door in a biscuit barrel.
      - Is the ninth heir to a fortune, and the other eight are in good health.
      - Was pressed into the Fleet at twelve, and rose to be its worst lieutenant.
      - Dived for pearls on a world with no bottom to its sea.
      - Copied charts for the Admiralty, and kept a copy of each copy.
      - Taught fencing to the children of a governor.
      - Sang for coppers in every port that has a quay.
      - Took holy orders, and later the candlesticks.
      - Hunted leviathans until one of them spoke.
    - - Was hanged once, badly.
      - Won a duel that was meant to be lost.
      - Was marooned for a year with a goat and a book of etiquette.
      - Led a mutiny over the soup.
      - Left a wedding by the window.
      - Was the only one to walk off a ship that came home empty.
      - Sold the same island to two kings.
      - Struck a captain who had it coming.
    - - Wants a ballad, with all the verses true.
      - Means to buy back the family's name, at any price.
      - Has a third of a map, and knows who has another.
      - Keeps one shot back for an old friend.
      - Has promised to be home by harvest, and did not say which.
      - Will not rest until a stolen ship is free.
      - Is running from a prophecy, and suspects that it is gaining.
      - Wants to see what lies past the last chart.
