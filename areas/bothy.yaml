# The reward for the second chapter. Each player who walks in has a copy of their own, which is kept.
title: The Bothy
instance: player
peaceful: true

rooms:
  bothy:
    title: Your Bothy
    description: It was a boat, until it turned over a new leaf and then just turned over. There is a hammock, and a shelf. Whatever you put down here will be where you left it, which nowhere else can promise.
    exits: { west: { to: /gone/shingle, aliases: [out, door] } }
    details:
      keel: { ids: [roof, boat], description: The barnacles have the best view. }
      porthole: { ids: [window], description: "On Sundays at half past three, a brushed coat goes by towards the ferry." }
    contents: [hammock, shelf]

things:
  hammock: { extends: /inn/furniture, name: a hammock, seat: true, description: It is the one that got away from a fisherman. }
  shelf: { extends: /inn/furniture, name: a shelf, surface: { capacity: 30 }, description: Miss Tarn has sent a label for it. It says KEPT. }
