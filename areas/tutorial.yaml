# The tutorial is a book that watches what its holder types. The player's `lesson` flag is their page in it.
title: The Primer

help:
  tutorial:
    ids: [primer, lesson, lessons]
    text: >-
      Type "{cyan}read primer{/}" in the Taproom to begin, and again at any time to see your lesson.
      Type "{cyan}stop tutorial{/}" to put it aside. Once you have finished, you can read it again from the start.

things:
  lessons:
    name: a primer
    ids: [primer, book, tutorial]
    description: How To Find Things, a pop-up book. It has fallen open at a paper harbour.
    details:
      pages: { ids: [page], description: "They turn themselves when you are ready. To see your lesson again, read the primer." }
      harbour:
        ids: [harbor, paper harbour]
        description: It stands up off the page, all tabs and glue. There is a boat, and a lighthouse.
        details:
          boat:
            description: Folded from a tide table. It has one sail and one cat.
            details:
              sail: A postage stamp, second class.
              cat: No bigger than a lentil, and already disappointed in you.
          lighthouse: A rolled bus ticket, with a sequin for a lamp.
    text: The pages rustle.
    rules:
      - { on: use, detail: harbour.boat.cat, do: { tell: "It puts up with you, being glued down." } }
      # Beginning. The copy on offer in the Taproom jumps into the hands of whoever reads it.
      - on: take
        if: [put-primer-down, { typed: ["* all", "* all *", "*everything*"] }]
        refuse: You leave the primer where it is. `read primer` takes it up again.
      - on: read
        unless: { has: /inn/primer }
        continue: true
        do:
          - tell: The primer climbs into your hands.
          - move: { what: me, to: $player }
      - on: [read, take]
        if: lesson <= 1
        do:
          - set: lesson = 1
          - tell: &one "{yellow}Lesson 1 of 9.{/} Begin by seeing where you are. Type `look`. (`stop tutorial` ends this at any time.)"

      # Reading repeats the lesson. Each & names a text, so that * can use it again below.
      - on: [read, take]
        if: lesson = 2
        do:
          tell: &two "{yellow}Lesson 2 of 9.{/} Nearly anything that is mentioned can be looked at. Try `look primer`."
      - on: [read, take]
        if: lesson = 3
        do:
          tell: &three >-
            {yellow}Lesson 3 of 9.{/} Your prompt shows your context: the last thing that you looked at. Names are
            looked for there first, so you can drill down. Try `look harbour`.
      - on: [read, take]
        if: lesson = 4
        do:
          tell: &four "{yellow}Lesson 4 of 9.{/} A dot goes inside, so you can take two steps at once. Try `look boat.cat`."
      - on: [read, take]
        if: lesson = 5
        do:
          tell: &five >-
            {yellow}Lesson 5 of 9.{/} There is no lighthouse in the cat. But when a name is not found, the search
            backs up a step at a time until it is. Try `look lighthouse`, and watch your prompt.
      - on: [read, take]
        if: lesson = 6
        do:
          tell: &six "{yellow}Lesson 6 of 9.{/} Brackets and commas name several things. Try `look boat.(sail,cat)`."
      - on: [read, take]
        if: lesson = 7
        do:
          tell: &seven >-
            {yellow}Lesson 7 of 9.{/} Such a name is called an ospec, and every command takes one. You will need
            something to practise on. There is one for everybody in the Taproom: `get backpack`.
      - on: [read, take]
        if: lesson = 8
        do: &eight
          if: { match: $player.backpack.pouch }
          open: [$player.backpack, $player.backpack.pouch]
          clone: { thing: /inn/coin, to: $player.backpack.pouch }
          move: { what: /inn/coin, to: $player.backpack.pouch }
          tell: >-
            {yellow}Lesson 8 of 9.{/} In your backpack is a pouch, and in the pouch is a coin. No need to unpack:
            `drop backpack.pouch.coin`.
          else:
            tell: >-
              {yellow}Lesson 8 of 9.{/} This needs the coin in the pouch, the pouch in the backpack, and the
              backpack in your hands. Arrange that with `get` and `put`, then `drop backpack.pouch.coin`.
      - on: [read, take]
        if: lesson = 9
        do:
          tell: &nine >-
            {yellow}Lesson 9 of 9.{/} You can also say what a thing is like, as in "lit torch" or "cheapest sword". To see
            the ospec behind such words, try `explain me.heaviest thing`.

      - { on: use, detail: pages, do: { tell: "The page turns back again. `read primer` shows your lesson." } }
      - on: drop
        do: { destroy: me, set: put-primer-down, tell: "The primer flaps back to the Taproom, keeping your place." }

      # Progress. Only the copy in the player's own hands counts, and working ahead skips a lesson or two.
      - on: drop
        thing: /inn/coin
        if: [&mine { match: $player.i.me }, lesson >= 1, { typed: "*.*" }]
        do: [{ set: lesson = 9 }, { tell: *nine }]
      - on: command
        verb: explain
        if: [*mine, lesson = 9]
        do:
          - clear: lesson
          - set: [put-primer-down, read-primer]
          - destroy: me
          - tell: |-
              {green}The primer snaps shut, satisfied, and flaps back to its place.{/} You can now name anything. `help ospec` has the rest.
              Pick your coin up again (`get coin`): you will want it. Then try `play board against computer`, or go north twice to the square, then west, and ask Miss Tarn what has become of the moon.
      - on: drop
        thing: /inn/coin
        if: [*mine, lesson = 8]
        do:
          - move: { what: $thing, to: $player }
          - tell: That works too, but the primer hands it back. It wants to see the dots.
          - *eight
      - on: command
        verb: [look, examine]
        if: [*mine, lesson >= 4, lesson <= 6, { typed: "*,*" }]
        continue: true
        do:
          - set: lesson = 7
          - { unless: { has: /inn/backpack }, tell: *seven }
      - on: command
        if: [*mine, lesson = 7, { has: /inn/backpack }]
        do: [{ set: lesson = 8 }, *eight]
      - on: look
        detail: harbour.lighthouse
        thing: /inn/primer
        if: [*mine, lesson = 5]
        do: [{ set: lesson = 6 }, { tell: *six }]
      - on: look
        detail: [harbour.boat.cat, harbour.boat.sail]
        thing: /inn/primer
        if: [*mine, lesson >= 1, lesson <= 4, { not: { typed: "*,*" } }]
        do: [{ set: lesson = 5 }, { tell: *five }]
      - on: command
        verb: look
        if: [*mine, lesson >= 1, lesson <= 3, { context: ["*primer.*", "*book.*"] }]
        do: [{ set: lesson = 4 }, { tell: *four }]
      - on: command
        verb: look
        if: [*mine, lesson >= 1, lesson <= 2, { context: ["*primer", "*book"] }]
        do: [{ set: lesson = 3 }, { tell: *three }]
      - on: command
        verb: look
        if: [*mine, lesson = 1]
        do: [{ set: lesson = 2 }, { tell: *two }]

      # Someone who has wandered off the page is shown the way back to it.
      - on: look
        thing: /inn/taproom
        detail: harbour
        if: [*mine, lesson = 3]
        do: { tell: "That is the real harbour. For the paper one, `look primer.harbour`." }
      - on: command
        verb: examine
        if: [*mine, lesson >= 2, lesson <= 3, { typed: ["*primer*", "*book*", "*harbour*"] }]
        do: { tell: "`examine` is for a quick glance. For this lesson, use `look`." }

# `hint` runs the steps of that name in every area. While the primer is in hand, the hint is the lesson.
steps:
  hint:
    - { if: [&studying { has: /inn/primer }, lesson = 1], tell: *one }
    - { if: [*studying, lesson = 2], tell: *two }
    - { if: [*studying, lesson = 3], tell: *three }
    - { if: [*studying, lesson = 4], tell: *four }
    - { if: [*studying, lesson = 5], tell: *five }
    - { if: [*studying, lesson = 6], tell: *six }
    - { if: [*studying, lesson = 7], tell: *seven }
    - { if: [*studying, lesson = 8], tell: "{yellow}Lesson 8 of 9.{/} With the coin in the pouch in your backpack, `drop backpack.pouch.coin`." }
    - { if: [*studying, lesson = 9], tell: *nine }
