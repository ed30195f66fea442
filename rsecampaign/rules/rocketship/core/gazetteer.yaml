# The setting as everybody in it knows it. Nothing here may give away what is in secrets.yaml.
gazetteer:
  - id: the-landing
    name: The Landing
    source: published
    part: Earth and Mars
    drawing: landing
    text: >-
      On 15 November 1920, the flagship of the Martian Hegemony came down over Lake Geneva without a
      sound. Her name was the *Fayoo'tak'tal*.


      A golden-skinned figure left her and walked to the shore on a field of force. He was Paxt
      Pactaxi, brother of the Emperor of Mars. [[The League of Nations]] was holding its first full
      meeting that day, and he went in and asked, in Mandarin, whether Mars might join as Earth's
      ally.
    sections:
      - name: The longest minute
        source: house
        text: >-
          He had looked up which language had the most speakers, and supposed that the delegates
          would know it. So for a minute or so the Chinese delegation were the only people alive who
          knew that it was not an invasion. They are said to have rather enjoyed it.
      - name: "Where were you?"
        source: house
        text: >-
          Everybody over twenty has an answer, and it is the usual way to begin a conversation on a
          long voyage. The fifteenth of November is Landing Day, when children wear paper hooves and
          are sick on gilt gingerbread. Decide where your hero was, and what they thought would
          happen next.
  - id: the-martians
    name: The Martians
    source: published
    part: Earth and Mars
    drawing: martians
    text: >-
      The Martians are tall, thin and cloven-footed, and their kind is millions of years older than
      ours. They have been Earth's allies since [[The Landing|the Landing]] of 1920.


      No Martian is born. A priesthood of scientists grows each one as a clone, who counts as the
      same person as the last, and wakes with scraps of a thousand earlier lives. Friendships carry
      over from one body to the next. So do feuds.
    sections:
      - name: Red Martians
        text: >-
          The Reds are the military caste, ranked within houses called septs. Zev, a commander of
          the fifth rank in the Fahz'aduk Sept, has a rival named Mar'don, who killed him in a duel.
          Zev has not forgotten it.


          Martians are played by the referee. Every hero is human.
      - name: How to behave
        source: house
        text: >-
          Do not ask a Martian's age, which takes all afternoon. Do not offer condolences on a
          death, since the deceased will be along shortly and may be embarrassed. Pay your debts,
          because a Martian creditor can wait.


          The memories come back in no order. A Martian may recall a song from before the Alps, and
          not the treaty that it signed last life. If one stares and says that you have met, it is
          wise to ask how that ended.
  - id: the-martian-hegemony
    name: The Martian Hegemony
    source: published
    part: Earth and Mars
    drawing: mars
    powers: [Martian Hegemony]
    text: >-
      Mars is only the capital. The Emperor's Hegemony holds thousands of worlds and many peoples,
      and no human has been to the other side of it. Zamaz'na'kapulta is one of the great cities of
      Mars itself.
    sections:
      - name: What a visitor sees
        source: house
        text: >-
          Glass towers, dry canals and perfect manners. Humans keep to one lamplit quarter of the
          city, and to a few ports at the Hegemony's near edge, which begins at [[Luyten's Star]].
          You may buy fuel there, admire the view and be shown back to your ship.
      - name: What Mars sells
        source: house
        text: >-
          Any good shipyard can rivet a hull, but the gravity lens at the heart of a jump drive
          comes from Mars in a sealed crate. So does healing spray. The prices are absurdly fair,
          and every foreign office on Earth has a man whose job is to worry about that.
  - id: the-league-of-nations
    name: The League of Nations
    source: house
    part: Earth and Mars
    drawing: assembly
    powers: [League of Nations]
    text: >-
      The League of Nations was founded to prevent another Great War, and had barely found its seats
      when [[The Martians|the Martians]] walked in and asked to join. It has been the most important
      body in history ever since, to its own lasting surprise.


      From Geneva it speaks for Earth to Mars, keeps Sol neutral, and hands out stars to the powers
      as mandates. The powers thank it, and take the next star along as well.
    sections:
      - name: What it can do
        source: house
        text: >-
          The League has lighthouses, inspectors, a few elderly gunboats and eleven thousand
          typists. It cannot make an empire do anything. But Mars deals through Geneva, so nobody
          dares to walk out, and the next war has been put off from year to year like a visit to the
          dentist.
      - name: Its secret service
        source: published
        text: >-
          The League's intelligence service is [[The Golden Dawn|the Order of the Golden Dawn]],
          whose agents are psis.
      - name: Why it wants you
        source: house
        text: >-
          Whatever the League does officially takes six votes and three years. So a tired person in
          a good overcoat is often looking for a private ship, whose crew can be paid in cash and
          denied in four languages.
  - id: atlantis
    name: Atlantis
    source: house
    part: Earth and Mars
    drawing: ruins
    text: >-
      Plato tells of an island kingdom that went under the sea in a day and a night. Until lately,
      sensible people took it for a fable. Then the first expeditions came home with photographs of
      enormous ruins under other suns, a newspaper called them *Atlantean*, and the name stuck.
    sections:
      - name: The craze
        source: house
        text: >-
          Now anything old, strange and found in space is Atlantean, and so are a cocktail, a dance
          and a brand of stocking. Soldiers say that a man who is hard to kill is *Atlantean born*.
          There are cults in every port, mostly for the robes.


          Real relics are rare. They are cold to the touch, they fetch a fortune, and now and then
          they are still switched on.
      - name: What the professors say
        source: house
        text: >-
          That the ruins have nothing to do with Plato, that they were built by some people long
          extinct, and that further study will need a grant. [[The Martians]], asked for their
          opinion, say that it was all a long time ago.
  - id: humanity
    name: Humanity
    source: house
    part: Earth and Mars
    drawing: crowd
    text: >-
      Sixteen years ago we had not flown the Pacific. Today there are human flags at some twenty
      stars, and somebody is selling hot dogs under most of them.
    sections:
      - name: Our reputation
        source: published
        text: >-
          No known species is more violent. Put humans in two groups, and sooner or later each will
          turn on the other.
      - name: Our good points
        source: house
        text: >-
          We are quick, we are cheap, and we will go anywhere on a dare. Other peoples find it
          alarming that one creature can work out an orbit and start a riot in the same afternoon.
          Your hero's [[Psyche|aggression and logic]] are those two gifts, and the struggle to keep
          both.
  - id: daily-life
    name: Daily life in 1936
    source: house
    part: Life in 1936
    drawing: street
    text: >-
      The future arrived all at once, and has not been evenly handed round. The milk still comes by
      horse. The horse no longer looks up when the noon rocket goes over.
    sections:
      - name: Old and new
        source: published
        text: >-
          A traveler may carry a revolver, a fencing foil, a laser and a can of healing spray, and
          think nothing of the mixture.
      - name: Getting about
        source: house
        text: >-
          Rockets leave Croydon, Lakehurst and Tempelhof on the hour. A ship is riveted steel, with
          valves, dials and a smell of hot oil, and the nearest thing aboard to a computer is the
          astrogator. Another star is a week or so away. No wireless message is as fast as a ship,
          so news travels in mailbags, and a crook with a good engine can stay ahead of his own
          description for years.
      - name: Money
        source: house
        text: >-
          Dollars are good everywhere. A dime buys coffee and a doughnut, a quarter the pictures,
          and twenty-five dollars is a decent week's pay. The Slump is not over, and the posters
          that say THERE IS WORK AT BARNARD'S STAR are read by long queues.
      - name: An evening out
        source: house
        text: >-
          Swing on the wireless, a newsreel from the colonies, and a serial in which the Martian is
          played by a thin man on stilts. Everybody wears a hat.


          The old snobberies and color bars are still there on Earth. They wear thin in space, where
          a crew wants the best engineer that it can get. Your hero may be anyone, from anywhere.
      - name: How to talk
        source: house
        text: >-
          A gun is a *heater*, a ship a *crate*, and an unknown ship a *bogie*. To jump is to *take
          the plunge*. Something easy is *eggs and coffee*. Someone who has never left Earth is a
          *doorstep*.
  - id: the-golden-dawn
    name: The Golden Dawn
    source: published
    part: Life in 1936
    drawing: lodge
    text: >-
      The Order of the Golden Dawn has its rooms in London, across the street from Scotland Yard. It
      finds people with psychic talents, trains them, and puts them to work as the intelligence
      service of [[The League of Nations|the League of Nations]].


      Its psis are called Witches and Warlocks. The words name two kinds of talent, and a man or a
      woman may be either.
    sections:
      - name: From robes to files
        source: house
        text: >-
          It began as a club for poets who liked candles. When it turned out that about one member
          in forty could really do it, the other thirty-nine were thanked and the Treasury was sent
          for. The passwords and the embroidery have been kept, since they frighten foreign agents.
      - name: Being found
        source: house
        text: >-
          The letter arrives the day before you do something impossible in public. Those who accept
          get three years of training, a small salary and an umbrella. Those who refuse are left
          quite free, and receive a birthday card every year, wherever they are hiding.


          See [[Powers of the mind]] for what a psi can do.
  - id: the-british-star-empire
    name: The British Star Empire
    source: house
    part: The powers
    drawing: london
    powers: [British Star Empire]
    text: >-
      Britain got to the nearest star first, and has behaved ever since as if it had been left to
      her by an aunt. There are now several suns that never set on the Empire.
    sections:
      - name: What it wants
        source: house
        text: >-
          Trade, coaling stations and no fuss. The Royal Navy keeps the lanes open, and its
          Hurricanes are the fighters that others are measured by. But the Empire is stretched very
          thin, and its subjects, from Bombay to [[Venus]], have begun asking why a people who
          needed a lift from the Martians should be in charge of anybody.
      - name: Meeting it
        source: house
        text: >-
          A district officer of twenty-three, who governs a planet with one constable and a
          gramophone, and would be awfully grateful for a small favor.
  - id: the-american-federal-territories
    name: The American Federal Territories
    source: house
    part: The powers
    drawing: frontier
    powers: [American Federal Territories]
    text: >-
      Washington wanted no foreign entanglements, until it heard that there was free land. Any
      citizen who can reach a planet may claim a piece of it, and half of Oklahoma has gone to try.
    sections:
      - name: What it wants
        source: house
        text: >-
          Jobs, radium and to be left alone. The New Deal builds the spaceports, the companies own
          whatever is under them, and the mob, at a loose end since Repeal, sees to the
          entertainment. One Federal marshal may have three worlds to ride.
      - name: Meeting it
        source: house
        text: >-
          A homesteader with a shotgun and a good title, and a company lawyer with a better one.
          Both would like to hire you.
  - id: the-reich
    name: The Reich
    source: house
    part: The powers
    drawing: fortress
    powers: [The Reich]
    text: >-
      The Nazis have held Germany for three years, and mean to have everything else. They have
      jailed their opponents, stripped Jewish Germans of their rights, and built a war fleet with
      prisoners' labor while swearing in Geneva that it carries mail. They are the villains of this
      story.
    sections:
      - name: What it wants
        source: house
        text: >-
          Conquest, and a fairy tale to excuse it. Its expeditions loot ruins for wonder weapons,
          and shoot the scholars who read the inscriptions correctly. Behind the parades it is a
          racket run by frightened bullies, each informing on the next, and it has driven out most
          of the people who could make its machines work.
      - name: Meeting it
        source: house
        text: >-
          A sneering major, a 109 on your tail, a locked hold with somebody knocking inside. Break
          his machine, free his prisoners and let him explain it to Berlin.


          Germans are another matter. Some of the bravest people in space are the exiles of
          [[Freistatt]], and the mechanics who leave one bolt loose.
  - id: the-soviet-union
    name: The Soviet Union
    source: house
    part: The powers
    drawing: tractor-works
    powers: [Soviet Union]
    text: >-
      Moscow had expected the red planet to be on its side, and has never quite got over the
      Emperor. It is building the workers' paradise without him, on the coldest worlds available.
    sections:
      - name: What it wants
        source: house
        text: >-
          To fulfill the Plan. Soviet ships are ugly, roomy and nearly impossible to kill, and their
          crews will share their last onion with you. Stalin's police are another thing. This is the
          year that the arrests begin in earnest, and a great many of the colonists did not
          volunteer.
      - name: Meeting it
        source: house
        text: >-
          A gunboat captain who has been called home to receive a medal, knows what that means, and
          wonders whether you have room for her and forty friends.
  - id: japan
    name: Japan
    source: house
    part: The powers
    drawing: torii
    powers: [Japan]
    text: >-
      Japan builds the fastest hulls in space, and trains its pilots until they could land one on a
      tea tray. Its colonies are the best kept anywhere, and the most closely watched.
    sections:
      - name: What it wants
        source: house
        text: >-
          That depends on whom you ask. The Navy wants stars. The Army, which has already seized
          Manchuria, wants the rest of [[China]]. The ministers who want peace keep being shot by
          young officers, and the shipwrights would like everybody to go away and let them work.
      - name: Meeting it
        source: house
        text: >-
          A scout that has been following you for three days, just out of range. Its pilot has
          orders from two admirals, and is hoping that you will give him a reason to obey neither.
  - id: china
    name: China
    source: house
    part: The powers
    drawing: junks
    powers: [China]
    text: >-
      The first words from Mars were in Mandarin, and China has not let anyone forget it. For five
      years every interpreter was Chinese, and they read the contracts before anybody else did.
    sections:
      - name: What it wants
        source: house
        text: >-
          Never to be carved up again. At home the Republic is beset by warlords, civil war and
          [[Japan]]. Among the stars it is a great power, whose family firms carry a third of all
          freight and send the profits home to buy fighters.
      - name: Meeting it
        source: house
        text: >-
          A grandmother who owns nine freighters and can price your ship by its sound. She will lend
          you the money for repairs. She will also warn you, once, against doing business with
          Khibor Zhang.
  - id: the-free-ports
    name: The Free Ports
    source: house
    part: The powers
    drawing: wheel
    powers: [Free ports]
    text: >-
      Wherever two empires could not agree who owned a rock, somebody opened a bar on it. The Free
      Ports have no flag, no fleet and no forms to fill in.
    sections:
      - name: What they want
        source: house
        text: >-
          To stay useful. Every power needs somewhere to swap spies and buy what it has banned, so
          each protects the Ports from all the others. They are full of refugees, deposed dukes,
          pirates on holiday and people who were reported dead.
      - name: Meeting them
        source: house
        text: >-
          You probably live there. If you cannot think where your heroes met, it was at [[Dog Star
          Junction]], and one of them still owes another for the damage.
