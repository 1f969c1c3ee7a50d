# yaml-language-server: $schema=.area.schema.json
# Each player has a copy of this area, and keeps it for good. What is dropped in the hold stays there.
title: Your ship
instance: player

rooms:
  hold:
    title: The Hold
    descriptions:
      - { if: ship-is-yours, text: "There is a clean patch on the bulkhead of the {flag ship}, where the Mutual's plate used to be." }
      - { text: "The hold of the {flag ship} is mostly echo. A brass plate says PROPERTY OF THE MUTUAL." }
    exits: { up: bridge, out: airlock }
  bridge:
    title: The Bridge
    description: One chair, worn to the shape of your aunt.
    exits: { down: hold }
    contents: [helm]
  # An exit always leads to one room, so this one passes the player on to wherever the ship is berthed.
  airlock:
    title: The Airlock
    description: It thinks for a moment, and lets you out.
    exits: { in: hold }
    rules:
      - { on: enter, if: berth = cinder, do: { move: /haul/cinder-dock } }
      - { on: enter, if: berth = wreck, do: { move: /wreck/breach } }
      - { on: enter, do: { move: /haul/tallow-dock } }

steps:
  jump:
    - count: fuel - 1
    - tell: The stars lean over, and something in the galley falls down. You are there.

things:
  helm:
    name: the helm
    fixed: true
    description: It has three buttons, and a great many places where there used to be buttons. You can "use helm".
    rules:
      - { on: use, if: fuel < 1, refuse: The needle is lying down. Every port has a pump. }
      - { on: use, do: { converse: course } }
    conversation:
      course:
        reply: WHERE TO
        choices:
          - { text: Tallow Ring., if: [berth, berth != tallow], do: { set: berth = tallow, call: jump } }
          - { text: Cinder., if: berth != cinder, do: { set: berth = cinder, call: jump } }
          - text: The wreck of the Patience.
            if: [{ any: [{ on-quest: /haul/patience }, recorder-gone] }, berth != wreck]
            goto: [dry, wreck]
          - text: Nowhere.
      dry: { if: fuel < 2, reply: NOT WITHOUT FUEL TO COME BACK }
      wreck: { do: { set: berth = wreck, call: jump } }
