# Release 2eb7dff saved ../world.db from these files. ../record.mjs has what was played.
title: The Town
start: square
reset: 2h
steps:
  ring: [{ tell: The bell answers. }, { set: heard-bell }]
triggers:
  1:
    name: The porter thinks it over
    for: character
    when: [speech]
    argument: rhubarb
    script: |
      set asker %actor.name%
      global asker
      set motto custard
      wait 200 s
      set pass 1
      remote pass %actor.id%
      say %motto%, %asker%.
  2:
    for: character
    when: [leave]
    script: |
      if %direction% == north && !%actor.varexists(pass)%
        say Not without the word.
        return 0
      end
quests:
  mice:
    title: Mice in the Mill
    giver: miller
    goal: kill
    target: mouse
    count: 2
    within: 2h
    brief: Rid me of two mice.
    done: The mill is quiet.
    reward: { coins: 10, experience: 50, points: 3, thing: loaf }
  loaf:
    title: Daily Bread
    giver: miller
    goal: find
    target: loaf
    brief: Find a loaf.
    reward: { points: 1 }
rooms:
  square:
    title: The Square
    terrain: inside
    bank: true
    exits:
      north: court
      east: mill
      down: { to: cellar, secret: true }
      south: /swamp/edge
    contents: [porter, smith, miller, bell, board, noughts, cards, chest, torch, flask, wand, bench, cart, ring]
  court: { title: The Court, terrain: field, peaceful: true, exits: { south: square } }
  cellar: { title: The Cellar, dark: true, no-magic: true, dump: true, exits: { up: square } }
  mill: { title: The Mill, exits: { west: square }, contents: [{ thing: mouse, count: 2 }, ox] }
things:
  porter:
    name: a porter
    living: true
    attach: [1, 2]
    variables: { mood: sour }
    topics: { word: It is a vegetable. }
  smith:
    name: a smith
    living: true
    shop: { sells: [sword, helmet, loaf, dog], buys: true, sells-at: 1.2, buys-at: 0.4 }
  miller: { name: a miller, living: true, pronouns: she, trainer: true }
  mouse: { name: a mouse, living: true, coins: 7, stats: { level: 1, hp: 1, damage: 1d2, experience: 150 } }
  ox: { name: an ox, living: true, stats: { level: 1, hp: 500, damage: 1d2 }, temper: [vengeful], casts: [spark] }
  dog: { name: a dog, living: true, cost: 10, stats: { level: 1 } }
  sword: { name: a sword, cost: 50, wieldable: true, slot: wield, weapon: { damage: 1d8, verb: slash } }
  helmet: { name: a helmet, cost: 10, wearable: true, slot: head, bonuses: { armour: 1 } }
  loaf: { name: a loaf, cost: 2, edible: true }
  ring: { name: a ring, cost: 40 }
  torch: { name: a torch, light: { burns: 1h } }
  flask: { name: a flask, liquid: { of: tea, holds: 4, has: 3 } }
  wand: { name: a wand, magic: { kind: wand, spells: [armour], charges: 3 } }
  bench: { name: a bench, fixed: true, seat: true }
  cart: { name: a cart, container: { closable: false }, enterable: { seats: 2, moves: true } }
  chest: { name: a chest, container: { open: false }, contents: [{ thing: loaf, count: 2 }] }
  board: { name: a cork board, ids: [cork], fixed: true, notices: true }
  noughts: { name: a noughts board, ids: [noughts], game: { type: tictactoe, grace: 1h } }
  cards: { name: a card table, ids: [table], fixed: true, game: { type: hearts, grace: 1h } }
  bell:
    name: a bell
    fixed: true
    rules:
      - on: use
        verb: ring
        do:
          - count: rings + 1
          - wait: 3m
          - call: ring
          - { if: heard-bell, set: world.echo }
          - tell: "You have rung it {= rings} time."
