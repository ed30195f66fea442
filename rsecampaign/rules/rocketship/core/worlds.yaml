worlds:
  - id: venus
    name: Venus
    source: house
    star: sol
    au: 0.7
    power: British Star Empire
    language: English
    port: rough
    text: >-
      Rain falls on the fern swamps for nine months, and then the wet season begins. The rubber
      planters dress for dinner on verandas built above the reach of most things.
    hook: >-
      The plantations' new overseer casts no reflection in standing water, and the yield has
      tripled.
  - id: earth
    name: Earth
    source: house
    star: sol
    au: 1
    power: League of Nations
    language: English
    port: full
    text: >-
      Rockets lift from Croydon, Lakehurst and Tempelhof on the hour. Every power keeps an
      embassy, a shipyard and a knife here, and half the hiring in human space is done in one bar
      under the mooring masts.
    hook: >-
      A League clerk has found the same Martian signature on a treaty of 1921 and on a clay tablet
      from Ur. She wants passage out tonight.
  - id: mars
    name: Mars
    source: house
    star: sol
    au: 1.5
    power: Martian Hegemony
    language: Martian
    port: full
    text: >-
      Glass towers stand along dry canals, and the customs men remember your grandfather. Visitors
      keep to the lamplit quarter of Zamaz'na'kapulta, where everything is ancient and nothing is
      for sale twice.
    hook: >-
      The lamps in the outer districts are lit by clockwork. Nobody has lived there for three
      hundred years, and the priests will kill to hide it.
  - id: ceres
    name: Ceres
    source: house
    star: sol
    au: 2.8
    power: American Federal Territories
    language: English
    port: rough
    text: >-
      A company town in a hollow boulder, with one street, eleven saloons and a baseball diamond
      where a home run goes into orbit.
    hook: >-
      Shaft Nine has broken into a corridor with stairs, cut for human legs.
  - id: new-albion
    name: New Albion
    source: house
    star: alpha-centauri
    au: 1.2
    power: British Star Empire
    language: English
    port: full
    text: >-
      Hedgerows, cricket and two shadows to every umpire. The Royal Navy's dockyard rings the sky
      like a wedding band, and its band plays on Sundays.
    hook: >-
      The Governor has been dead since Easter. His wife and a Golden Dawn medium are running the
      colony rather well.
  - id: toliman-roads
    name: Toliman Roads
    source: house
    star: alpha-centauri
    au: 0.4
    power: British Star Empire
    language: English
    port: rough
    text: >-
      Three hundred hulks lashed together as a coaling station. Families are born, married and
      buried without touching a planet.
    hook: >-
      One hulk in the middle of the raft is on no register, and is warm.
  - id: liberty
    name: Liberty
    source: house
    star: barnards-star
    au: 0.3
    power: American Federal Territories
    language: English
    port: full
    text: >-
      A boom town under a sun like a stove lid. The neon never goes off, the assay office never
      shuts, and the Federal marshal has a waiting list.
    hook: >-
      The radium strike that built the town was salted. The real ore is shipped in by night, and
      somebody wants to know from where.
  - id: dust-bowl
    name: Dust Bowl
    source: house
    star: barnards-star
    au: 0.8
    power: American Federal Territories
    language: English
    port: none
    text: >-
      Homesteaders were promised wheat. They got a wind that sings in close harmony, and some have
      begun to take the tenor part.
    hook: >-
      The song is a landing beacon, and it has lately changed key.
  - id: eisenhafen
    name: Eisenhafen
    source: house
    star: wolf-359
    au: 0.2
    power: The Reich
    language: German
    port: full
    text: >-
      A fortress bored into an iron moon. Papers are inspected on arrival, on departure and at
      meals; the machine shops are the best that money can fear.
    hook: >-
      The chief engineer has built a flaw into every new fighter. He will trade the secret for his
      daughter's passage out.
  - id: nachtwald
    name: Nachtwald
    source: house
    star: wolf-359
    au: 0.6
    power: The Reich
    language: German
    port: none
    text: >-
      A forest of black fungus a mile high, which blooms in violet fire whenever the sun flares.
      Hunting parties go in by permit.
    hook: >-
      The camp on the night side is digging up Atlantean armor, and one suit has begun giving
      orders.
  - id: krasnaya-zarya
    name: Krasnaya Zarya
    source: house
    star: lalande-21185
    au: 0.3
    power: Soviet Union
    language: Russian
    port: full
    text: >-
      Tractor works run from one horizon to the other under a dawn that never ends. A statue of
      Labor, still unfinished, is already a hazard to navigation.
    hook: >-
      The Five-Year Plan was met in two, by a calculating engine that now signs its own arrest
      warrants.
  - id: tishina
    name: Tishina
    source: house
    star: lalande-21185
    au: 1.1
    power: Soviet Union
    language: Russian
    port: rough
    text: >-
      An ice world where sound freezes. In the short thaw, last winter's conversations are heard
      in the streets, and everyone stays indoors.
    hook: >-
      A block of ice in the commissar's safe holds a confession. The thaw is nine days off.
  - id: dog-star-junction
    name: Dog Star Junction
    source: house
    star: sirius
    au: 0.6
    power: Free ports
    language: French
    port: full
    text: >-
      A mirrored wheel that turns its back on the glare. It has six consulates, one casino and no
      extradition, and everybody changes ships here.
    hook: >-
      The casino takes memories as stakes. Its owner has won enough of them to know who will start
      the next war.
  - id: the-anvil
    name: The Anvil
    source: house
    star: sirius
    au: 3
    power: Unclaimed
    language: French
    port: none
    text: >-
      A world of bare metal, polished by the light. Prospectors work by night in asbestos suits
      and run for the ship at dawn.
    hook: >-
      The scratches on its face, seen from orbit, are a star chart with one lane too many.
  - id: new-canton
    name: New Canton
    source: house
    star: ross-154
    au: 0.2
    power: China
    language: Chinese
    port: full
    text: >-
      Ten thousand junks with rocket tubes ride at anchor in a warm, shallow sea. Anything can be
      mended here by morning, and copied by noon.
    hook: >-
      Khibor Zhang owns the harbor pilots, and reads every manifest a day before the customs do.
  - id: jade-terrace
    name: Jade Terrace
    source: house
    star: ross-154
    au: 0.5
    power: China
    language: Chinese
    port: rough
    text: >-
      Mountains cut into steps by nobody knows whom, and planted with a tea that lets the drinker
      dream in company.
    hook: >-
      Everyone who drank last spring's picking has dreamed of the same door, a little wider each
      night.
  - id: novaya-sibir
    name: Novaya Sibir
    source: house
    star: ross-248
    au: 0.2
    power: Soviet Union
    language: Russian
    port: rough
    text: >-
      Exiles mine frozen air and sell it by the brick. The camp has no fence, three orchestras and
      the best chess in human space.
    hook: >-
      The prisoners took over four years ago. They take turns playing the guards when an inspector
      calls.
  - id: shin-yokohama
    name: Shin Yokohama
    source: house
    star: epsilon-eridani
    au: 0.7
    power: Japan
    language: Japanese
    port: full
    text: >-
      Paper lanterns line the slipways, and meteors fall every evening at an hour printed in the
      newspaper. The yards build the fastest hulls afloat.
    hook: >-
      The Army and the Navy each have a plot to seize the port, set for the same festival night.
  - id: kagami
    name: Kagami
    source: house
    star: epsilon-eridani
    au: 1.4
    power: Japan
    language: Japanese
    port: rough
    text: >-
      One still ocean, so flat that pilots land upside down. Pearl divers bring up spheres that
      hum when a lie is told nearby.
    hook: >-
      The pearls are eggs, and the largest has just been presented to the ambassador.
  - id: the-shoals
    name: The Shoals
    source: house
    star: epsilon-eridani
    au: 3
    power: Unclaimed
    language: Japanese
    port: none
    text: >-
      A belt of tumbling rock where wreckers hang false beacons.
    hook: >-
      The wreckers' queen is a missing aviatrix, who has good reasons to stay missing.
  - id: queen-mauds-downs
    name: Queen Maud's Downs
    source: house
    star: lacaille-9352
    au: 0.3
    power: British Star Empire
    language: English
    port: rough
    text: >-
      Purple grass runs to every horizon, grazed by six-legged beasts that the settlers firmly
      call sheep. The wool stops a pistol bullet.
    hook: >-
      The sheep have been counting the settlers.
  - id: neu-thule
    name: Neu Thule
    source: house
    star: ross-128
    au: 0.2
    power: The Reich
    language: German
    port: rough
    text: >-
      Wireless masts crowd a glacier, all leaning toward one empty patch of sky. The staff are
      changed every month, and go home very polite.
    hook: >-
      The masts have picked up something from beyond the Hegemony's far border. It is reading out
      the names of Martian cities, in the order that they emptied.
  - id: new-chicago
    name: New Chicago
    source: house
    star: 61-cygni
    au: 0.5
    power: American Federal Territories
    language: English
    port: full
    text: >-
      Stockyards, skyscrapers and elevated rockets. The mayor is elected under one sun and the
      real mayor under the other.
    hook: >-
      The mob's new triggerman has been killed three times. Someone has stolen a Martian cloning
      vat.
  - id: tinseltown
    name: Tinseltown
    source: house
    star: 61-cygni
    au: 0.9
    power: American Federal Territories
    language: English
    port: rough
    text: >-
      A studio bought this moon for its two sunsets a day. Rome, Camelot and Dodge City stand side
      by side, one plank thick.
    hook: >-
      The temple in the new jungle picture was there before the carpenters came, and the extras
      keep vanishing.
  - id: port-victoria
    name: Port Victoria
    source: house
    star: procyon
    au: 1
    power: British Star Empire
    language: English
    port: full
    text: >-
      White arcades and striped awnings on the shore of a steaming sea. Traders of nine species
      take tiffin at the Grand Orbital, and all freight is wanted yesterday.
    hook: >-
      The harbor master sells sailing times to pirates, to pay a blackmailer who has his true name
      and his real face.
  - id: halcyon
    name: Halcyon
    source: house
    star: procyon
    au: 2.6
    power: British Star Empire
    language: English
    port: rough
    text: >-
      Islands of pumice drift through a golden sky, with a sanatorium on each. Nobody has ever
      been known to die here.
    hook: >-
      Nobody has been known to get better, either. The oldest patient remembers Atlantis.
  - id: kommuna
    name: Kommuna
    source: house
    star: struve-2398
    au: 0.2
    power: Soviet Union
    language: Russian
    port: full
    text: >-
      A city on rails, which rolls round its planet to stay in the twilight. The timetable is the
      constitution.
    hook: >-
      Someone has taken up forty miles of track ahead, and the committee has voted that it is
      still there.
  - id: baba-yaga
    name: Baba Yaga
    source: house
    star: struve-2398
    au: 0.7
    power: Unclaimed
    language: Russian
    port: none
    text: >-
      A marsh moon where stone huts stand on jointed legs. Surveyors find that their maps are
      wrong by morning.
    hook: >-
      The huts are Atlantean slave-catchers, and obey anyone of the old blood: that is, any human
      who shouts.
  - id: tortuga-nova
    name: Tortuga Nova
    source: house
    star: groombridge-34
    au: 0.3
    power: Free ports
    language: Spanish
    port: rough
    text: >-
      A pirate republic in the ribs of a dead leviathan. Guns are checked at the door, and sold at
      the window.
    hook: >-
      The leviathan has a pulse, once a year. The doctor who measures it has begun packing.
  - id: tianmen
    name: Tianmen
    source: house
    star: epsilon-indi
    au: 0.5
    power: China
    language: Chinese
    port: full
    text: >-
      A gate nine miles high stands in a desert, with a city of caravanserais in its shade. Three
      warlords collect the same toll.
    hook: >-
      The gate is a door, and the Martians pay all three warlords to keep anyone from oiling the
      hinges.
  - id: mulberry
    name: Mulberry
    source: house
    star: epsilon-indi
    au: 0.9
    power: China
    language: Chinese
    port: rough
    text: >-
      Moths the size of mail planes spin cable for half the fleets in space. Their riders are all
      under twelve, for the weight.
    hook: >-
      The riders have formed a union, and the moths have joined.
  - id: concord
    name: Concord
    source: house
    star: tau-ceti
    au: 0.7
    power: League of Nations
    language: French
    port: full
    text: >-
      A garden world under League mandate, cut into zones like a cake. The streetcar passes five
      frontiers, and the conductor spies for all of them.
    hook: >-
      The boundary commission has found a sixth zone, which appears on every map and which nobody
      can remember entering.
  - id: cinder
    name: Cinder
    source: house
    star: tau-ceti
    au: 1.4
    power: Unclaimed
    language: French
    port: none
    text: >-
      Comets fall here daily. Between the craters lie avenues of fused glass, laid out in rings.
    hook: >-
      This was an Atlantean capital. Its defenses still drag down comets, aiming at a Martian
      fleet that left long ago.
  - id: fahzaduk-keep
    name: Fahz'aduk Keep
    source: house
    star: luytens-star
    au: 0.2
    power: Martian Hegemony
    language: Martian
    port: rough
    text: >-
      A Red Martian garrison in a needle of black stone. Humans may buy fuel, watch the duels and
      leave.
    hook: >-
      Zev, commander of the fifth rank, remembers being murdered by Mar'don, and will hire humans
      to prove that the duel was fixed.
  - id: the-reliquary
    name: The Reliquary
    source: house
    star: kapteyns-star
    au: 0.2
    power: Martian Hegemony
    language: Martian
    port: rough
    text: >-
      A library the size of a continent, kept by one Martian in four thousand copies. Questions
      are answered in the order received, and he has reached the Bronze Age.
    hook: >-
      Only nine of the copies still wake. They want an apprentice, and are not particular about
      consent.
  - id: ossuary
    name: Ossuary
    source: house
    star: kapteyns-star
    au: 0.6
    power: Unclaimed
    language: Martian
    port: none
    text: >-
      A freed people left their chains here in one heap, which has its own weather.
    hook: >-
      They have sworn to kill any Atlantean who returns, and have just seen a photograph of a
      human.
  - id: akatsuki
    name: Akatsuki
    source: house
    star: lacaille-8760
    au: 0.3
    power: Japan
    language: Japanese
    port: full
    text: >-
      Hot springs, black beaches and a fleet anchorage, under a volcano that erupts politely at
      noon.
    hook: >-
      The volcano is kept punctual by a psi, who has not slept for six years and is starting to
      nod.
  - id: last-chance
    name: Last Chance
    source: house
    star: kruger-60
    au: 0.2
    power: American Federal Territories
    language: English
    port: rough
    text: >-
      A fuel pump, a diner and a sign that says NEXT GAS 9 LIGHT-YEARS. The pie is famous for want
      of rivals.
    hook: >-
      The waitress is the Golden Dawn's best agent, posted here to watch for one customer. She has
      never been told what he looks like.
  - id: the-widow
    name: The Widow
    source: house
    star: van-maanens-star
    au: 0.4
    power: Unclaimed
    language: English
    port: none
    text: >-
      The burnt core of a world, circled by derelicts of no known make. Salvagers speak low here,
      even on the wireless.
    hook: >-
      One derelict is a British cruiser that will not be launched until 1941.
  - id: walhalla
    name: Walhalla
    source: house
    star: groombridge-1618
    au: 0.5
    power: The Reich
    language: German
    port: full
    text: >-
      Marble halls for a million colonists, of whom some six thousand have come. Auroras roll
      overhead like an overture.
    hook: >-
      The crowds in the newsreels are automata, and some have been slipping away to the hills to
      found a better country.
  - id: freistatt
    name: Freistatt
    source: house
    star: groombridge-1618
    au: 1.3
    power: Free ports
    language: German
    port: rough
    text: >-
      Professors, printers and cabaret singers who left just in time live in the caves of a moon,
      and broadcast jokes at its neighbor.
    hook: >-
      Their best-loved comedian is a spy, who has come to like the work and dreads his next
      orders.
  - id: pactaxis-rest
    name: Pactaxi's Rest
    source: house
    star: 40-eridani
    au: 0.7
    power: Martian Hegemony
    language: Martian
    port: full
    text: >-
      The summer palace of the Emperor's brother floats on a force field above a copper desert.
      Petitioners have built a city while they wait.
    hook: >-
      Paxt Pactaxi's newest clone came out with no memories at all. A human actor is coaching him.
  - id: keid-bazaar
    name: Keid Bazaar
    source: house
    star: 40-eridani
    au: 1.5
    power: Free ports
    language: Martian
    port: rough
    text: >-
      Forty freed peoples trade under one awning. Humans are served last, and watched by the very
      old.
    hook: >-
      A stallholder is selling a child's primer, six hundred thousand years old, with a human
      family on its cover.
  - id: nuova-venezia
    name: Nuova Venezia
    source: house
    star: 70-ophiuchi
    au: 0.8
    power: Free ports
    language: Italian
    port: full
    text: >-
      Exiled dukes pole gondolas along canals of quicksilver. Masks are worn against the fumes,
      and for the usual reasons.
    hook: >-
      The Doge is whoever wears the mask, and the mask has been choosing.
  - id: the-dark-companion
    name: The Dark Companion
    source: house
    star: 70-ophiuchi
    au: 2.4
    power: Unclaimed
    language: Italian
    port: none
    text: >-
      Astronomers swore that it was there, and then that it was not. Ships that go to look bump
      into something.
    hook: >-
      It is a cloaked Martian ark, provisioned for a flight from whatever lies beyond the border.
  - id: farthing-light
    name: Farthing Light
    source: house
    star: altair
    au: 1.5
    power: League of Nations
    language: English
    port: rough
    text: >-
      A League lighthouse, with three keepers and a visitors' book. Beyond it the chart is blank
      paper.
    hook: >-
      The book has been signed, each year on the same day, by someone arriving from the other
      side.
  - id: prospero
    name: Prospero
    source: house
    star: altair
    au: 3.2
    power: Unclaimed
    language: English
    port: none
    text: >-
      Green skies, red sand, and the tidy camp of an expedition that has stepped out for a moment,
      since 1929.
    hook: >-
      A machine under the sand grants wishes, including those made while asleep.
