# The quest begins here. Its progress is in each player's own flags, so no one can undo another's.
title: The Lost Property Office
peaceful: true
reset: 10m

help:
  hint:
    ids: [hints, stuck, moon, what]
    text: >-
      The quest is to hang a new moon. It starts with Miss Tarn: from the Taproom go north, north and west.
      Type "{cyan}hint{/}" at any time for your next step. The form that she gives you tells it too.

steps:
  # The `hint` command runs these. The primer and the island have their own.
  hint:
    - unless: [{ has: /inn/primer }, reached-gone]
      call: quest-hint
  quest-hint:
    - if: { any: [{ has: form }, claimed, found-key, knows-buoy, hung-moon] }
      call: next-step
      else:
        tell: Slackwater needs a new moon. From the Taproom go north, north and west, and `ask tarn about moon`.
  # Just one of these conditions holds at a time. The form and Miss Tarn give the same hints.
  next-step:
    - if: moon-rising
      tell: The moon is on its way up. Give it a moment.
    - if: [hung-moon, not moon-rising]
      tell: "Closed, with thanks. There is a moonbeam at the top of the lighthouse, should you care to see your work, and the tide has brought a ferry to the quay."
    - if: [loaded, not hung-moon]
      tell: "The moon is in the cradle, at the top of the lighthouse. `pull lever`."
    - if: [claimed, not loaded, not hung-moon, { has: /light/moon }]
      tell: "Lighthouse: due north over the flats. Ring the bell, climb to the top, and `put moon in cradle`."
    - if: [claimed, beat-heron]
      unless: [{ has: /light/moon }, loaded, hung-moon]
      tell: "You have beaten the Heron. `ask heron about moon`, firmly."
    - if: [claimed, fed-heron, not beat-heron]
      unless: [{ has: /light/moon }, loaded, hung-moon]
      tell: "Beat the Heron: `play tray against heron`. Make two threats at once, and `rematch` until it works."
    - if: [claimed, not fed-heron]
      unless: [{ has: /light/moon }, loaded, hung-moon]
      tell: "The Heron is three rooms east of the Taproom, and plays only when fed. Big Agnes, in the market, gives a herring for a coin."
    - if: [not claimed, { has: /flats/ticket }]
      tell: "You have the ticket. Open whatever it is in, bring it to the Office, and `give ticket to tarn`."
    - if: [not claimed, found-key]
      unless: { has: /flats/ticket }
      tell: "The wreck is west and north of the flats. Unlock the chest in its cabin, and look inside what is inside. If you have lost the ticket, drop the tin and take another."
    - if: [not claimed, not found-key, knows-buoy]
      unless: { has: /flats/ticket }
      tell: "Wear waders, from the boathouse. The buoys are east of the flats: `search red buoy`."
    - unless: [claimed, found-key, knows-buoy, { has: /flats/ticket }]
      tell: "The Captain left a reminder in the chapel window, east of the market. Look at the window, then at what is in it, then at what is in that."

rooms:
  counter:
    title: The Lost Property Office
    description: Pigeonholes rise into the dark behind a mahogany counter. On it lies a ledger as thick as a mattress.
    exits: { east: { to: /town/square, aliases: [out, door] }, west: umbrellas }
    details:
      pigeonholes:
        { ids: [pigeonhole, dark], description: "Keys, teeth, keys, a tuba, keys. One holds a pigeon." }
      pigeon: It is glad to have been filed correctly.
      tuba: Left on a bus. They always are.
      counter: Worn into two hollows by the elbows of people describing things.
      ledger:
        ids: [book]
        description: It is open at today, and you could read it upside down.
        text: Gloves, 412. Plots, 3. Nerve, 1. Traveller, 1 (damp; at the counter; reading this).
    contents: [registrar]
    rules:
      - { on: take, detail: ledger, refuse: Miss Tarn lays one finger on it. It would be easier to lift the building. }
      - { on: open, detail: ledger, refuse: "It is open already, at today. Try `read ledger`." }
      - on: put
        detail: [counter, pigeonholes]
        refuse: '"If it is for me, give it to me," says Miss Tarn. "Anything left lying there gets filed."'
      - on: enter
        unless: claimed
        once: met-tarn
        do:
          {
            tell: '"If you have come about the moon," says Miss Tarn, without looking up, "ask." Try `ask tarn about moon`.',
          }

  umbrellas:
    title: The Hall of Umbrellas
    description: They hang from the rafters in their thousands, like bats. Now and then one drips.
    exits: { north: intangibles, east: counter }
    details:
      rafters: { ids: [umbrellas, bats], description: "Black, black, black, black, one with ducks, black." }
      clerk:
        { ids: [junior clerk, perkins], description: A pair of shoes shows among the umbrellas. They blush. }
      ducks: The others do not speak to it.
    contents: [umbrella]

  intangibles:
    title: Intangibles
    description: Jars line the shelves, each with a neat label. At the end is a large round gap.
    exits: { south: umbrellas }
    details:
      shelves: { ids: [shelf], description: They sag under the weight of nothing much. }
      jars:
        ids: [jar, label, labels]
        description: The nearest hold a temper, a thread and a train.
        details:
          temper: Small, red, and hammering on the glass.
          thread: Of an argument. It was going to be a good point, too.
          train: Of thought. It goes round and round, and there was something else about it.
      gap: MOONS (SPARE), says the shelf. In the dust are a grey feather and a long, three-toed footprint.
      feather: { ids: [footprint, dust], description: It smells faintly of goldfish. }

things:
  umbrella:
    name: an umbrella
    description: You will only leave it somewhere.
    wieldable: true
    personal: true
    container: { open: false, capacity: 0 }
    rules:
      - { on: open, do: { tell: It starts to rain underneath it. } }

  form:
    name: a claim form
    ids: [form, claim, claim form, hint]
    description: Form 28 (Heavenly Bodies). Miss Tarn's notes in the margin keep changing.
    details: { notes: { ids: [margin], description: Read the form to see the latest. } }
    text: "In the margin, in Miss Tarn's hand:"
    personal: true
    rules:
      # Naming a verb is all that it takes to add it to the world.
      - on: use
        verb: [sign, fill, complete, write]
        do: { tell: "Miss Tarn has filled it in for you, signature and all. For her notes, `read form`." }
      - on: read
        do: { call: next-step }

  registrar:
    name: Miss Tarn
    ids: [miss tarn, tarn, registrar, clerk, woman]
    presence: Miss Tarn, the Registrar, is stamping things.
    description: Thin, exact, and the only person in Slackwater who has never lost anything. Her spectacles are on a chain, and the chain is on a chain.
    details:
      spectacles: { ids: [glasses, chain], description: They are going nowhere. }
      feather: If she has one, it has been filed under H.
      stamp: It says FOUND. She has another that says OH DEAR.
    living: true
    accepts: [/flats/ticket, /gone/letter]
    # The end of the second chapter. At any other time its first line does not hold, so her topics answer.
    conversation:
      claim:
        if: [tarn-has-letter, not tarn-claimed]
        reply: This ticket is forty years old. There will be a storage charge. Is the claimant in good health?
        choices:
          - text: She sharpens pencils with a cutlass.
            reply: So do I, when no one is here. I had wondered.
            goto: stamp
          - text: She has kept one small boot.
            do: { tell: "Miss Tarn opens a drawer, looks at the other one, and shuts it again." }
            goto: stamp
      stamp:
        do: { tell: "She has a stamp in each hand. One says FOUND, and the other OH DEAR." }
        reply: I find that I cannot read them. It is these spectacles. Which is the usual one?
        choices:
          - { text: Found., goto: found }
          - { text: Oh dear., reply: "Yes. That too.", goto: found }
      found:
        do:
          - tell: She turns to the very first page of the ledger, and brings the stamp down so that every umbrella in the building opens.
          - reply: Tell her Sunday, at four. She is not to bring anything. I have it all.
          - set: tarn-claimed
    topics:
      hung:
        hidden: true
        ids: [moon, tide, sea, spare]
        if: hung-moon
        reply: Hung, and very nearly straight. I have closed the file.
      moon:
        ids: [quest, work, job, tide, sea, spare]
        unless: claimed
        do:
          - reply: >-
              It wore out. They do. Somebody must carry a spare to the lighthouse and hang it, or we shall have no
              tide; and I cannot release a spare without the ticket.
          - reply: >-
              Captain Orrery had the ticket. He locked it in his sea chest, hid the key, and died, in that order.
              I should start at the chapel, east of the market.
          - unless: { has: form }
            tell: She hands you a claim form. Whenever you are stuck, `read form`.
            clone: form
      spare:
        hidden: true
        ids: [moon]
        if: [{ has: /light/moon }, not hung-moon]
        reply: You have it! Forgive me, I raised my voice. North over the flats to the lighthouse, and ring the bell.
      clerk:
        {
          hidden: true,
          ids: [junior],
          reply: "Perkins. He is among the umbrellas, thinking about what he has done.",
        }
      hint:
        ids: [help, next, moon, quest, form, claim, stuck]
        do: { call: next-step }
      captain:
        ids: [orrery, chest, key, chapel, window, wreck]
        reply: The Captain was a forgetful man. He had his reminders done in stained glass, in the chapel east of the market. Look closely, and then more closely.
      ticket: Pink, numbered, and in the Captain's chest, aboard his wreck on the flats. Give it to me when you have it.
      heron:
        ids: [feather, gap]
        if: claimed
        reply: He is in the conservatory at the inn. The junior clerk is now in charge of umbrellas.
      lighthouse:
        ids: [flats, keeper, waders, mud]
        reply: North from the quay, in waders. Mr Ombler keeps it. Ring loudly.
      office:
        {
          ids: [property, lost, slackwater, ledger],
          reply: Everything comes to us in the end. We are a little behind.,
        }
      feather:
        {
          hidden: true,
          ids: [heron, gap],
          reply: "A feather? On my shelves? I shall look into it when I have a ticket.",
        }
      mother: { hidden: true, ids: [herself, tarn, you, yourself, bight, sunday], if: tarn-claimed, reply: "I have been claimed. It is most irregular, and I have bought a cake." }
      herself:
        {
          hidden: true,
          ids: [tarn, you, yourself, spectacles],
          reply: I was handed in as a baby and never claimed. It has worked out very well.,
        }
      cat: { hidden: true, reply: "We have filed it eleven times." }
      default: That has not been handed in.
    rules:
      - on: receive
        thing: /gone/letter
        do:
          - destroy: $thing
          - set: tarn-has-letter
          - tell: Miss Tarn reads the letter, which does not take long. She reads it eleven more times. She checks the number on the stub against a label sewn inside her collar.
          - converse: claim
      - on: receive
        thing: /flats/ticket
        if: claimed
        refuse: '"One claim each," says Miss Tarn.'
      - on: receive
        do:
          - destroy: $thing
          - set: claimed
          - clone: form
          - tell: Miss Tarn stamps your claim, goes away among the shelves, and comes back with a grey feather.
          - reply: >-
              It appears that the junior clerk has been playing games with the Heron. You will have to win it back.
              He is at the inn, as far east as it goes. Take him a herring.
      - on: show
        thing: /flats/ticket
        do: { reply: "That is the one. Give it here, please." }
      - on: show
        thing: /light/moon
        do: { reply: "Mind the edges. The lighthouse, please." }
