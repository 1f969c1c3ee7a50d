# With the other files here, this uses every key of release b251d7e. What that release saved of them is in ../world.db.
title: The House
start: hall
credits: Written for the tests.
reset: 15m
was: [/cottage]
extra: { levels: [1, 5] }
help:
  house: A house with everything in it.
  bells: { ids: [Ringing, chimes], text: "Try `use bell`." }

rooms:
  hall:
    title: The Hall
    description: "A {red}red{/} hall, with one {{ brace."
    was: [lobby, /cottage/porch]
    extra: { sector: inside, flags: [a, b], depth: { of: 2 } }
    details:
      rug: One corner is turned up.
      Mural:
        description: Ships.
        ids: [painting, Wall Painting]
        text: Signed in the corner.
        details:
          ship: Three masts.
          stowaway: { description: Small., hidden: true }
      slot: For coins.
    exits:
      n: { to: pantry, door: pantry-door, description: Shelves. }
      east: games
      down: { to: /home/cellar/7, hidden: true }
      up: { description: Rafters. }
      Garden Path:
        to: games
        door:
          name: a wicket
          ids: [gate]
          description: Green.
          details: { latch: Rusty. }
          open: true
          key: key
          was: old-wicket
          extra: { creaks: true }
    contents:
      - hat
      - purse
      - bell
      - noughts
      - key
      - { thing: coin, count: 3, limit: 9 }
      - { thing: table, contents: [note, { thing: jar, contents: pear }] }
      - { thing: butler, contents: [{ thing: hat, worn: true }, { thing: poker, wielded: true }] }
    rules:
      - on: [search, look]
        detail: rug
        once: found-hatch
        do:
          - tell: Under the rug is a hatch.
          - reveal: { exit: down }
      - { on: leave, exit: down, unless: found-hatch, refuse: The rug is in the way. }
      - { on: enter, by: characters, refuse: No. }
      - { on: receive, detail: slot, thing: coin, do: { destroy: $thing, tell: Something whirrs. } }
      - { on: take, detail: mural.ship, refuse: It is paint. }
      - { on: open, thing: pantry-door, continue: true, do: { set: here.draught } }
      - { on: put, thing: [coin, pear], other: jar, by: anyone, do: { count: world.stowed + 5 } }
      - { on: say, words: [hello, Good Day], do: { tell-others: "{player} said {words}." } }
      - { on: command, verb: [get, drop], if: { typed: ["drop *.*", "get all"] }, do: { count: tidy } }
      - { on: timer, every: 1h30m, by: players, do: { tell-room: A clock strikes. } }
      - { on: login, once: world.opened, do: { set: [greeted, lesson = groups, bells = 2] } }

  pantry:
    title: The Pantry
    exits:
      south: { to: hall, door: pantry-door }
    contents: [chest, tray, stool, bread, well, tea, boots, moth, cat, dog, ticket, ghost, crate, cup]

  games:
    exits: { west: hall }
    contents: [blitz, four]

doors:
  pantry-door:
    name: a pantry door
    ids: [oak door]
    description: Oak.
    details: { keyhole: Dark. }
    locked: true
    key: key
    was: [larder-door]
    extra: { pickproof: true }

things:
  hat: { name: a hat, wearable: true }
  poker: { name: a poker, wieldable: true, weight: 2.5 }
  boots: { name: a pair of boots, plural: pairs of boots, ids: [Boots, pair], wearable: true }
  coin: { name: a coin, weight: 0, was: penny, extra: { value: 1 } }
  key: { name: a brass key, goes-home: true }
  ticket: { name: a ticket, personal: true }
  note: { name: a note, text: "Back {bold}soon{/}.", presence: A note lies here. }
  pear: { name: a pear, edible: true }
  bread: { name: a loaf of bread, edible: It is stale. }
  tea: { name: some tea, drinkable: true }
  well: { name: a well, fixed: true, drinkable: It is cold. }
  ghost: { name: a ghost, hidden: true }
  stool: { name: a stool, seat: true }
  table: { name: a table, fixed: true, surface: true }
  tray: { name: a tray, surface: { capacity: 4 } }
  purse: { name: a purse, container: true, contents: [{ thing: coin, count: 2 }] }
  cup: { name: a cup, container: { closable: false }, resets: true }
  jar: { name: a jar, container: { open: true, transparent: true, capacity: 3 } }
  chest:
    name: a chest
    description: Iron-bound.
    presence: A chest squats here.
    details: { bands: Iron. }
    fixed: true
    container: { locked: true, key: key, capacity: 50 }
    contents: [ticket]
    resets: 30s
    extra: { wood: oak, age: 90 }
  crate:
    extends: chest
    name: a crate
    fixed: false
    container: { locked: false, open: false }
    details: { label: Torn. }
    contents: []
    resets: false
    extra: { wood: pine }

  noughts: { name: a noughts board, ids: [noughts], game: tictactoe }
  blitz:
    name: a blitz board
    game:
      type: tictactoe
      size: 6
      run: 4
      strategies: { add: [corners, misere], remove: diagonals }
      order: loser-first
      time-limit: 10s
      on-timeout: forfeit
      grace: 1m
      level: easy
    rules:
      - { on: play, other: butler, unless: greeted, refuse: He does not know you. }
      - { on: game-start, do: { tell: Begin. } }
      - { on: game-end, result: [player-won, draw], do: { clone: ticket } }
  four: { extends: blitz, name: a four board, game: { type: connect-four, strategies: { add: [] }, on-timeout: pass }, rules: [] }

  moth: { name: a moth, living: true, wander: true, accepts: false }
  cat: { name: a cat, living: true, wander: 2d, accepts: bread, plays: true }
  dog: { name: a dog, living: true, wander: { every: 5m, within: area }, accepts: true, plays: false }
  butler:
    name: the Butler
    living: true
    wander: { every: 2d, within: world, rooms: [hall, /home/cellar/7] }
    accepts: [coin, tea]
    plays: { level: medium, games: [tictactoe] }
    topics:
      weather: Inclement.
      ticket:
        ids: [fare, Crossing]
        reply: Try the chest.
        if: greeted
        unless: { has: ticket }
        do: { set: heard-of-ticket }
      secret: { hidden: true, do: [{ reply: Hush. }] }
      default: I could not say.
    rules:
      - { on: [give, show], thing: coin, do: { say: "Thank you for {thing}, from {me} and {other}." } }
      - { on: ask, words: hat, do: { run: give hat to $player } }
      - { on: follow, refuse: He would rather you did not. }

  bell:
    name: a bell
    fixed: true
    rules:
      - on: use
        verb: [toll, ring]
        if:
          - greeted
          - not heard-of-ticket
          - bells >= 3
          - bells <= 90
          - me.strokes > 0
          - thing.strokes < 9
          - lesson = groups
          - lesson != paths
          - { flag: world.opened }
          - { has: [coin, key], wears: hat }
          - { match: here.table.jar.pear }
          - { any: [{ open: pantry-door }, { closed: chest }, { locked: /house/pantry-door }] }
          - { all: [{ context: here.mural.* }, { chance: 12.5% }] }
          - { not: [here.draught, tidy] }
        do:
          - reveal: [ghost, { detail: mural.stowaway, of: hall }]
          - conceal: { exit: down, of: hall }
          - clone: [pear, { thing: coin, to: here, limit: 20 }]
          - move: pantry
          - move: { what: $player.purse.coin, to: me }
          - { unlock: pantry-door, open: [pantry-door, chest] }
          - { close: chest, lock: chest, restock: pantry }
          - { clear: [lesson, tidy], count: bells - 1 }
          - one-of:
              - tell: "{green}Ding{/}, at {context}."
              - { tell: Dong., count: bells }
          - { if: tidy, unless: greeted, tell: Tidy., else: [{ tell: Untidy. }] }
      - on: use
        do:
          - count: me.strokes
          - wait: 2d
          - tell: The echo of stroke {flag me.strokes} comes back.
      - { on: [read, drop, close, lock, unlock, wear, remove, wield, eat, drink, sit], do: { tell: Clang. } }
