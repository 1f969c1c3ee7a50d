# A world for trying the modules beside it: ospec-mud play --scratch --builder --areas examples
title: The Workshop
start: bench

rooms:
  bench:
    title: The Workbench
    description: Shavings curl across the floor.
    exits: { north: gallery, east: /parlour/parlour }
    contents: [anvil, toolbox, spoon]

  gallery:
    title: The Gallery
    description: Finished work is shown here, on a floor too good for mud or iron.
    exits: { south: bench }

things:
  anvil: { name: an anvil, description: Its horn is worn bright., weight: 40 }
  toolbox:
    name: a toolbox
    description: One hinge has been replaced with leather.
    container: { open: true }
    contents: [mallet]
  mallet: { name: a mallet, description: The head is of boxwood., weight: 3 }
  spoon: { name: a spoon, description: It is pewter and rather dull. }
