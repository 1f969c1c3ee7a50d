# Slackwater, the shipped world. README.md says which file shows which feature.
title: Slackwater
peaceful: true
start: taproom
reset: 10m

help:
  slackwater:
    ids: [town, story]
    text: >-
      Whatever the world loses washes up at Slackwater, and just now that includes you. The town lies north of
      the inn, the games are east, and the Lost Property Office, west of the square, has work for you.

rooms:
  taproom:
    title: The Taproom
    description: |-
      You have washed up at the Finders Arms, in Slackwater, where lost things go. A fire mutters under a painting of the harbour. Through the window lies the harbour itself, with no sea in it.
      New here? Type "{cyan}read primer{/}" for a short lesson. Games are east, and the town is north.
    descriptions:
      - if: hung-moon
        text: The Finders Arms, where you washed up. A fire mutters under a painting of the harbour, and through the window your moon shines on the harbour itself. Games are east, and the town is north.
      - if: { any: [read-primer, met-tarn] }
        text: The Finders Arms, in Slackwater, where lost things go. A fire mutters under a painting of the harbour. Through the window lies the harbour itself, with no sea in it. Games are east, and the town is north.
    exits:
      north: { to: /town/lane, aliases: [out, door, town], description: A wet lane climbs towards the square. }
      east: { to: /games/long-room, aliases: games, description: Somebody through there is losing loudly. }
      south: snug
      west: kitchen
      up: attic
    details:
      fire:
        ids: [fireplace, hearth, driftwood, flames]
        description: Driftwood, burning blue. One piece still says THIS WAY UP.
      # Details nest: look painting.ship.flag
      painting:
        ids: [picture]
        description: The harbour in better days, brim full. A ship rides at anchor under a fat moon.
        details:
          ship:
            description: The Second Thoughts, turning back as usual. She flies a small flag.
            details:
              flag: It is the signal for "I have left something behind".
              anchor: Painted from memory, by someone who had been told about it.
          moon: It has a hallmark, low on the left. You had never noticed that about the moon.
      inn:
        ids: [finders arms, slackwater, town, taproom]
        description: The sign says FINDERS ARMS. The Losers Arms, across the lane, closed in tears.
      window:
        description: Rain, roofs, and then a mile of shining mud.
        descriptions: [{ if: hung-moon, text: "Roofs, moonlight, and a long way out, the sea thinking it over." }]
      harbour:
        ids: [sea, mud, tide]
        description: The tide went out on Tuesday and has not been in touch.
        descriptions: [{ if: hung-moon, text: "Silver from end to end. The tide has been in, and promises to call again." }]
    contents: [board, primer, backpack]
    rules:
      - { on: use, verb: warm, detail: fire, do: { tell: You steam gently. The fire goes on muttering. } }
      # A detail cannot be taken, but a rule can say why not.
      - { on: take, detail: painting, refuse: "It is screwed to the wall. Things have a way of wandering off, here." }
      - { on: open, detail: window, refuse: It was painted shut by someone who had smelt the harbour. }
      - { on: use, detail: fire, do: { tell: The fire spits a nail at you. } }
      - { on: use, verb: listen, detail: fire, do: { tell: It is going over an old argument with a reef. } }
      - { on: use, verb: smell, do: { tell: "Woodsmoke, wet wool and, a long way back, stew." } }

  snug:
    title: The Snug
    description: A room the size of a good overcoat. There is a brass bell for service, and a rug to muffle it.
    exits: { north: taproom }
    details:
      bell: It is labelled COCOA. You could ring it.
      rug: Hooked from odd socks.
      socks: No two alike. Somewhere, their partners are being kept just in case.
    contents:
      - armchair
      - { thing: table, contents: [newspaper] }
    rules:
      - on: [search, use, take]
        detail: rug
        do: { tell: Under the rug is everything that anyone ever swept there. You put it back. }
      - on: use
        detail: bell
        do:
          - unless: { has: cocoa }
            tell: A hand comes round the door, gives you a mug of cocoa, and withdraws.
            clone: cocoa
            else: { tell: '"Finish the one you have," calls a voice.' }

  kitchen:
    title: The Kitchen
    description: Pans hang in order of dent. A pot of stew has been on the range since before the range.
    exits:
      east: taproom
      down: { to: cellar, door: trapdoor }
    details:
      pans: { ids: [pan, dent], description: "Eleven pans and, from elsewhere, forty lids." }
      stew: { ids: [pot], description: It turns over slowly and goes back to sleep. }
      range: { ids: [stove], description: "Black, hot and much leaned on." }
    contents:
      - landlady
      - cellar-key
      - { thing: bowl, contents: [{ thing: apple, count: 3 }] }
    rules:
      - { on: [eat, drink, take], detail: stew, refuse: '"It''s not ready," says Mrs Oake, without turning round.' }
      - { on: use, verb: [smell, taste, stir], detail: stew, do: { tell: It stirs in its sleep. } }
      - on: leave
        exit: down
        once: warned-of-cellar
        do: { tell: '"Mind the smugglers," calls Mrs Oake. "They''re dead, but mind them."' }

  cellar:
    title: The Cellar
    description: Barrels doze along one wall. One of them has no tap, and a worn patch on the floor in front of it.
    exits:
      up: { to: kitchen, door: trapdoor }
      # A second way out, so that no one can be locked in.
      chute: { to: /town/lane, description: "The coal chute leads to the lane, at some cost to your knees." }
    details:
      barrels: { ids: [barrel], description: Five are full. The one with no tap would repay a search. }
      tap: Five barrels have one.
      patch: { ids: [floor], description: Generations have knelt here and looked innocent. }
      wall: It sweats.
    contents: [cache]
    rules:
      - { on: drink, detail: [barrels, tap], refuse: Mrs Oake can hear a tap turn through two feet of stone. }
      - on: [search, use, open]
        detail: [barrels, patch]
        once: found-cache
        do: &find-cache
          - tell: The front of the barrel swings out. Behind it is a smugglers' cache.
          - reveal: cache
      - { on: search, once: found-cache, do: *find-cache }

  attic:
    title: The Attic
    description: Your room, apparently. A telescope is aimed through the skylight, and the last guest has left a postcard.
    exits: { down: taproom }
    details:
      telescope:
        description: Through it you see a round patch of cleaner sky, and a hook.
        descriptions: [{ if: hung-moon, text: &close-up "You see the moon, with your thumbprint on it." }]
      skylight:
        ids: [sky, stars]
        description: Stars, standing about awkwardly.
        descriptions: [{ if: hung-moon, text: "Stars, gathered round the new moon and being polite about it." }]
      hook:
        description: Something large ought to be hanging from it.
        descriptions: [{ if: hung-moon, text: The moon is hanging from it. }]
      postcard:
        description: A view of the mud. There is writing on the back.
        text: Came here looking for my glasses. Found them, and my temper, and Father. Staying on.
    contents: [bed]
    rules:
      - { on: use, detail: telescope, if: hung-moon, do: { tell: *close-up } }
      - { on: use, detail: telescope, do: { tell: "You see a round patch of cleaner sky, and a hook." } }
      - { on: take, detail: postcard, refuse: It is not addressed to you. You could still read it. }

doors:
  # Two exits share this door, so it opens and locks from both sides at once.
  trapdoor:
    name: a trapdoor
    ids: [trapdoor, door, hatch]
    description: Oak, with a keyhole you could post a sardine through.
    locked: true
    key: cellar-key

things:
  board:
    name: a tic-tac-toe board
    ids: [board]
    description: Its lines were burnt in with a poker.
    fixed: true
    game: { type: tictactoe }

  # Everyone may take a personal thing, and another stays behind.
  backpack:
    name: a backpack
    ids: [backpack, pack, bag]
    description: Canvas, unclaimed, and about your size.
    personal: true
    wearable: true
    container: true
    contents: [pouch]
  pouch: { name: a pouch, description: Green felt., container: true, contents: [coin] }
  coin:
    name: a coin
    ids: [coin, penny, money]
    description: It has a heron on both sides.
    personal: true
    details:
      heron: He looks as though he has called heads.

  primer:
    extends: /tutorial/lessons
    personal: true

  landlady:
    name: Mrs Oake
    ids: [mrs oake, oake, landlady, woman, cook]
    presence: Mrs Oake, the landlady, is peeling something into submission.
    description: Broad, floury and unsurprisable. She came here after a thimble, thirty years ago.
    details:
      thimble: She never found it. She says that she is in no hurry.
    living: true
    accepts: false
    topics:
      hung:
        hidden: true
        ids: [moon, tide, sea, harbour, water, mud, quest, work, job, help, hint]
        if: hung-moon
        reply: That was you, was it? Lovely job, dear. It's shown up my windows something shocking.
      slackwater:
        ids: [town, inn, here, place, finders arms]
        reply: Everything lost ends up here, dear. Gloves, mostly. You'll have been on your way somewhere else.
      tide:
        ids: [sea, harbour, water, mud]
        reply: No moon, no tide. Stands to reason.
      moon:
        ids: [quest, work, job, help, hint, office, registrar]
        reply: They wear out, you've seen how thin they get. Miss Tarn keeps the spares. North to the square, then west.
      cellar:
        ids: [key, trapdoor, smugglers, cache]
        reply: Take the key and welcome. It finds its own way back, which is more than the smugglers did.
      food:
        ids: [stew, apple, cocoa, drink, beer]
        reply: Have an apple, or ring for cocoa in the snug. The stew is not ready.
      heron: Owes me for a goldfish.
      thimble: { hidden: true, reply: If it turned up I should have to go home. }
      default: I couldn't say, dear. Try Miss Tarn at the Office; she has it all written down.

  # There is only one, and it returns to the kitchen when its holder logs out.
  cellar-key:
    name: a cellar key
    description: Its label says PLEASE RETURN, and then, smaller, IT WILL ANYWAY.
    goes-home: true

  bowl:
    { name: a bowl, description: Blue and white., fixed: true, container: { closable: false, capacity: 12 } }
  apple:
    name: an apple
    description: Wrinkled from the winter, with a sticker on one cheek.
    details: { sticker: PRODUCE OF THE BACK OF THE CUPBOARD. }
    edible: All the sweeter for having been forgotten.
  cocoa:
    name: a mug of cocoa
    description: Thick enough to stand a grudge in.
    drinkable: Warmth arrives in places that you had written off. The mug goes wherever mugs go.
    personal: true

  # Other things start from this one with `extends`.
  furniture: { name: a piece of furniture, ids: [furniture], fixed: true }
  armchair:
    {
      extends: furniture,
      name: an armchair,
      ids: [armchair, chair],
      seat: true,
      description: It has kept the shape of someone happy.,
    }
  bed:
    {
      extends: furniture,
      name: a bed,
      seat: true,
      description: "Narrow, with a quilt like a warm landslide.",
    }
  table:
    { extends: furniture, name: a table, surface: true, description: One leg stands on a lost manuscript. }
  newspaper:
    name: a newspaper
    ids: [newspaper, paper, gazette]
    description: The Slackwater Gazette, slightly damp.
    descriptions: [{ if: hung-moon, text: "The Slackwater Gazette, slightly damp and now out of date." }]
    text: |-
      {bold}MOON: STILL NOTHING{/}
      The Lost Property Office seeks a steady person to hang a new one. Apply to Miss Tarn.
      {bold}HERON DENIES EVERYTHING{/}
      "I had not yet been asked," he adds.

  # Only a player to whom a rule has revealed it can see a hidden thing.
  cache:
    name: a smugglers' cache
    ids: [cache]
    description: Lined with oilcloth and bad intentions.
    hidden: true
    fixed: true
    container: { closable: false }
    contents: [cutlass]
  cutlass:
    name: a cutlass
    ids: [cutlass, sword]
    description: Blunt from opening tins. It would still impress a gull, if you were to wield it.
    wieldable: true
    personal: true
