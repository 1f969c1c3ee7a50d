title: The Town
peaceful: true
reset: 10m

rooms:
  lane:
    title: Mislaid Lane
    description: The cobbles climb north between leaning houses. Every spike of the railings wears a single glove.
    exits:
      north: square
      east: alley
      south: { to: /inn/taproom, aliases: inn }
      west: { to: bakery, aliases: bakery }
    details:
      sky: &sky
        ids: [stars]
        description: Stars, and a round gap where the moon should be.
        descriptions: [{ if: hung-moon, text: "The moon hangs there, new and very nearly straight. You did that." }]
      cobbles: Some of them are marbles.
      marbles: So that is where they went.
      houses: { ids: [house], description: "They lean together, comparing notes." }
      railings: { ids: [spike, spikes], description: "Iron, and well dressed." }
      glove: { ids: [gloves], description: All left hands. In a wind the whole street waves goodbye. }
    rules:
      - { on: [take, wear], detail: glove, refuse: "It is waiting for its other half, and you are not it." }

  bakery:
    title: The Bakery
    description: The oven is warm and the baker is out. A note is propped against the till.
    exits: { east: lane }
    details:
      baker: Out.
      oven: It ticks contentedly.
      till: It holds a button and an IOU signed with a footprint.
      note:
        description: Floury, but you can read it.
        text: Gone to find myself. Back by four. Have a bun.
    contents:
      - { thing: rack, contents: [{ thing: bun, count: 4 }] }

  alley:
    title: Sock Alley
    description: Washing lines cross overhead, hung with odd socks. They arrive on Mondays, still warm.
    exits: { north: market, east: churchyard, west: lane }
    details:
      sky: *sky
      lines: { ids: [line, washing, washing lines], description: Miles of them. }
      socks: { ids: [sock], description: "You recognise one. It looks well, and does not want to come back." }
    contents: [cat]
    rules:
      - { on: [take, wear], detail: socks, refuse: "They have only just got away from somebody. You let them be." }

  square:
    title: The Square
    description: A fountain dribbles round a statue of the town's founder. The signpost beside it has been handed in from somewhere else and corrected.
    exits:
      north: { to: quay, aliases: [quay, flats, lighthouse] }
      east: { to: market, aliases: [market, chapel] }
      south: { to: lane, aliases: inn }
      west:
        {
          to: /office/counter,
          aliases: [in, door, office, lost property, lost property office],
          description: "LOST PROPERTY, says the door. And underneath, PUSH, WE LOST THE HANDLE.",
        }
    details:
      sky: *sky
      statue:
        ids: [founder]
        description: Sir Aubrey Slack, in bronze, patting his pockets.
        details: { pockets: Polished bright by people who know the feeling. }
      signpost:
        ids: [sign]
        description: &signpost |-
          WEST, the Lost Property Office. EAST, the market and chapel.
          NORTH, the quay, the flats and the lighthouse. SOUTH, the inn.
        text: *signpost
    contents: [fountain]

  market:
    title: The Fish Market
    description: Twelve marble slabs, eleven of them bare. A poster on the wall shows a heron, full face and profile.
    exits: { north: boathouse, east: { to: chapel, aliases: [in, chapel, church] }, south: alley, west: square }
    details:
      sky: *sky
      slabs:
        {
          ids: [slab, marble, fish, herring, herrings],
          description: "Good cold herring, and not a red one among them. Big Agnes asks one coin each.",
        }
      poster:
        ids: [wall, heron]
        description: The profile takes up most of it. There is a caption to read.
        text: DO NOT SERVE THIS BIRD.
    contents: [fishwife]
    rules:
      - { on: [take, eat], detail: slabs, refuse: "Big Agnes clears her throat. Try `give coin to agnes`." }

  chapel:
    title: St Anthony's Chapel
    description: Candles burn for things that people would like back. The light comes through one tall window, given by the late Captain Orrery and full of detail.
    exits: { south: churchyard, west: { to: market, aliases: out } }
    details:
      candles: { ids: [candle], description: Most are for spectacles. }
      # A puzzle made of details: each step mentions the next.
      window:
        ids: [glass, light, detail]
        description: Stained glass. A whale smiles, a ship sits on the mud, and far off a little captain is up to something.
        details:
          whale: It has swallowed something and is not telling.
          ship: The Second Thoughts, aground to the west of the flats. A sea chest shows through her cabin wall.
          captain:
            ids: [orrery, captain orrery]
            description: He is looking over his shoulder, and his hand is stretched out behind him.
            details:
              shoulder: No one is following him. He seems let down.
              hand:
                description: It is pushing an {bold}iron key{/} under the collar of a {red}red buoy{/}.
                details:
                  key: { ids: [iron key], description: Only glass. The real one will be under the real buoy. }
                  buoy:
                    { ids: [red buoy, collar], description: "Red, with a loose collar, out on the flats." }
    contents: [pew]
    rules:
      - on: use
        detail: candles
        do: { tell: "You light one for something that you used to have. Far off, a pigeonhole rattles." }
      - on: use
        verb: [pinch, quench]
        detail: candles
        do: { tell: They light again. People are very attached to their spectacles. }
      - { on: take, detail: window.captain.hand.key, refuse: Only glass. The real one will be under the real buoy. }
      - on: look
        detail: window.captain.hand
        once: knows-buoy
        do: { tell: "So that is where he kept it. There are buoys out on the flats, north of the quay." }

  churchyard:
    title: The Churchyard
    description: Long grass, a yew, and one gravestone with a ship's wheel on it.
    exits: { north: chapel, west: alley }
    details:
      sky: *sky
      grass: Full of tennis balls.
      balls: { ids: [ball, tennis balls], description: "Bald, and at peace." }
      yew: { ids: [tree], description: There is a kite in it. There is always a kite in it. }
      kite: It has stopped struggling.
      wheel: Hard over.
      gravestone:
        ids: [grave, stone, headstone]
        description: &epitaph |-
          CAPTAIN ORRERY, WHO HUNG THE LAST MOON.
          HE NEVER COULD REMEMBER WHERE HE PUT HIS KEY,
          AND SO HE HAD IT PUT IN THE CHAPEL WINDOW.
        text: *epitaph
    rules:
      - { on: use, detail: yew, do: { tell: You get as far as the first branch. That is how the kite started. } }
      - { on: use, verb: dig, do: { tell: "The Captain has been put somewhere safe, for once. You leave him there." } }

  quay:
    title: The Quay
    description: Boats lie on their sides at the end of slack ropes. Steps go down to the north, where the sea used to be, and far out stands the lighthouse.
    exits:
      north: { to: /flats/foreshore, aliases: [steps, down, mud, flats, shore] }
      east: { to: boathouse, aliases: [in, boathouse] }
      south: square
      ferry: { to: /gone/ferry, hidden: true }
    details:
      sky: *sky
      boats: { ids: [boat], description: Like dogs outside a shop. }
      ropes: { ids: [rope], description: Still holding on. It is all that they know. }
      steps: Green and slippery.
      sea:
        {
          ids: [mud, harbour, flats],
          description: "There is a line on the horizon that might be it, sulking.",
        }
      lighthouse: It has something on top that is not a lamp. It looks more like a spoon.
    contents: [bollard]
    rules:
      - on: enter
        if: hung-moon
        once: saw-ferry
        do:
          - reveal: { exit: ferry }
          - tell: The tide has brought the ferry back, which has been due since the last moon. Type `ferry` to go aboard.
      - on: leave
        exit: north
        unless: { wears: waders }
        refuse: One step into that mud and you would be lost property yourself. You need to wear waders; the boathouse is east.
      - { on: use, verb: untie, detail: [ropes, boats], do: { tell: "The knots have set. Besides, the boats would only lie there." } }

  boathouse:
    title: The Boathouse
    description: It smells of tar. Oars stand in a corner, no two the same length, beside a long row of pegs.
    exits: { south: market, west: { to: quay, aliases: out } }
    details:
      oar: { ids: [oars, corner], description: Any two would take you in a nice circle. }
      pegs: { ids: [peg], description: "Waders hang here, a pair for all comers." }
      tar: It is on your sleeve already.
    contents: [waders]
    rules:
      - { on: [take, wield], detail: oar, refuse: "It is twice your height, and there is nothing to row on. You stand it back in its corner." }

things:
  rack:
    {
      extends: /inn/furniture,
      name: a cooling rack,
      surface: { capacity: 12 },
      description: "Wire, and sticky.",
    }
  bun: { name: a currant bun, description: It has one currant., edible: You save the currant for last. }
  pew:
    {
      extends: /inn/furniture,
      name: a pew,
      seat: true,
      description: Built to keep the mind on higher things.,
    }
  bollard:
    {
      extends: /inn/furniture,
      name: a bollard,
      seat: true,
      description: Worn smooth by people waiting for ships.,
    }

  waders:
    name: a pair of waders
    ids: [waders, pair of waders, wader, boots]
    description: Rubber to the armpit. Wear them and no mud can touch you, nor any admirer.
    wearable: true
    personal: true

  fountain:
    name: a fountain
    ids: [fountain, water, basin]
    description: The bottom is paved with coins, whose owners wished for them back. It might be worth a search.
    details: { coins: { ids: [coin], description: They wink at you from the bottom. } }
    fixed: true
    drinkable: It tastes of pennies and second thoughts.
    rules:
      - on: receive
        thing: /inn/coin
        do: { destroy: $thing, tell: "Plink. You wish that you had it back, like everybody else. You could `search fountain`." }
      - { on: receive, unless: { match: $thing./inn/coin }, refuse: The fountain takes only coins. }
      - on: search
        unless: { has: /inn/coin }
        do: &fish-for-coin { tell: You fish out a coin. Somebody's wish is cancelled., clone: /inn/coin }
      - { on: [search, take], detail: coins, unless: { has: /inn/coin }, do: *fish-for-coin }
      - on: search
        do: &one-coin { tell: "You have a coin already, and the statue is watching." }
      - { on: [search, take], detail: coins, do: *one-coin }
      - { on: use, verb: [wash, swim, paddle], do: { tell: It is four inches deep and three of those are pennies. } }

  herring:
    name: a herring
    ids: [herring, fish]
    description: Not a red one. This one matters.
    edible: Raw, and meant for someone else. Big Agnes has more.
    personal: true
    rules:
      - { on: use, verb: smell, do: { tell: There is no need to go out of your way. } }

  fishwife:
    name: Big Agnes
    ids: [big agnes, agnes, fishwife, woman, fishmonger]
    presence: Big Agnes stands behind the last slab, arms folded.
    description: She is four feet ten. There was once a smaller Agnes.
    details: { arms: Like two more herring. }
    living: true
    accepts: /inn/coin
    topics:
      herring:
        ids: [fish, buy, sell, sale, price, cost, slab]
        reply: Give me one coin, and no haggling. With the sea out I just walk about and pick them up.
      coin:
        ids: [money, pay]
        reply: There's one in every backpack at the inn. Or search the fountain, like the vicar does.
      heron: { ids: [poster, bird], reply: "Barred. If you're buying for him, I don't want to know." }
      hung: { hidden: true, ids: [sea, tide, moon], if: hung-moon, reply: "Now I've to go out and catch them again. Thanks very much." }
      sea:
        {
          ids: [tide, moon, mud],
          reply: "See Miss Tarn, west of the square. And hurry up, my boat's growing cress.",
        }
      captain: { ids: [orrery], reply: Paid me for the same herring three times. Lovely man. }
      default: Is it a herring? Then I can't help you.
    rules:
      - on: receive
        if: { has: herring }
        refuse: '"You''ve got one," says Big Agnes. "Use that first."'
      - on: receive
        do:
          - destroy: $thing
          - &sale { clone: herring, tell: Big Agnes bites the coin and slaps a herring into your hand. }
      - { on: use, verb: pay, if: { has: herring }, do: { reply: You've got one. Use that first. } }
      - { on: use, verb: pay, if: { has: /inn/coin }, do: [{ destroy: /inn/coin }, *sale] }
      - { on: use, verb: pay, do: { reply: What with? Search the fountain. } }

  # A wanderer keeps to its own area, so the cat never disturbs the inn.
  cat:
    name: a lost cat
    ids: [cat, lost cat, tabby]
    presence: A lost cat is here, knowing exactly where it is.
    description: A tabby. It answers to Smudge, Tiger, Mr Biscuits and none of them.
    living: true
    wander: 90s
    accepts: [herring]
    topics:
      default: { do: { tell: The cat looks at you until you withdraw the question. } }
    rules:
      - on: use
        do: { tell: The cat permits it. }
      - on: receive
        do:
          {
            destroy: $thing,
            tell-room: "The cat eats the herring, and has never seen you before in its life.",
          }
