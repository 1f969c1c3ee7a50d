# yaml-language-server: $schema=.area.schema.json
# Each crew finds the wreck untouched. Ten minutes after they leave, their copy is gone.
title: The wreck of the Patience
instance: group
lasts: 10m

rooms:
  breach:
    title: The Breach
    description: The hull has opened along a seam, as neatly as a pod. The edges are rust all the way through.
    drains: { oxygen: 2m }
    exits: { ship: /ship/hold, north: mess }
  mess:
    title: The Mess
    description: Six mugs hang in the dark, in the places where six people let go of them.
    drains: { oxygen: 2m }
    exits: { south: breach, up: { to: cockpit, door: hatch } }
    contents: [{ thing: scrap, count: 2 }]
  cockpit:
    title: The Cockpit
    description: Every switch is where the manual says that it should be. She did it all right.
    drains: { oxygen: 1m }
    exits: { down: { to: mess, door: hatch } }
    contents: [recorder]

doors:
  hatch: { name: the hatch, description: Someone shut it to buy the others a minute. }

things:
  scrap: { name: a coil of copper, plural: coils of copper, ids: [copper, coil], description: Either port will buy it., cost: 20, category: scrap }
  recorder: { name: the flight recorder, ids: [recorder], description: "Orange, dented, and still blinking." }
