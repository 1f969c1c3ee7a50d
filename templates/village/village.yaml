# yaml-language-server: $schema=.area.schema.json
# This file is the area /village. Add more files beside it as the world grows.
title: "%title%"
start: green

rooms:
  green:
    title: The Village Green
    description: Short grass surrounds an old oak. A cottage stands to the north.
    details:
      oak: Generations of initials are cut into its bark.
    exits:
      north: { to: cottage, door: cottage-door }
    contents: [board]

  cottage:
    title: The Cottage
    description: One low room, swept clean and waiting to be furnished.
    exits:
      south: { to: green, door: cottage-door }
    contents: [basket]

doors:
  cottage-door:
    name: a cottage door
    open: true

things:
  board:
    name: a tic-tac-toe board
    description: Nine squares are scratched into a tree stump.
    fixed: true
    game: { type: tictactoe }

  basket:
    name: a basket
    description: It is woven from willow.
    container: { closable: false, capacity: 10 }
    contents: [apple]

  apple:
    name: a red apple
    description: It was picked this morning.
    edible: true
