# The setting as everybody in it knows it. Nothing here may give away what is in secrets.yaml.
gazetteer:
  - id: the-renegades
    name: The Renegades
    source: published
    part: The world
    drawing: crew
    text: >-
      Renegades are pirates, out for fame and fortune. They go about in long coats, brass buttons
      and buckled boots, and they wear blades because a blaster is so slow to reload.


      None of them sets out to defend Earth from an alien menace. It is just how things end up.
    sections:
      - name: The Articles
        source: house
        text: >-
          Every crew signs its own, but three are always there. Shares are equal. Nobody is left on
          a rock. Whoever tells the story afterwards may improve it.
  - id: the-sea-of-stars
    name: The Sea of Stars
    source: house
    part: The world
    drawing: voyage
    text: >-
      Sail far enough from any shore, with the right keel under you, and the water thins to mist and
      the mist to stars. There is wind out there, and air enough if you do not think about it.
    sections:
      - name: Ports of call
        source: house
        text: >-
          The Freeport is a raft of hulks where anything can be sold twice. Calder is all towers and
          oaths. On Sarabande it is always evening, and in the ice rings of Karsk it is always
          February. The [[Veshti]] have no port, and sing their way from one to the next.
      - name: Weather
        source: house
        text: >-
          A galactic storm can be a thousand leagues across, and may put you down somewhere else, or
          last week. Calms are worse. The whales are harmless unless you are smaller than a
          cathedral.
  - id: the-shipwrights
    name: The Shipwrights
    source: published
    part: The world
    drawing: slipway
    text: >-
      A ship is a baroque thing of wood and steel, as much at home on the sea as in space. All but
      the smallest are made by hand, by a family of shipwrights, and each has a personality.
    sections:
      - name: The families
        source: house
        text: >-
          Tolliver and Daughters build for speed, and the Pellam cousins for people who dislike
          customs officers. House Maravel's ships bite. The Admiralty Harrows turn out frigates as
          like as spoons, and the Elder [[Orrowyn|Orrowyns]] will take your order for your
          grandchildren.


          A family never really thinks that it has sold a ship. It thinks that she has married
          beneath her.
  - id: the-crown-and-the-fleet
    name: The Crown and the Fleet
    source: house
    part: The world
    drawing: fleet
    text: >-
      The Crown claims every star that can be seen from the palace roof, and has built the roof very
      high. Nobody has met the wearer for some time. What one meets is the Fleet.
    sections:
      - name: "The law, as far as its guns reach"
        source: house
        text: >-
          The Fleet is brave, well polished and two months behind the news. Its governors tax
          whatever holds still. Its Admiralty hangs pirates on Mondays, and for the rest of the week
          hires them, with a letter of marque that it can say is forged.
  - id: the-hollow
    name: The Hollow
    source: house
    part: The world
    drawing: hollow
    text: >-
      They come from the dark beyond the last lighthouse, in ships the size of moons. They are suits
      of splendid armor, and there is nobody inside.
    sections:
      - name: What is known
        source: house
        text: >-
          They do not eat, sleep or parley. They march into a town, stand a while in each house as
          if listening, and march on, and the people left behind cannot remember what they used to
          care about. Their Regent wears the crowns of eleven worlds. Lately, every empty helmet has
          been turning toward [[The blue backwater|Earth]].
  - id: the-blue-backwater
    name: The blue backwater
    source: house
    part: The world
    drawing: harbor
    text: >-
      Earth is a small wet world at the end of a bad channel. It exports herring, ballads and
      stubborn people, and it is not worth the cost of defending. The Admiralty has had this worked
      out by experts.
    sections:
      - name: And yet
        source: house
        text: >-
          It has a thousand quiet coves, and no questions are asked in any of them. Every Renegade
          has hidden there once, and been given soup. It is awkward how that stays with a person.
