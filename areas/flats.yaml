title: The Flats
peaceful: true
reset: 10m

rooms:
  foreshore:
    title: The Foreshore
    description: Weed hangs from the harbour wall. The tideline is made entirely of pen lids.
    exits: { north: flats, south: { to: /town/quay, aliases: [steps, up] } }
    details:
      sky: &sky
        ids: [stars]
        description: Plenty of stars, and a gap.
        descriptions: [{ if: hung-moon, text: "The moon hangs there, new and very nearly straight. You did that." }]
      weed: { ids: [seaweed], description: "It is forecasting rain, from habit." }
      mud: { ids: [sea, flats], description: "It goes on to the north, at length." }
      wall: { ids: [harbour wall, steps], description: HIGH WATER is marked well above your head. }
      tideline: { ids: [lids, lid, pen lids], description: All chewed. }
    contents: [{ thing: pebble, count: 5 }]
    rules:
      - { on: use, verb: dig, do: &dig { tell: "You dig down through three inches of pen lids, and come to pen lids." } }
      - { on: use, verb: dig, detail: [mud, tideline], do: *dig }

  flats:
    title: The Flats
    description: Mud shines to the edge of the sky. There are buoys to the east, rock pools and a wreck to the west, and a causeway running north to the lighthouse.
    exits: { north: causeway, east: buoys, south: foreshore, west: pools }
    details:
      sky: *sky
      mud: It says "glop", thoughtfully, whenever you move.
      buoys: { ids: [buoy, red buoy], description: "A huddle of them, to the east. One is red." }
      pools: { ids: [rock pools], description: They glint to the west. }
      wreck: West, and then north. She seems to be trying to turn round.
      causeway: { ids: [lighthouse], description: Due north. You cannot miss it; that is what it is for. }
    contents: [gull]

  buoys:
    title: Among the Buoys
    description: A red buoy, a green buoy and a yellow buoy loll on their chains, marking the safe channel through nothing.
    exits: { west: flats }
    details:
      sky: *sky
      red buoy: { ids: [red, collar], description: Rusty and barnacled. Its collar stands a little proud. }
      green buoy: { ids: [green], description: "Someone has painted a face on it, and then apologised." }
      yellow buoy: { ids: [yellow], description: It marks a hazard. The hazard has moved away. }
      buoys: { ids: [buoy], description: "Three of them: red, green and yellow." }
      chains: { ids: [chain], description: Slack. Everything here is. }
      channel: It is the same as the rest of the mud, but safer.
    rules:
      # The key is made for each finder, so there is none to hoard.
      - on: [search, use, open]
        detail: red buoy
        unless: { has: iron-key }
        do:
          - tell: You work your fingers under the collar, and draw out {bold}an iron key{/}.
          - clone: iron-key
          - set: found-key
      - on: search
        detail: [green buoy, yellow buoy]
        do: { tell: You find a small crab. It finds you first. }
      - { on: search, detail: buoys, do: &which { tell: "One at a time. Which colour?" } }
      - { on: search, unless: found-key, do: *which }

  pools:
    title: The Rock Pools
    description: Each pool has kept a little of the sea, in case it is asked for. A crab is moving house. The wreck lies just north.
    exits: { north: { to: deck, aliases: [wreck, ship, aboard] }, east: flats }
    details:
      sky: *sky
      pool:
        { ids: [pools, sea, rock, rocks], description: "An anemone, a shrimp, and somebody's wedding ring." }
      anemone: { ids: [shrimp], description: They have an understanding. }
      ring: The shrimp is living in it.
      crab: { ids: [house], description: It is trying on a thimble. You decide not to tell Mrs Oake. }
      thimble: It fits him beautifully.
      wreck: Her name is on the stern, crossed out and written in again.
    rules:
      - { on: take, detail: [crab, thimble], do: &nipped { tell: "The crab explains, with one claw, that it has only just moved in." } }
      - { on: use, verb: [catch, poke, touch, pet], detail: crab, do: *nipped }
      - { on: take, detail: ring, refuse: The shrimp has a lease. }

  deck:
    title: The Wreck of the Second Thoughts
    description: The deck slopes. The wheel is lashed hard over, and the figurehead is looking back the way she came. The cabin is west.
    exits:
      south: pools
      west: { to: cabin, door: cabin-door, aliases: [in, cabin] }
    details:
      sky: *sky
      deck: Scrubbed by the sea until it left.
      wheel: She sailed in circles for nine years, and was never once late.
      figurehead: A lady who thinks that she may have left the oven on.
      flag:
        { ids: [mast], description: "It still signals that she has left something behind. It was the sea." }
      cabin: It is behind the door.
    rules:
      - { on: use, detail: wheel, do: { tell: The lashing holds. She has made up her mind to change it. } }
      - on: use
        thing: cabin-door
        do: { tell: No one answers. You could simply open it. }

  cabin:
    title: The Captain's Cabin
    description: Knotted handkerchiefs hang from every beam. The log lies open on the bunk.
    exits:
      east: { to: deck, door: cabin-door }
    details:
      handkerchiefs:
        { ids: [handkerchief, knots, beam], description: Each is to remind him what the one before was for. }
      bunk: Made with hospital corners, and then slept under.
      log:
        ids: [logbook, book]
        description: The last page is still fit to read.
        text: Put ticket in mitten. Put mitten in tin. Put tin in chest. Put key somewhere safe. Must see glazier.
    contents: [chest]
    rules:
      - { on: [take, open], detail: log, refuse: "It has grown into the bunk, open at the last page. Try `read log`." }

  causeway:
    title: The Causeway
    description: Black stones lead north, one long stride apart. A notice on a pole leans into the wind.
    exits: { north: /light/rock, south: flats }
    details:
      sky: *sky
      stones: { ids: [stone], description: "Laid by a tall man, for spite." }
      notice:
        ids: [pole, sign]
        description: &notice DANGER. THIS PATH IS COVERED AT HIGH TIDE. Underneath, in pencil, "Chance would be a fine thing."
        text: *notice

doors:
  cabin-door: { name: a cabin door, description: It has swollen but is not locked. }

things:
  pebble:
    name: a pebble
    description: Just right for skimming. There is nothing to skim it on.
    rules:
      - { on: use, verb: skim, do: { tell: You weigh it in your hand and look at the mud. It can wait for the tide. } }
  iron-key:
    name: an iron key
    description: Its tag says CHEST. On the back it says MINE.
    personal: true

  # A minute after it was last touched, it locks itself for the next player.
  chest:
    name: a sea chest
    description: Oak and iron, with ORRERY on the lid in case he wondered.
    details: { lid: { ids: [lock], description: It wants an iron key. } }
    fixed: true
    container: { locked: true, key: iron-key }
    contents: [tin]
    resets: 1m
    rules:
      - { on: open, unless: { has: tin }, do: { tell: Inside is a biscuit tin. } }
      - on: open
        unless: [claimed, { has: ticket }]
        do: { tell: "You have had your tin. If you have lost the ticket, drop the tin and look again." }
  tin:
    name: a biscuit tin
    description: It has a picture of a different tin on it.
    personal: true
    container: { open: false }
    contents: [mitten]
    rules:
      # A chest that one player has opened is open for all, so the prize has a guard of its own.
      - on: [take, open]
        unless: found-key
        refuse: The lid of the chest snaps at your fingers. It knows that you did not find the key yourself.
      - on: open
        if: { match: me.mitten }
        do: { tell: "No biscuits. There never are. Inside is a mitten." }
  mitten:
    name: a mitten
    description: Blue wool. It crackles.
    wearable: true
    container: { closable: false, capacity: 2 }
    contents: [ticket]
  ticket:
    name: a pink ticket
    description: A cloakroom ticket, soft with age.
    text: No. 1. ONE MOON (SPARE). Present at the Lost Property Office.

  gull:
    name: a gull
    ids: [gull, seagull]
    presence: A gull is here, pricing your belongings.
    description: It has the eyes of a bailiff.
    living: true
    wander: { every: 1m, rooms: [foreshore, flats, buoys, pools, causeway] }
    accepts: [/town/bun, /town/herring, /inn/apple]
    topics:
      default: { do: { tell: The gull screams. It is the only thing that it knows about anything. } }
    rules:
      - on: receive
        do: { destroy: $thing, tell-room: "The gull swallows {thing} whole, and looks for the rest." }
      - on: use
        verb: shoo
        do: { tell: "The gull takes one step to the side, and adds it to your bill." }
      - on: wield
        thing: [/inn/cutlass, /office/umbrella]
        do:
          # `run` is a command of the gull's own, checked as a player's would be.
          - run: emote remembers an appointment, and studies the horizon.
