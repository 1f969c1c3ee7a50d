title: The Inn
start: taproom

rooms:
  taproom:
    title: The Taproom
    description: Low beams, a slow fire, and one table that has been kept clear for games.
    exits: { north: pantry }
    details:
      fire: Apple logs, burning down to red.
    contents: [board, backpack]

  pantry:
    title: The Pantry
    description: Cool stone shelves run along every wall.
    exits: { south: taproom }
    contents: [apple]

things:
  board:
    name: a tic-tac-toe board
    ids: [board]
    description: Its lines were burnt into the table with a poker.
    fixed: true
    game: { type: tictactoe }
  backpack:
    { name: a backpack, description: Somebody left in a hurry., container: { open: true }, contents: [pouch] }
  pouch: { name: a pouch, description: Green felt., container: { open: true }, contents: [coin] }
  coin: { name: a coin, description: It has a heron on both sides. }
  apple: { name: an apple, description: Wrinkled from the winter and all the sweeter. }
