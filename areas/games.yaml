title: The Games Rooms
peaceful: true
reset: 10m

rooms:
  long-room:
    title: The Long Room
    description: |-
      The inn ran out of guests who wanted sleep and knocked through. Lamps hang low over the games, and the house rules are nailed to a beam.
      To begin, try "{cyan}play frame against computer{/}", or against a friend.
    exits: { east: gallery, south: clock-room, west: /inn/taproom }
    details:
      lamps: { ids: [lamp], description: "Green-shaded, so that everyone looks equally ill." }
      beam: It has been hit by a great many foreheads, some on purpose.
      rules:
        ids: [house rules, notice, sign]
        description: A card, brown with smoke. You could read it.
        text: |-
          1. "play NAME against computer", "against easy computer", or against anyone present.
          2. "moves" lists what you can do. "undo" is permitted and remembered.
          3. "scores" is final. "help play" is free.
          4. Do not lend the Heron anything.
    contents: [frame, reversi, bench]

  gallery:
    title: The Slow Gallery
    description: This is where the long games are kept. A cobweb joins one chair to the ceiling; its owner is still thinking.
    exits: { east: conservatory, south: contrary-room, west: long-room }
    details:
      cobweb: { ids: [web, ceiling], description: The spider has seen a good move and can hardly bear it. }
      owner: { ids: [chair, man, thinker], description: He lifts one finger. Not yet. }
      spider: She has eight ways of pointing at it.
    contents: [morris, gomoku]

  clock-room:
    title: The Clock Room
    description: All the time that people lose has to go somewhere. Clocks cover the walls, each one hurrying. From upstairs comes a riffle of cards.
    exits: { north: long-room, east: contrary-room, up: card-room }
    details:
      clocks:
        { ids: [clock, walls, time], description: "One is marked JUST FIVE MORE MINUTES. It is enormous." }
    contents: [blitz]
    rules:
      # A timer runs only while a player is in the area.
      - on: timer
        every: 2m
        do:
          one-of:
            - tell-room: A clock strikes thirteen, and looks round to see who noticed.
            - tell-room: A cuckoo comes out, thinks better of it, and goes in.

  contrary-room:
    title: The Contrary Room
    description: The carpet is on the ceiling. Games here have rules of their own, which a sampler on the wall explains.
    exits: { north: gallery, west: clock-room }
    details:
      carpet: { ids: [ceiling], description: Hardly worn. }
      sampler:
        ids: [wall, rules]
        description: &sampler |-
          Stitched in red wool:
          ON THE SLATE, THREE IN A ROW LOSES.
          ON THE QUILT, FOUR CORNERS WIN AS WELL AS A LINE.
        text: *sampler
    contents: [slate, quilt]

  card-room:
    title: The Card Room
    description: |-
      Everyone here is keeping something from everyone else, and it is very restful. The mirrors have been turned to the wall.
      Try "{cyan}play table against computer{/}" for Hearts, or "{cyan}join barrel{/}" and wait for friends.
    exits: { down: clock-room }
    details:
      mirrors: { ids: [mirror, wall], description: They were telling. }
    contents: [card-table, barrel, railway]

  conservatory:
    title: The Conservatory
    description: Rain ticks on the glass. Among the ferns is an ornamental pond, with no goldfish in it whatsoever.
    exits: { west: gallery }
    details:
      glass:
        { ids: [rain], description: "Every pane came from a different greenhouse, usually by way of a ball." }
      ferns: { ids: [fern], description: Several aces are growing among them. }
      aces: All spades.
      pond: { ids: [goldfish, water], description: A small castle stands empty. }
      castle: To let.
    contents: [heron, tray]

things:
  game-table: { name: a game, ids: [board, game], fixed: true }
  frame:
    extends: game-table
    name: a connect-four frame
    description: The counters are buttons, from every coat that ever shed one.
    game: { type: connect-four, level: easy }
  reversi:
    extends: game-table
    name: a reversi board
    ids: [reversi, reversi board, othello, board, game]
    description: Played with biscuits, burnt on one side.
    game: { type: reversi, level: medium }
  morris:
    extends: game-table
    name: a morris board
    ids: [morris, morris board, board, game]
    description: Nine men a side, cut into a slab from the chapel porch.
    game: { type: morris, level: medium }
  gomoku:
    extends: game-table
    name: a gomoku board
    ids: [gomoku, gomoku board, board, game]
    description: Five in a row wins, on a piece of old sail.
    game: { type: tictactoe, title: Gomoku, size: 15, run: 5, order: loser-first }
  blitz:
    extends: game-table
    name: a blitz board
    ids: [blitz, blitz board, board, game]
    description: Four in a row, ten seconds a turn, and no excuses.
    game: { type: tictactoe, size: 6, run: 4, time-limit: 10s, on-timeout: pass, level: medium }
  slate:
    extends: game-table
    name: a slate
    description: Whoever makes three in a row loses.
    game: { type: tictactoe, strategies: { add: misere } }
  quilt:
    extends: game-table
    name: a quilt
    description: Sixteen patches. A line wins, and so do the four corners.
    game: { type: tictactoe, size: 4, strategies: { add: corners } }
  card-table:
    extends: game-table
    name: a card table
    ids: [table, card table, hearts, game]
    description: Set for Hearts. The queen of spades has been dropped so often that she flinches.
    game: hearts
  barrel:
    extends: game-table
    name: a barrel
    ids: [barrel, liars-dice, liar's dice, liars dice, game]
    description: Six leather cups stand on it, for Liar's Dice. It says that it is full of brandy.
    game: liars-dice
  railway:
    extends: game-table
    name: a railway map
    ids: [railway, railway map, branch-lines, branch lines, game]
    description: Eight towns wait for a train, in a game of Branch Lines. Hythe has brought a flask.
    game: branch-lines
  # The quest needs this board, so a clock keeps anyone from sitting on it.
  tray:
    extends: game-table
    name: a tea tray
    description: Ruled for tic-tac-toe, with a beak.
    game: { type: tictactoe, time-limit: 2m, on-timeout: forfeit, grace: 1m }
  bench:
    { extends: /inn/furniture, name: a bench, seat: true, description: For people who would have gone there. }

  heron:
    name: the Heron
    ids: [heron, bird]
    presence: The Heron stands on one leg beside his tea tray, waiting for someone with something to lose.
    description: Five feet of grey gambler in a waistcoat. He is not as good as he thinks, and he plays worse after lunch.
    details:
      waistcoat: Something round in the pocket is making it glow.
      pocket: He turns slightly away.
      leg: The other is being kept in reserve.
      beak: Good for fish and for pointing out your mistakes.
    living: true
    plays: { level: easy, games: tictactoe }
    accepts: /town/herring
    topics:
      game:
        ids: [play, tray, board, challenge, bet, rematch, tic-tac-toe]
        do: &terms
          if: fed-heron
          reply: Whenever you like.
          tell: Type `play tray against heron`.
          else:
            { reply: "I never play on an empty stomach. A herring, from the market, and then we shall see." }
      herring:
        ids: [fish, lunch, food, stomach, market]
        reply: Big Agnes sells them, east of the square. I am not allowed in the market, owing to a misunderstanding.
      goldfish: { ids: [pond, aces], reply: What goldfish? }
      default: I only discuss games, lunch and the moon.
    rules:
      - on: ask
        words: [moon, waistcoat, pocket]
        if: [beat-heron, claimed]
        unless: [{ has: /light/moon }, loaded]
        do:
          - reply: Oh, very well. I have a few. Take it to the lighthouse, and do not tell the goldfish.
          - tell: He hands you the moon.
          - clone: /light/moon
      - on: ask
        words: [moon, waistcoat, pocket]
        do:
          - if: beat-heron
            reply: You won, I don't deny it. But it is one moon to a customer, and only with a claim stamped by Miss Tarn.
            else:
              - reply: Won fairly, from a junior clerk. Get your claim stamped by Miss Tarn, beat me, and it is yours.
              - *terms
      - on: receive
        do:
          - destroy: $thing
          - set: fed-heron
          - tell-room: The herring goes down the Heron's neck like a parcel down a chute.
          - reply: Now I am unbeatable.
          - tell: To find out, `play tray against heron`.
      - on: play
        unless: fed-heron
        refuse: '"Not on an empty stomach," says the Heron. "Bring me a herring."'
      - on: game-end
        result: player-won
        do:
          - set: beat-heron
          - say: The light was in my eyes.
          - if: claimed
            unless: [{ has: /light/moon }, loaded]
            tell: He reads your claim twice, sighs, and takes {bold}the moon{/} out of his waistcoat. It is yours. Now for the lighthouse.
            clone: /light/moon
          - unless: claimed
            reply: If you had a claim stamped by Miss Tarn, you could ask me about the moon. What a pity.
      - on: game-end
        result: [player-lost, draw]
        do:
          {
            reply: Another? I am told that I sometimes overlook things.,
            tell: "Type `rematch` to try again.",
          }
