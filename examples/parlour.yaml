# Boards for modules/domineering.ts and modules/centre.ts, and a table for modules/showdown.ts.
title: The Parlour

rooms:
  parlour:
    title: The Parlour
    description: Three games are set out on a low table.
    exits: { west: /workshop/bench }
    contents: [baize, slate, tray]

things:
  baize:
    name: a square of baize
    ids: [baize, board]
    description: It is chalked for Domineering.
    fixed: true
    game: { type: domineering, size: 3 }
  slate:
    name: a slate
    ids: [slate, board]
    description: Someone has circled the middle square.
    fixed: true
    game: { type: tictactoe, strategies: { add: [centre] } }
  tray:
    name: a tray
    description: A pack of cards lies on it, for Showdown.
    fixed: true
    game: showdown
