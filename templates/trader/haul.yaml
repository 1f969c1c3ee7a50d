# yaml-language-server: $schema=.area.schema.json
# The two ports, and the story. The player's own ship is in ship.yaml, the wreck in wreck.yaml, and the wording in voice.yaml.
title: The Long Haul
start: tallow-dock
money: { start: 100 }

# Each answer becomes a flag of the player: "past" and "ship".
questions:
  past:
    text: Previous occupation?
    choices:
      miner: Ice miner. They will remember you on Cinder.
      purser:
        text: Ship's purser. Some of it stuck to your fingers.
        do: { count: coins + 30 }
      stoker:
        text: Stoker. You know where a tank hides its last drop.
        do: { set: fuel = player.max-fuel }
  ship:
    text: Name of vessel?
    default: Marigold
    do:
      - tell: The stamp comes down. The {flag ship} is yours, and so is what is owed on her.
      - start-quest: lien

gauges:
  fuel: { title: Fuel, max: 6, start: 3, colour: yellow }
  oxygen:
    title: Air
    recovery: 20s
    when-empty:
      - tell: The edges of things go grey. Your tether notices before you do, and reels you in.
      - move: /ship/hold

quests:
  lien:
    title: The Lien
    stages:
      terms: { text: "Go north and `talk to clerk` about your aunt's debt.", if: knows-terms }
      cargo: { text: "Tea is cheap here and dear on Cinder. `buy 6 tea` from the grower.", goal: find, target: tea }
      run: { text: "Board your `ship`, `use helm` on the bridge, and `sell all tea` on Cinder.", if: sold-tea }
      pay: { text: Bring the clerk 400 credits. Cinder's ice sells well on Tallow., if: ship-is-yours }
    done: Nobody owns a rivet of her but you. The lanes are still open, and tea is still cheap.
  patience:
    title: What Became of the Patience
    stages:
      find: { text: Fly to the wreck and bring out her recorder. Watch your air., goal: find, target: /wreck/recorder }
      choose: { text: Decide who gets the recorder. The foreman is not the only one who wants it., if: recorder-gone }

rooms:
  tallow-dock:
    title: Tallow Ring, Berth Nine
    description: The whole station smells of wet leaves. Your ship hangs at the end of the cheapest gangway, and the concourse is north.
    exits: { north: concourse, ship: /ship/hold }
    contents: [pump]
  concourse:
    title: The Concourse
    description: Tea terraces curve up on both sides and meet overhead. It drizzles from all directions.
    exits: { south: tallow-dock }
    contents: [grower, clerk]
  cinder-dock:
    title: Cinder, the Pad
    description: A flat place on a black rock. Someone has painted WELCOME on it, and someone else has landed on that.
    exits: { down: canteen, ship: /ship/hold }
    contents: [pump]
  canteen:
    title: The Canteen
    description: Forty miners are drinking hot water, and looking at you with hope.
    exits: { up: cinder-dock }
    contents: [cook, foreman]

things:
  tea: { name: a brick of tea, plural: bricks of tea, ids: [tea, brick], description: "Black, and hard enough to drive nails.", cost: 12, category: tea }
  ice: { name: a drum of ice, plural: drums of ice, ids: [ice, drum], description: "Older than the sun, and going into a kettle.", cost: 8, category: ice }

  pump:
    name: a fuel pump
    description: Ten credits fills any tank, if you "use pump".
    fixed: true
    rules:
      - { on: use, if: fuel = player.max-fuel, refuse: The tank is full. }
      - { on: use, if: coins >= 10, do: { count: coins - 10, set: fuel = player.max-fuel, tell: "The pump takes ten credits, and hums to itself." } }
      # Nobody is ever stranded.
      - { on: use, if: fuel < 2, do: { set: fuel = 2, tell: You wring two jumps' worth out of the hose. } }
      - { on: use, do: { tell: The pump wants ten credits. } }

  # What a shop charges rises as its stock falls, and what it pays falls as its stock rises. Both recover.
  grower:
    name: the grower
    living: true
    presence: A grower in waders is stacking tea. "list" shows her prices.
    description: She has never once been dry.
    shop:
      sells: [tea]
      buys: [ice, scrap]
      stock: { tea: 10, ice: 0 }
      prices: { tea: 22 - stock, ice: 26 - stock }
      buys-at: 1
      purse: 400
      recovers: 10m
  cook:
    name: the cook
    living: true
    presence: The cook guards an empty urn. "list" shows what he has instead.
    description: He has been boiling the same leaf since spring.
    shop:
      sells: [ice]
      buys: [tea, scrap]
      stock: { ice: 10, tea: 0 }
      prices: { ice: 18 - stock, tea: 32 - stock }
      buys-at: 1
      purse: 400
      recovers: 10m
    rules:
      - { on: sell, thing: tea, once: sold-tea, do: { tell-room: A low cheer goes round the tables. } }

  clerk:
    name: the clerk
    living: true
    presence: The clerk of the Mutual sits under the only umbrella.
    description: He has your aunt's file open. It has its own chair.
    conversation:
      start: { goto: [settled, again, terms] }
      settled: { if: ship-is-yours, reply: "I have no file on you, Captain. It is very restful." }
      again: { if: knows-terms, reply: "Ah. The {flag ship}.", goto: business }
      terms:
        reply: Four hundred credits, Captain. Until then, the Mutual owns everything aft of your chair.
        do: { set: knows-terms }
        goto: business
      business:
        choices:
          - text: Here is your four hundred.
            if: [coins >= 400, sold-tea]
            reply: So it is. I had a small bet against you.
            do: { count: coins - 400, set: ship-is-yours }
          - text: What would the Mutual give for this recorder?
            if: [{ has: /wreck/recorder }, not recorder-gone]
            reply: Your whole debt, if nobody ever plays it. We certified that hull, you see.
            choices:
              - text: Take it.
                reply: Take what?
                do: { destroy: /wreck/recorder, set: [recorder-gone, sold-out, ship-is-yours] }
              - { text: I will think about it., goto: business }
          - { text: What did she spend it on?, once: asked-aunt, reply: "On being right, it says here. That is often expensive.", goto: business }
          - { text: Good day., reply: It is raining. }

  foreman:
    name: the foreman
    living: true
    presence: The foreman sits apart, facing the one window.
    description: The window shows a patch of sky with nothing in it.
    conversation:
      start: { goto: [betrayed, grateful, waiting, old-hand, stranger] }
      betrayed: { if: sold-out, reply: I hear that you own your ship. I hope she holds air. }
      grateful: { if: recorder-gone, reply: The inquest opens next month. Your mug is the one with the handle. }
      waiting:
        if: { on-quest: patience }
        reply: Well?
        choices:
          - text: I have her recorder.
            if: { has: /wreck/recorder }
            reply: Then it was the hull, and it was not Ines. Here. The whole shift put in.
            do: { destroy: /wreck/recorder, set: recorder-gone, count: coins + 150, tell: She pushes 150 credits across the table. }
          - { text: Not yet., reply: It has kept for six years. }
      old-hand: { if: past = miner, reply: "{player}, of B shift. So you got out.", goto: window }
      stranger: { reply: You are in my light., goto: window }
      window:
        choices:
          - text: What are you looking at?
            reply: The Patience. My sister's ship. The Mutual says pilot error, and nobody has fetched the recorder to say otherwise.
            choices:
              - { text: I will fetch it., reply: Your helm has the bearing now. There is no air in her., do: { start-quest: patience } }
              - { text: I only carry tea., reply: Somebody has to. }
          - text: I will leave you to it.
