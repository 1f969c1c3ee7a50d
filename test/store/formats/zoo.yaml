# Rules that leave each kind of saved state behind.
title: The Zoo
reset: 1h

rooms:
  aviary:
    title: The Aviary
    description: Straw covers the floor.
    exits:
      down: { to: burrow, hidden: true }
    contents: [gong, cage, feather]
    rules:
      - on: search
        once: found-burrow
        do:
          - reveal: { exit: down }
          - set: rank = keeper

  burrow:
    title: The Burrow
    description: Roots hang overhead.
    exits: { up: aviary }

things:
  feather: { name: a feather, description: Blue., personal: true }
  cage: { name: a cage, description: Wicker., fixed: true, container: { open: false }, resets: 2h }
  gong:
    name: a gong
    description: Dented.
    fixed: true
    rules:
      - on: use
        do:
          - count: me.strokes
          - set: world.gong-struck
          - wait: 30m
          - tell: The echo of stroke {flag me.strokes} comes back.
