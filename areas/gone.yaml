# The second chapter. The ferry sails once a player has hung the moon.
title: The Isle of Gone
reset: 5m

help:
  gone:
    ids: [island, ferry, chapter]
    text: >-
      Slackwater gets what was lost. Gone gets what was thrown away, and it has not taken that well. Choose a class,
      buy a weapon and a light, and ask Mrs Bight about work. Type "help kill" before you need it.

steps:
  # The `hint` command runs these, once the Office has no more to say.
  hint:
    - if: reached-gone
      unless: { has: /inn/primer }
      call: island-step
  # Just one of these conditions holds at a time.
  island-step:
    - if: { has: thread }
      tell: "You have the thread of the Plot. Take it to the hut, east of the jetty, and `give thread to bight`."
    - if: found-plot
      unless: { has: thread }
      tell: "You have found the Plot, and the island has no more to ask. There is still a locker on the skerry, west of the shingle, for anyone with a coracle and no fear of albatrosses."
    - unless: [found-plot, { has: thread }]
      call: outfit-step
  outfit-step:
    - unless: class
      tell: "Things on Gone bite, so choose how to bite back. `class` lists the ways, and `class warrior` is the simplest."
    - if: class
      unless: [{ has: boathook }, { has: gaff }, level >= 2]
      tell: "You need a weapon. In the chandlery, west of the jetty, `buy boathook` and `wield boathook`. If you are short, Mr Oakum buys crab shells."
    - if: [class, { any: [{ has: boathook }, { has: gaff }, level >= 2] }]
      call: bounty-step
  bounty-step:
    - if: { has: bad-penny }
      tell: "Mrs Bight pays for bad pennies. In the hut, east of the jetty, `give penny to bight`."
    - if: level < 2
      unless: { has: bad-penny }
      tell: "Start on the shingle, north of the jetty: `wield` your weapon, `kill crab`, then `loot`. Mr Oakum buys the shells, and you can `sleep` in the hut when you are hurt. Keep on until you are level 2."
    - if: level >= 2
      unless: [{ has: bad-penny }, { has: torch }]
      tell: "The rest of the work is in the dark. In the chandlery, west of the jetty, `buy torch`."
    - if: [level = 2, { has: torch }]
      unless: { has: bad-penny }
      tell: "The Oubliette is three north of the jetty, and down. `light torch`, `kill penny` and `loot`, until you are level 3. Leave the sofa alone for now."
    - if: [level >= 3, { has: torch }]
      unless: { has: bad-penny }
      tell: "The Plot is two north of the Oubliette, which is three north of the jetty and down. Go rested, with a lit torch and a cordial: `kill plot`, then `loot` its thread."

rooms:
  ferry:
    title: Aboard the Afterthought
    description: The ferry leaves whenever you are on it. Slackwater quay lies south, and a low grey island north.
    peaceful: true
    exits: { north: jetty, south: /town/quay }
    details:
      island: It looks as if it had been swept under something.
      quay: From here it seems to be waving.

  jetty:
    title: The Jetty
    description: A notice is nailed to the last sound plank. The chandlery is west, a hut east, and shingle runs away to the north.
    terrain: city
    peaceful: true
    exits: { north: shingle, east: hut, south: ferry, west: chandlery }
    details:
      notice:
        ids: [plank]
        description: &notice THIS IS GONE. WHAT IS HERE WAS THROWN AWAY, AND KNOWS IT. BOUNTIES PAID AT THE HUT.
        text: *notice
    rules:
      - on: enter
        once: reached-gone
        do:
          - count: coins + 30
          - tell: The ferryman refunds the fare that you did not pay, which is 30 coins. Things here bite. Try `class`, then `list` in the chandlery, and `help gone`.

  chandlery:
    title: The Chandlery
    description: Everything has been mended at least once. A strongbox by the door serves as the bank.
    peaceful: true
    bank: true
    exits: { east: jetty }
    details:
      strongbox: { ids: [bank, box], description: "You could deposit coins in it, and withdraw them." }
    contents: [chandler]

  hut:
    title: The Warden's Hut
    description: A stove, a ledger and a bunk. The walls are hung with things that used to be trouble.
    peaceful: true
    exits: { west: jetty }
    details:
      ledger: { description: It lists the bounties., text: "Bad pennies, 15 coins each. The Plot, if anyone can find it, 200." }
      stove: It is the only thing on the island that anybody wants.
    contents: [warden, bunk]

  shingle:
    title: The Shingle
    description: The stones are all the ones that would not skim. Dunes rise to the north, and a lagoon lies west.
    terrain: field
    exits: { north: dunes, south: jetty, west: lagoon }
    contents: [{ thing: crab, count: 3 }]

  lagoon:
    title: The Lagoon
    description: The water is flat, and deep in wishes that were taken back. A skerry shows to the west.
    terrain: deep-water
    exits: { east: shingle, west: skerry }

  skerry:
    title: The Skerry
    description: One rock, one locker, and a very good view of being alone.
    terrain: field
    exits: { east: lagoon }
    contents: [albatross, { thing: locker, contents: [hoard, wand] }]

  dunes:
    title: The Dunes
    description: The sand has come from hourglasses, and is in no hurry now. A heap looms east, and a hole gapes north.
    terrain: hills
    exits: { north: mouth, east: heap, south: shingle }
    contents: [{ thing: resolution, count: 2 }]

  heap:
    title: The Heap
    description: First drafts, to a height of forty feet.
    terrain: hills
    exits: { west: dunes }
    contents: [{ thing: draft, count: 2 }, { thing: hat, limit: 20 }]

  mouth:
    title: The Mouth of the Oubliette
    description: Steps go down into the dark. Over them somebody began to carve a warning, and forgot what it was.
    exits: { south: dunes, down: oubliette }

  oubliette:
    title: The Oubliette
    description: It is round, damp, and on the tip of your tongue. Passages go north and east.
    dark: true
    exits: { north: drawer, east: sofa, up: mouth }
    contents: [{ thing: penny, count: 2 }]

  sofa:
    title: Down the Back of the Sofa
    description: The walls are soft, and slope together. Crumbs the size of bollards lie about.
    dark: true
    exits: { west: oubliette }
    contents: [penny, bunny]

  drawer:
    title: The Bottom Drawer
    description: Everything here was going to come in useful. To the north, something is going round in circles.
    dark: true
    exits: { north: middle, south: oubliette }
    contents: [penny, cordial]

  middle:
    title: The Middle of Nowhere
    description: There is no telling how you got here, or what any of it was for.
    dark: true
    exits: { south: drawer }
    contents: [plot]

things:
  bunk: { extends: /inn/furniture, name: a bunk, seat: true, description: You could rest on it. Or sleep. }
  locker: { extends: /inn/furniture, name: a locker, container: { open: false }, description: It says D. JONES. }

  chandler:
    name: Mr Oakum
    ids: [mr oakum, oakum, chandler, man]
    presence: Mr Oakum is splicing something to something else.
    description: He has never thrown anything away, and feels it gives him standing here.
    living: true
    shop:
      sells: [torch, boathook, gaff, oilskin, cordial, coracle]
      buys: [salvage, arms]
    topics:
      default: Type "list" and I'll show you. I buy salvage, and don't ask what it was.

  warden:
    name: Mrs Bight
    ids: [mrs bight, bight, warden, woman]
    presence: Mrs Bight, the warden, is sharpening a pencil with a cutlass.
    description: She was thrown out of somewhere herself, and has never looked back.
    living: true
    trainer: true
    accepts: [bad-penny, thread]
    topics:
      work:
        ids: [bounty, bounties, penny, pennies, job, hint, quest]
        reply: Bad pennies, down the Oubliette. Fifteen coins for each you give me, and they always turn up again. Start on crabs, and take a light.
      plot: Somebody lost it, and then they all did. It's at the very bottom. Bring me its thread, when you're level three or have friends.
      training: { ids: [practice, skills, class], reply: "Pick a class, then practise in here, where I can wince." }
      default: Ask me about work.
    rules:
      - on: receive
        thing: bad-penny
        do: { destroy: $thing, count: [coins + 15, pennies], reply: "That's {flag pennies} from you. Fifteen coins. It'll be back." }
      - on: receive
        thing: thread
        do:
          - destroy: $thing
          - count: [coins + 200, world.plots]
          - reply: So that's what it was all about. Two hundred coins. They'll have lost it again by teatime.
          - unless: found-plot
            set: found-plot
            count: experience + 1000
            clone: sou-wester
            tell: "She puts her own hat in your hands. {green}You have found the Plot.{/}"

  torch: { name: a torch, description: Tar on a stick., cost: 4, wieldable: true, slot: light, light: { burns: 20m } }
  boathook: { name: a boathook, description: Blunt but sincere., cost: 20, category: arms, wieldable: true, slot: wield, weapon: { damage: 1d8, verb: thump } }
  gaff: { name: a gaff, description: The sharp kind., cost: 150, category: arms, wieldable: true, slot: wield, weapon: { damage: 2d6, verb: jab } }
  oilskin: { name: an oilskin, description: It stands up by itself., cost: 30, category: arms, wearable: true, slot: body, bonuses: { armour: 2 } }
  hat: { name: an old hat, description: Everyone has heard it before., cost: 16, category: arms, wearable: true, slot: head, bonuses: { armour: 1 } }
  sou-wester: { name: a sou'wester, ids: [sou'wester, souwester, hat], description: Mrs Bight's own., wearable: true, slot: head, personal: true, bonuses: { armour: 3, hp: 10 } }
  cordial: { name: a cordial, description: For what ails you., cost: 25, drinkable: It tastes of being tucked in., magic: { spells: cure serious, level: 8 } }
  coracle: { name: a coracle, description: Light enough to carry. It would cross the lagoon., cost: 250, weight: 8, boat: true }
  wand: { name: a driftwood wand, description: It points at trouble., cost: 120, category: arms, wieldable: true, slot: hold, magic: { kind: wand, spells: burning hands, level: 5, charges: 4 } }
  hoard: { name: a heap of sunken coins, ids: [coins, heap], description: Still wet., coins: 90 }
  shell: { name: a crab shell, description: Vacant., cost: 12, category: salvage }
  nib: { name: a bent nib, description: It was leant on., cost: 30, category: salvage }
  bad-penny: { name: a bad penny, description: It is lying still for now. Mrs Bight pays for these. }
  thread: { name: the thread of the Plot, ids: [thread], description: It all hangs together. Mrs Bight will want it. }

  crab:
    name: a crab
    description: It was thrown back, and has brooded.
    living: true
    stats: { level: 1, hp: 9, damage: 1d3, verb: pinch, experience: 90 }
    coins: 2
    contents: [shell]
  resolution:
    name: a broken resolution
    description: It was going to be so different this year. It still has sharp edges.
    living: true
    stats: { level: 2, hp: 18, damage: 1d4, verb: nag, experience: 180 }
    temper: cowardly
    coins: 6
  draft:
    name: a first draft
    description: Rough, and far too long.
    living: true
    stats: { level: 3, hp: 26, damage: 1d5, verb: cut, experience: 320 }
    temper: helpful
    contents: [nib]
  penny:
    name: a rolling penny
    plural: rolling pennies
    description: It has turned up.
    living: true
    stats: { level: 2, hp: 16, damage: 1d4, verb: ding, experience: 200 }
    temper: vengeful
    contents: [bad-penny]
  bunny:
    name: a dust bunny
    description: It has been growing since the sofa was new.
    living: true
    stats: { level: 4, hp: 38, damage: 1d6, verb: smother, experience: 600 }
    temper: aggressive
    coins: 35
  albatross:
    name: an albatross
    description: Somebody got it off their neck at last.
    living: true
    stats: { level: 6, hp: 70, damage: 2d4, verb: peck }
    temper: aggressive
  plot:
    name: the Plot
    presence: The Plot is here, thickening.
    description: It has a beginning, three middles and a great many loose ends.
    living: true
    stats: { level: 4, hp: 55, damage: 1d6, verb: twist, experience: 1500 }
    casts: [blindness]
    coins: 60
    contents: [thread]
