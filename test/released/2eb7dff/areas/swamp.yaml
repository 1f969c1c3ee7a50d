authors: [bo]
rooms:
  edge:
    title: The Edge
    description: Reeds.
    exits: { north: /town/square }
    rules:
      - { on: enter, do: { set: muddy } }
