# The second chapter. The ferry sails once a player has hung the moon.
title: The Isle of Gone
reset: 5m

help:
  gone:
    ids: [island, ferry, chapter]
    text: >-
      Slackwater gets what was lost. Gone gets what was thrown away, and it has not taken that well. Choose a class,
      buy a weapon, and talk to Mrs Bight. Your "journal" keeps your place, and "hint" says more than it does.
      Type "help kill" before you need it, and "help death" after.

# Each stage waits for a flag, so the clues can be found in any order and none has to be found twice.
quests:
  plot:
    title: The Plot
    done: "{green}You have found out what it was all about.{/}"
    reward: { experience: 1500, points: 1 }
    stages:
      warden:
        text: Report to the warden, in the hut east of the jetty.
        if: { any: [met-bight, found-plot] }
      footing:
        text: Get the hang of the place, as far as level 2. Mr Oakum has a job that would do it.
        if: level >= 2
      beginning:
        text: Find how the Plot began. Beginnings end up on the Heap, east of the dunes.
        if: found-page
        reward: { experience: 500 }
      motive:
        text: Learn who wrote the page. Somebody on the dunes sees everyone go by.
        if: knows-motive
        reward: { experience: 500 }
      evidence:
        text: Look down the back of the sofa, which is off the Oubliette.
        if: found-stub
        reward: { experience: 1000 }
      middle:
        text: Get the thread of the Plot, at the far end of the Oubliette. It will not want to let go.
        if: { any: [{ has: thread }, found-plot] }
      thread:
        text: Give the thread to Mrs Bight.
        if: found-plot
      twist:
        text: Have a quiet word with Mrs Bight.
        if: bight-owned-up
      end:
        text: Take her letter to Miss Tarn, at the Lost Property Office in Slackwater.
        if: tarn-claimed
      epilogue:
        text: Somebody on Gone is waiting to hear.
        if: told-bight

  roof:
    title: Mr Oakum's Roof
    giver: chandler
    stages:
      slates:
        text: Give Mr Oakum three crab shells. The crabs are on the shingle, north of the jetty, and are still using them.
        goal: deliver
        target: shell
        count: 3
        do: { set: discount = 20 }
    done: Mr Oakum goes up a ladder, and the dripping moves to somewhere less important. From now on he knocks a fifth off, for you.
    reward: { coins: 15, experience: 250, thing: oilskin }

  pennies:
    title: Small Change
    giver: warden
    goal: kill
    target: penny
    count: 3
    brief: Stop three rolling pennies, down the Oubliette. Mrs Bight also pays for what is left of them.
    done: For a moment, nothing at all turns up.
    reward: { experience: 300, thing: cordial }

steps:
  # The `hint` command runs these, once the Office has no more to say.
  hint:
    - if: reached-gone
      unless: { has: /inn/primer }
      call: island-hint
  island-hint:
    - if: own-corpses
      tell: "First things first: yours are in your corpse. `corpse` gives the way, and there you can `loot`. If it is dark, there are free candles at the Mouth of the Oubliette."
      else: [{ start-quest: plot }, { call: island-step }]
  # Just one of these conditions holds at a time.
  island-step:
    - if: { at-stage: plot.warden }
      tell: "The hut is east of the jetty. There, `talk to bight`."
    - if: { at-stage: plot.footing }
      call: outfit-step
    - if: { at-stage: plot.beginning }
      tell: "The Heap is two north of the jetty, and east. Look at the heap, and then at what that mentions, or just `search heap`. There is no need to fight."
    - if: { at-stage: plot.motive }
      tell: "On the dunes, two north of the jetty, `talk to intention`. It always says tomorrow. Ask when it said so last."
    - if: { at-stage: plot.evidence }
      tell: "The sofa is three north of the jetty, down and east. Take a light, and a broom from Mr Oakum: `sweep bunny`. Or fight it, and `search cushions`."
    - if: { at-stage: plot.middle }
      tell: "The Plot is two north of the Oubliette. Go rested, with a light and a cordial. `talk to plot` first, then `kill plot`, and `loot` its thread."
    - if: { at-stage: plot.thread }
      tell: "In the hut, east of the jetty, `give thread to bight`. If you have lost the thread, the Plot will have grown another."
    - if: { at-stage: plot.twist }
      tell: "`talk to bight`, and mention the pencil."
    - if: { at-stage: plot.end }
      tell: "Take the ferry south. West of the square, `give letter to tarn`, and see it through: `talk to tarn`. Mrs Bight has more copies."
    - if: { at-stage: plot.epilogue }
      tell: "Take the ferry from the quay, and `talk to bight`."
    - if: { quest-done: plot }
      tell: "The island has no more to ask. There is still a locker on the skerry, west of the shingle, for anyone with a coracle and no fear of albatrosses."
  outfit-step:
    - unless: class
      tell: "Things on Gone bite, so choose how to bite back. `class` lists the ways, and `class warrior` is the simplest."
    - if: class
      unless: [{ has: boathook }, { has: gaff }]
      tell: "You need a weapon. In the chandlery, west of the jetty, `buy boathook` and `wield boathook`. If you are short, fists will do for a crab, and Mr Oakum buys the shells."
    - if: [class, { any: [{ has: boathook }, { has: gaff }] }]
      tell: "`talk to oakum` about work. Then on the shingle, north of the jetty, `kill crab` and `loot`. You can `sleep` in the hut when you are hurt."
  advice:
    - { unless: class, reply: "Pick a `class`, for a start. Then `practice` in here, where I can wince." }
    - { if: class = warrior, reply: "Hit it, and `kick` it while you wait to hit it again. `practice kick` in here, where I can wince." }
    - { if: class = thief, reply: "Never start with `kill`. Wield something, and `backstab` it. `practice backstab` in here, not on me." }
    - { if: class = cleric, reply: "`cast cause wounds` at it and `cast cure light` at yourself, and try not to mix them up. `practice` in here." }
    - { if: class = mage, reply: "`cast magic missile` at it, every round. `practice magic missile` in here, away from the stove." }
    - reply: "`consider` a thing before you start on it, `flee` if you were wrong, and `sleep` it off."
  find-page:
    - tell: You ease out the bottom sheet. Forty feet of literature comes down by the thickness of one page. You could `read page`.
    - clone: page
    - set: found-page
  find-stub:
    - tell: You go in up to the shoulder. Past a comb, a biscuit and something that takes your hand and lets it go, there is {bold}a cloakroom stub{/}. You could `read stub`.
    - clone: stub
    - set: found-stub

rooms:
  ferry:
    title: Aboard the Afterthought
    description: The ferry leaves whenever you are on it. Slackwater quay lies south, and a low grey island north.
    peaceful: true
    exits: { north: jetty, south: /town/quay }
    details:
      island: It looks as if it had been swept under something.
      quay: From here it seems to be waving.
      ferryman: { ids: [ferry], description: "He rows facing forwards, having seen enough of where he has been." }

  jetty:
    title: The Jetty
    description: A notice is nailed to the last sound plank. The chandlery is west, a hut east, and shingle runs away to the north.
    terrain: city
    peaceful: true
    exits: { north: shingle, east: hut, south: ferry, west: chandlery }
    details:
      notice:
        ids: [plank]
        description: &notice THIS IS GONE. WHAT IS HERE WAS THROWN AWAY, AND KNOWS IT. BOUNTIES PAID AT THE HUT.
        text: *notice
      sea: { ids: [water, tide], description: "It brings things, puts them down, and leaves without meeting anyone's eye." }
    rules:
      - on: enter
        once: reached-gone
        continue: true
        do:
          - count: coins + 30
          - tell: The ferryman refunds the fare that you did not pay, which is 30 coins. Things here bite. Try `class`, then `list` in the chandlery, and `help gone`.
      - { on: [enter, login], once: began-plot, do: { start-quest: plot } }

  chandlery:
    title: The Chandlery
    description: Everything has been mended at least once, except the roof. A strongbox by the door serves as the bank.
    descriptions:
      - if: { quest-done: roof }
        text: Everything has been mended at least once, and the roof has claws. A strongbox by the door serves as the bank.
    peaceful: true
    bank: true
    exits: { east: jetty }
    details:
      strongbox: { ids: [bank, box], description: "You could deposit coins in it, and withdraw them." }
      roof:
        ids: [hole, holes, ceiling]
        description: Three holes, each about the size of a crab.
        descriptions: [{ if: { quest-done: roof }, text: The rain runs off it sideways. }]
    contents: [chandler]

  hut:
    title: The Warden's Hut
    description: A stove, a ledger and a bunk. The walls are hung with things that used to be trouble, and the floor is deep in pencil shavings.
    peaceful: true
    exits: { west: jetty }
    details:
      ledger:
        description: It lists the bounties, in a square pencil hand that presses too hard. You could read it.
        text: Bad pennies, 15 coins each. The Plot, if anyone can find it, 200.
      stove: It is the only thing on the island that anybody wants.
      walls: { ids: [wall, trouble, things], description: "A stuffed grudge, two hatchets (dug up), and a calendar with every New Year's Day ringed." }
      calendar: It is a long way behind. So is whatever the rings were for.
      shavings: { ids: [floor, pencil], description: That is a great deal of pencil for one ledger. }
      window: It faces Slackwater. The sill is worn into two hollows.
    contents: [warden, bunk]

  shingle:
    title: The Shingle
    description: The stones are all the ones that would not skim. Dunes rise to the north, and a lagoon lies west.
    terrain: field
    descriptions:
      - if: told-bight
        text: The stones are all the ones that would not skim. Dunes rise to the north, a lagoon lies west, and your bothy is east.
    exits: { north: dunes, south: jetty, west: lagoon, east: { to: /bothy/bothy, hidden: true, aliases: [in, bothy] } }
    details:
      stones: { ids: [stone, shingle], description: Each went plop. They have had time to think about it. }
      dunes: They are running a little slow.
      lagoon: You would need a boat. Mr Oakum has most of one.
    contents: [{ thing: crab, count: 3 }]
    rules:
      - { on: use, verb: skim, detail: stones, do: { tell: Plop. It was always going to be plop. } }

  lagoon:
    title: The Lagoon
    description: The water is flat, and deep in wishes that were taken back. A skerry shows to the west, with something large and white sitting on it.
    terrain: deep-water
    exits:
      east: shingle
      west: { to: skerry, description: "An albatross, looking for a neck. It would be too much for anyone under level 6." }
    details:
      wishes: { ids: [water], description: "Ponies, mostly." }
      albatross: { ids: [skerry, something], description: It is looking for a neck. It would be too much for anyone under level 6. }
    rules:
      - on: enter
        if: level < 6
        do: { tell: "{red}The albatross on the skerry attacks whoever lands, and would kill you as you are.{/}" }

  skerry:
    title: The Skerry
    description: One rock, one locker, and a very good view of being alone.
    terrain: field
    exits: { east: lagoon }
    details:
      rock: White, though it did not start that way.
      view: It goes all the way round.
    contents: [albatross, { thing: locker, contents: [hoard, wand] }]

  dunes:
    title: The Dunes
    description: The sand has come from hourglasses, and is in no hurry now. A road has been begun. A heap looms east, and a hole gapes north.
    terrain: hills
    exits: { north: mouth, east: heap, south: shingle }
    details:
      sand: { ids: [dunes], description: "Three minutes, over and over, as far as you can see." }
      road:
        ids: [slab, paving]
        description: One slab, beautifully laid. It points downwards.
        descriptions: [{ if: told-bight, text: Two slabs. The second points at the ferry. }]
      hole: It is the way to the Oubliette.
    contents: [intention, { thing: resolution, count: 2 }]

  heap:
    title: The Heap
    description: First drafts, to a height of forty feet.
    descriptions: [{ if: told-bight, text: "First drafts, lying flat for some way in all directions. They look rested." }]
    terrain: hills
    exits: { west: dunes }
    details:
      # A puzzle made of details: each step mentions the next.
      heap:
        ids: [pile, paper, pages]
        description: They are all the same letter. The top ones run to sixty pages, and they get shorter and older towards the bottom.
        details:
          top: It has reached "Furthermore", and has not yet said what it is about.
          bottom:
            description: Pressed as hard as slate. One corner of the very first sheet sticks out.
            details: { corner: { ids: [sheet], description: "Yellow, and just big enough to pull." } }
    contents: [{ thing: draft, count: 2 }, { thing: hat, limit: 20 }]
    rules:
      - on: [search, use, take]
        detail: [heap, heap.bottom, heap.bottom.corner]
        unless: [{ has: page }, bight-owned-up]
        do: { call: find-page }
      - { on: search, unless: [{ has: page }, bight-owned-up], do: { call: find-page } }

  mouth:
    title: The Mouth of the Oubliette
    description: Steps go down into the dark. Over them somebody began to carve a warning, and forgot what it was. Mrs Bight has finished it in pencil.
    exits: { south: dunes, down: oubliette }
    details:
      warning:
        ids: [carving, pencil]
        description: &warning BEWARE OF THE, says the stone. Then, in pencil, "dust bunny. It sleeps if let. Use a broom. And CONSIDER things before you hit them."
        text: *warning
      steps: You count them, and it goes straight out of your head.
    # A light that costs nothing, for whoever has left their torch in their corpse.
    contents: [candle]

  oubliette:
    title: The Oubliette
    description: It is round, damp, and on the tip of your tongue. A passage goes north, and from the east comes a large, soft snore.
    dark: true
    exits:
      north: drawer
      east: { to: sofa, description: The walls turn to upholstery. Something in there is asleep. }
      up: mouth
    details:
      walls: { ids: [wall, names], description: "Scratched all over with names, such as Thingummy and That Man From The Wedding." }
      snore: It has fluff in it.
    contents: [{ thing: penny, count: 2 }]

  sofa:
    title: Down the Back of the Sofa
    description: The cushions are soft, and slope together. Crumbs the size of bollards lie about.
    dark: true
    exits: { west: oubliette }
    details:
      cushions: { ids: [cushion, sofa, walls, gap], description: "They meet in a gap, which would repay a search." }
      crumbs: { ids: [crumb], description: Toast. You could moor to them. }
    contents: [penny, bunny]
    rules:
      - on: search
        unless: [{ has: stub }, bight-owned-up]
        do: &rummage
          - if: [{ match: here.bunny }, not swept-bunny]
            tell: The dust bunny is asleep across the gap. You could `sweep bunny`, with a broom from Mr Oakum. Or there is violence, but `consider bunny` first.
            else: { call: find-stub }
      - { on: use, verb: sweep, do: { tell: "Start with the worst of it: `sweep bunny`." } }
      - { on: search, detail: cushions, unless: [{ has: stub }, bight-owned-up], do: *rummage }

  drawer:
    title: The Bottom Drawer
    description: The clutter here was all going to come in useful. To the north, something is going round in circles.
    dark: true
    exits: { north: middle, south: oubliette }
    details:
      clutter: { ids: [drawer], description: "String, half a hinge, the key to a previous house, and one very small knitted boot." }
      boot: It has never been worn. It has been taken out and looked at a good deal.
      string: Too short to keep. Kept.
    contents: [penny, cordial]
    rules:
      - { on: take, detail: boot, refuse: Somebody knows exactly where that is. You leave it. }

  middle:
    title: The Middle of Nowhere
    description: There is no telling how you got here, or what any of it was for.
    dark: true
    exits: { south: drawer }
    details:
      nowhere: { ids: [middle], description: It is about the same in every direction. }
    contents: [plot]

things:
  bunk: { extends: /inn/furniture, name: a bunk, seat: true, description: You could rest on it. Or sleep. }
  locker: { extends: /inn/furniture, name: a locker, container: { open: false }, description: It says D. JONES. }

  chandler:
    name: Mr Oakum
    ids: [mr oakum, oakum, chandler, man]
    presence: Mr Oakum is splicing something to something else.
    description: He has never thrown anything away, and feels it gives him standing here.
    living: true
    accepts: [shell]
    shop:
      sells: [torch, boathook, gaff, oilskin, cordial, coracle, broom]
      buys: [salvage, arms]
      sells-at: 1 - discount / 100
      # He pays less for each shell that he has already, and gets over a glut in time.
      stock: { shell: 0 }
      prices: { shell: "max(4, 14 - stock)" }
      recovers: 20m
    conversation:
      start: { reply: Mind the drip. What can I do you for?, goto: menu }
      menu:
        choices:
          - text: Have you any work?
            unless: [{ on-quest: roof }, { quest-done: roof }]
            reply: Three holes in my roof, and three crabs on the shingle with slates on their backs. You see where I'm going. There's an oilskin in it.
            choices:
              - { text: I'll fetch them., do: { start-quest: roof } }
              - { text: I prefer the drip., reply: It grows on you., goto: menu }
          - text: What should I buy?
            reply: A boathook, and `wield` it. A torch for below. And a new broom, if you're going near the sofa. It's all in the `list`.
            goto: menu
          - text: Who buys all the pencils?
            if: found-page
            reply: I couldn't betray a customer. Not with her just across the jetty.
            goto: menu
          - { text: Just looking., reply: That's how I got most of it. }
    topics:
      roof: { ids: [work, job, quest, drip, shell, crab], do: { converse: start } }
      broom: { ids: [bunny, sofa], reply: Sweeps clean. It's had nine heads and four handles and it's still new. }
      bight: { ids: [warden], reply: Forty years she's been here. Came for the afternoon. }
      default: Type "list" and I'll show you. I buy salvage, and don't ask what it was.
    rules:
      - { on: receive, unless: { on-quest: roof }, refuse: '"I don''t take charity," says Mr Oakum. "Sell it to me, or ask about my roof."' }

  warden:
    name: Mrs Bight
    ids: [mrs bight, bight, warden, woman]
    presence: Mrs Bight, the warden, is sharpening a pencil with a cutlass.
    description: She was thrown out of somewhere herself, and has never looked back. Her spectacles are on a chain.
    descriptions: [{ if: told-bight, text: She has brushed her coat. It is not Sunday for days. }]
    details:
      pencil: It is down to the last inch. So were all the others.
      spectacles: { ids: [glasses, chain], description: You have seen that arrangement somewhere before. }
      cutlass: It has not been used in anger since the pencil before last.
    living: true
    trainer: true
    accepts: [bad-penny, thread]
    conversation:
      start:
        do: { start-quest: plot }
        goto: [news, waiting, uneasy, first, again]
      first:
        once: met-bight
        reply: Another one. Well, you weren't thrown, so you'll have come to be useful. This island has lost the Plot, and nothing here can finish until it's found.
        goto: menu
      again: { reply: Well?, goto: menu }
      menu:
        choices:
          - text: What plot?
            unless: found-plot
            reply: If I knew that it wouldn't be lost. It's gone to ground under the Oubliette, and thickened. Just fetch me its thread. There's no call to go reading anything.
            goto: menu
          - text: Is there any other work?
            unless: [{ on-quest: pennies }, { quest-done: pennies }]
            reply: Bad pennies, down the Oubliette. They always turn up. Turn three down.
            do: { start-quest: pennies }
            goto: menu
          - { text: How do I stay alive?, do: { call: advice }, goto: menu }
          - text: Do you know this handwriting?
            if: found-page
            unless: found-plot
            reply: No.
            do: { tell: The point of her pencil snaps. }
            goto: menu
          - { text: How was Sunday?, if: told-bight, reply: She has labelled my cup., goto: menu }
          - { text: Good day., reply: It's been known. }
      uneasy:
        if: { at-stage: plot.twist }
        do: { tell: Mrs Bight has wound the thread round her fingers. The other end is tied to her own sleeve. }
        reply: Well? You've a face like a last chapter.
        goto: accuse
      accuse:
        choices:
          - { text: It was Mr Oakum., reply: Oakum has never put anything down in his life., goto: accuse }
          - { text: It was the Heron., reply: It usually is. Not this time., goto: accuse }
          - text: The page is in pencil, Mrs Bight.
            do:
              - tell: She lays down the cutlass.
              - reply: >-
                  I put her on the counter while I looked for my purse. When I turned round she'd been filed. They said
                  I could have her back with the ticket, and I'd sat on the sofa by then. So I made a scene, and they
                  threw me out. And you know where that gets you.
            choices:
              - { text: She has never lost a thing., reply: No. Well. She wouldn't have got that from me., goto: letter }
              - { text: You could have written., reply: You've seen the Heap., goto: letter }
      letter:
        reply: It's finding how to go on, after the first line. Forty years I've been stuck there.
        choices:
          - { text: Explain everything., reply: That's the top of the Heap. Sixty pages., goto: stuck }
          - { text: Blame the sofa., reply: About nine feet up., goto: stuck }
          - &enough
            text: The first line is enough.
            do:
              - tell: She looks at you for some time. Then she copies out one line, pins the stub to it, and puts the pencil in the stove.
              - { destroy: [$player./gone/page, $player./gone/stub], clone: letter }
              - reply: Miss Tarn, at the Office. Go on, before I add anything.
              - set: bight-owned-up
      stuck:
        choices: [*enough, { text: Let me think., reply: That's how it starts. }]
      waiting:
        if: [bight-owned-up, not tarn-claimed]
        do:
          - if: { has: letter }
            reply: You've still got it. I can hear it not being delivered.
            else: { reply: Lost it? It's a family failing. Here's another., clone: letter }
      news:
        if: [tarn-claimed, not told-bight]
        do: { tell: Mrs Bight is looking hard at the stove. }
        reply: You needn't soften it.
        choices:
          - { text: Sunday at four. Bring nothing; she has it all., goto: ending }
          - { text: She used the good stamp., goto: ending }
      ending:
        do:
          - tell: >-
              You tell her the rest. Mrs Bight says that it is the stove, it has always smoked. Outside there is a long,
              soft slither, as forty feet of first drafts lie down at last, and from the dunes comes the clink of a
              second paving slab.
          - reply: Four o'clock. I shall want a hat, and I've given you mine. No, keep it. And have the bothy, east of the shingle. Everyone should have somewhere to put things down.
          - reveal: { exit: east, of: shingle }
          - set: told-bight
    topics:
      work:
        ids: [bounty, bounties, penny, pennies, job]
        reply: Bad pennies, down the Oubliette. Fifteen coins for each you give me, and they always turn up again. Start on crabs, and take a light.
      plot: { ids: [quest, hint, thread, page, letter, stub, ticket, baby, pencil], do: { converse: start } }
      training: { ids: [practice, skills, class], do: { call: advice } }
      bunny: { ids: [sofa, dust, broom], reply: "Leave it lie, or sweep it. I don't go in there myself." }
      island: { ids: [gone, here, place], reply: "Lost is an accident. Gone, somebody meant it." }
      oakum: { hidden: true, reply: He has a jar marked Bits Off Jars. }
      daughter: { hidden: true, ids: [tarn], if: bight-owned-up, reply: Is she eating? }
      tarn: { hidden: true, ids: [slackwater, office, registrar], reply: "I hear it's very well run. I hear she's tall." }
      herself: { hidden: true, ids: [bight, you, yourself], reply: "Sixty-four, and that's all you're getting." }
      default: That's not in the ledger. Talk to me properly, or ask about work.
    rules:
      - on: receive
        thing: bad-penny
        do: { destroy: $thing, count: [coins + 15, pennies], reply: "That's {flag pennies} from you. Fifteen coins. It'll be back." }
      - on: receive
        thing: thread
        do:
          - destroy: $thing
          - count: [coins + 200, world.plots]
          - reply: So that's what it was all about. Two hundred coins. They'll have lost it again by teatime.
          - unless: found-plot
            set: found-plot
            count: experience + 1000
            clone: sou-wester
            tell: "She puts her own hat in your hands, and does not look at you. {green}You have found the Plot.{/}"
          - start-quest: plot
      - { on: show, thing: [page, stub], do: { converse: start } }

  intention:
    name: a good intention
    ids: [good intention, intention]
    presence: A good intention is leaning on a shovel.
    description: Pink, willing, and just about to start.
    living: true
    accepts: false
    conversation:
      start: { goto: [told, hello] }
      told: { if: knows-motive, reply: That's one thing done. I shall have to sit down. }
      hello: { reply: Lovely to see you! I've been meaning to., goto: menu }
      menu:
        choices:
          - { text: Where does the road go?, reply: "Somewhere warm, I'm told. There are a lot of us on it.", goto: menu }
          - text: Who wrote this page?
            if: found-page
            reply: Oh, I know all about that, and I'm going to tell you. Tomorrow, first thing.
            goto: tomorrow
          - { text: I must be going., reply: We must do this properly some time. }
      tomorrow:
        choices:
          - { text: Tell me now., reply: Absolutely. Tomorrow., goto: tomorrow }
          - { text: When did you last say that?, once: asked-when, reply: Yesterday. I'm very regular., goto: tomorrow }
          - text: Then this is tomorrow.
            if: asked-when
            do:
              - tell: The good intention counts on its fingers, and goes pale.
              - reply: >-
                  So it is. Well, she comes by every New Year in a big hat, and says this time she'll go over and claim it.
                  Those are her resolutions, there. But they won't give it up without the ticket, and the ticket went
                  where everything goes. Down the back of the sofa.
              - set: knows-motive
          - { text: Tomorrow will do., reply: You won't regret it. }

  torch: { name: a torch, description: Tar on a stick., cost: 4, wieldable: true, slot: light, light: { burns: 20m } }
  candle: { name: a candle end, ids: [candle, candle end], description: It was burnt at both. This is the middle., personal: true, wieldable: true, slot: light, light: { burns: 5m } }
  boathook: { name: a boathook, description: Blunt but sincere., cost: 20, category: arms, wieldable: true, slot: wield, weapon: { damage: 1d8, verb: thump } }
  gaff: { name: a gaff, description: The sharp kind., cost: 150, category: arms, wieldable: true, slot: wield, weapon: { damage: 2d6, verb: jab } }
  broom:
    name: a new broom
    description: It is longing to sweep something.
    cost: 10
    category: arms
    rules:
      - { on: use, verb: sweep, unless: { match: $other }, do: &sweep-what { tell: "It quivers. Say what to sweep, such as a dust bunny." } }
      - { on: use, unless: { match: $other }, do: *sweep-what }
  oilskin: { name: an oilskin, description: It stands up by itself., cost: 30, category: arms, wearable: true, slot: body, bonuses: { armour: 2 } }
  hat: { name: an old hat, description: Everyone has heard it before., cost: 16, category: arms, wearable: true, slot: head, bonuses: { armour: 1 } }
  sou-wester: { name: a sou'wester, ids: [sou'wester, souwester, hat], description: Mrs Bight's own. It is a big hat., wearable: true, slot: head, personal: true, bonuses: { armour: 3, hp: 10 } }
  cordial: { name: a cordial, description: For what ails you., cost: 25, drinkable: It tastes of being tucked in., magic: { spells: cure serious, level: 8 } }
  coracle: { name: a coracle, description: Light enough to carry. It would cross the lagoon., cost: 250, weight: 8, boat: true }
  wand: { name: a driftwood wand, description: It points at trouble., cost: 120, category: arms, wieldable: true, slot: hold, magic: { kind: wand, spells: burning hands, level: 5, charges: 4 } }
  hoard: { name: a heap of sunken coins, ids: [coins, heap], description: Still wet., coins: 90 }
  shell: { name: a crab shell, description: Vacant., cost: 12, category: salvage }
  nib: { name: a bent nib, description: It was leant on., cost: 30, category: salvage }
  bad-penny: { name: a bad penny, description: It is lying still for now. Mrs Bight pays for these. }
  thread: { name: the thread of the Plot, ids: [thread], description: "Navy wool, and it all hangs together. Mrs Bight will want it." }
  page:
    name: a first page
    description: One line, in a square pencil hand that presses too hard.
    text: My dear, I only put you down for a moment.
    personal: true
  stub:
    name: a cloakroom stub
    ids: [stub, cloakroom stub, ticket]
    description: Pink, and forty years old.
    text: No. 2. ONE INFANT (EXACT). Present at the Lost Property Office.
    personal: true
  letter:
    name: a short letter
    description: It is addressed to Miss Tarn, and has a pink stub pinned to it.
    text: My dear, I only put you down for a moment. Mother.
    personal: true

  crab:
    name: a crab
    description: It was thrown back, and has brooded.
    living: true
    stats: { level: 1, hp: 9, damage: 1d3, verb: pinch, experience: 90 }
    coins: 2
    contents: [shell]
    topics: { default: { do: { tell: The crab approaches the question sideways. } } }
  resolution:
    name: a broken resolution
    description: It was going to be so different this year. It still has sharp edges.
    living: true
    stats: { level: 2, hp: 18, damage: 1d4, verb: nag, experience: 180 }
    temper: cowardly
    coins: 6
    topics: { default: "This year I shall go over there and say something. This year. This year." }
  draft:
    name: a first draft
    description: Rough, and far too long. They stick together, so whoever fights one fights both.
    living: true
    stats: { level: 3, hp: 26, damage: 1d5, verb: cut, experience: 320 }
    temper: helpful
    contents: [nib]
    rules:
      - { on: [search, read], do: { tell: "It is one of the later ones. The first will be at the bottom, so `search heap`." } }
    topics: { default: "Dear Madam. No. Dear Miss. No. To whom it may. No. Oh, search the heap, it was better the first time." }
  penny:
    name: a rolling penny
    plural: rolling pennies
    description: It has turned up.
    living: true
    stats: { level: 2, hp: 16, damage: 1d4, verb: ding, experience: 200 }
    temper: vengeful
    contents: [bad-penny]
  bunny:
    name: a dust bunny
    presence: A dust bunny the size of a haystack is asleep against the cushions.
    description: It has been growing since the sofa was new. It would be a hard fight, and an easy sweep.
    living: true
    stats: { level: 4, hp: 38, damage: 1d6, verb: smother, experience: 600 }
    coins: 35
    topics: { default: { do: { tell: The dust bunny turns over. So does the air. } } }
    rules:
      - { on: use, verb: [sweep, dust, brush], unless: { has: broom }, do: { tell: With what? Mr Oakum sells brooms. } }
      - on: use
        verb: [sweep, dust, brush]
        do: &sweep
          - tell: The new broom sweeps clean. The dust bunny rolls a yard to the left, still snoring, and leaves a gap between the cushions.
          - set: swept-bunny
          - { unless: [{ has: stub }, bight-owned-up], call: find-stub }
      - { on: use, thing: broom, other: bunny, do: *sweep }
  albatross:
    name: an albatross
    description: Somebody got it off their neck at last.
    living: true
    stats: { level: 6, hp: 70, damage: 2d4, verb: peck }
    temper: aggressive
  plot:
    name: the Plot
    presence: The Plot is here, thickening.
    description: It has a beginning, three middles and a great many loose ends. You could talk to it, and look for the hole.
    living: true
    stats: { level: 4, hp: 66, damage: 1d8, verb: twist, experience: 1500 }
    casts: [faerie fire]
    coins: 60
    contents: [thread]
    conversation:
      start:
        reply: Meanwhile! Unbeknownst to you! Little did you know!
        choices:
          - { text: What are you about?, reply: "A duke. Twins. A duke who is twins. It's too soon to say." }
          - text: You are about a lost ticket, and that is all.
            if: [found-stub, not me.fighting]
            once: found-plot-hole
            reply: There's a shipwreck in chapter nine!
            do:
              - tell: But it has sagged in all three middles, and you can see daylight through the hole. It will not take so much killing now.
              - set: me.hp = me.hp * 2 / 3
          - { text: I'll come back when you're finished., reply: To be continued! }
    rules:
      - on: round
        if: { chance: 20% }
        do:
          one-of:
            - say: It was all a dream!
            - say: But I am your uncle!
            - say: Suddenly, nine years earlier!
