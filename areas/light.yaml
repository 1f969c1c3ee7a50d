title: The Lighthouse
peaceful: true

steps:
  loaded:
    - set: loaded
    - tell: The moon sinks deep into the velvet, and the catapult creaks. Now `pull lever`.
  launch:
    - clear: loaded
    - unless: hung-moon
      count: world.moons
    - set: hung-moon
    - set: moon-rising
    - tell-others: "{player} pulls the lever, and a new moon goes up like a cork."
    - tell: You pull. The whole lighthouse says {bold}THUNG{/}, and the moon goes up, turning over and over, smaller and smaller and then, somehow, larger. Wait for it.
    # A wait is saved, so not even a restart can lose the ending.
    - wait: 3s
    - tell: Far overhead, something goes {bold}click{/}.
    - wait: 3s
    - tell: >-
        Silver runs over the flats from end to end. Out on the horizon the sea lifts its head, like a dog that
        has heard the gate, and all over Slackwater the windows are going up. Somebody is cheering. It may be
        Miss Tarn.
    - clear: moon-rising
    - reveal: [{ exit: up, of: gallery }, { detail: moonbeam, of: gallery }]
    - tell: "{green}You have hung the moon.{/} A moonbeam comes to rest on the lighthouse gallery. From there, you could go `up`."

rooms:
  rock:
    title: The Foot of the Lighthouse
    description: The tower goes up like a stick of rock. Its door is twenty feet above you, where the boats used to call. A bell hangs at your end.
    exits:
      south: /flats/causeway
      # Each player has to have this exit revealed to them.
      up: { to: parlour, hidden: true, aliases: [in, ladder, door, lighthouse, tower], description: A rope ladder leads to the door. }
    details:
      tower:
        { ids: [lighthouse, rock], description: "Red and white, and probably lettered all the way through." }
      sky:
        ids: [stars]
        description: The tower points at the place where the moon should be.
        descriptions: [{ if: hung-moon, text: "The tower points at the moon, rather smugly." }]
      door: Shut, and well out of reach. Somebody would have to let down a ladder.
      boats: They are all in the harbour, lying down.
      bell: { ids: [rope], description: "RING FOR KEEPER, it says. Then, RING HARDER." }
      ladder: { hidden: true, description: "Rope, and lively. It leads up." }
    rules:
      - on: use
        detail: bell
        once: rang-bell
        do:
          - tell-others: "{player} rings the bell."
          - tell: The bell clangs across the flats. Overhead someone falls out of a chair, and a rope ladder unrolls onto your head. You can go `up`.
          - reveal: [{ exit: up }, { detail: ladder }]
      - on: use
        detail: bell
        do: { tell: '"I heard you!" shouts the keeper. "Come up!"' }
      - { on: use, detail: ladder, do: { move: parlour } }
      - { on: use, detail: tower, unless: rang-bell, do: { tell: It is as smooth as it looks. Try the bell. } }
      - { on: use, detail: door, do: { tell: Your arm is about eighteen feet too short. Try the bell. } }
      - on: say
        words: [hello, ahoy, help, keeper, ombler, ladder]
        unless: rang-bell
        do: { tell: A snore drifts down. It will take the bell. }

  parlour:
    title: The Keeper's Parlour
    description: Everything is curved to fit the wall, including the keeper. A chart of the moon's phases hangs by the stairs.
    exits: { up: gallery, down: rock }
    details:
      chart:
        ids: [phases, wall]
        description: &chart Eight pictures, labelled NEW, FINE, FINE, LOVELY, FINE, WEARING A BIT, OH DEAR and ORDER ANOTHER.
        text: *chart
      stairs: They wind up to the gallery.
    contents: [keeper, stool]

  gallery:
    title: The Gallery
    description: Wind, stars, and a rail. Where you would expect a lamp there is a catapult, with a padded cradle and one long lever. Straight overhead, very small, is a hook.
    exits:
      up:
        {
          to: moon-top,
          hidden: true,
          aliases: [moonbeam, beam, moon],
          description: A moonbeam slopes up from the rail. It looks as if it would bear.,
        }
      down: parlour
    details:
      stars:
        ids: [sky, wind]
        description: They have shuffled back to leave room.
        descriptions: [{ if: hung-moon, text: "They have closed in again round the moon, and are admiring it." }]
      rail: From here Slackwater looks like something dropped.
      lamp: There is none. There is a catapult.
      lever: It is marked PULL, and worn bright.
      hook:
        description: A quarter of a million miles, give or take, which is why there is a catapult. Mr Ombler has hardly ever missed.
        descriptions: [{ if: hung-moon, text: Your moon is on it. }]
      moonbeam: { hidden: true, ids: [beam], description: Firm underfoot. It leads up. }
    contents: [cradle]
    rules:
      - { on: put, detail: hook, refuse: You are a quarter of a million miles short. Try the cradle. }
      - on: use
        detail: lever
        if: loaded
        do: { call: launch }
      - on: use
        detail: lever
        do: { tell: "The catapult flings nothing at all a very long way. It wants a moon in its cradle." }

  moon-top:
    title: On the Moon
    description: |-
      It is quiet, and smells of new paint. Below you the tide is strolling in towards one small lit town. Already the edge is wearing a little; somebody will have to bring another, and that is all right.
      Beside the hook are a deckchair and a visitors' book.
    exits:
      down: gallery
      slide: { to: /inn/taproom, aliases: [moonbeam, beam, inn], description: A long moonbeam goes all the way to the inn. }
    details:
      tide:
        {
          ids: [sea],
          description: "It is in no hurry, and will be out again by the time you are down. It always is.",
        }
      town:
        {
          ids: [slackwater, view],
          description: "Everything that anyone ever missed is down there, being looked after.",
        }
      edge: { ids: [paint, moon], description: Good for a month. }
      hook: It is holding nicely.
      book:
        ids: [visitors' book, visitors book]
        description: Somebody has signed it for you already. You could read it.
        text: The last entry is in Miss Tarn's hand. You cannot think how she got here first.
    contents: [deckchair]
    rules:
      - on: enter
        once: has-medal
        do:
          - tell: A medal has been left on the deckchair, with your name spelt correctly. You take it.
          - clone: medal
      - { on: use, verb: [sign, write], detail: book, do: { tell: "Somebody has signed it for you. `read book`." } }
      - on: read
        detail: book
        do: { tell: '"Moons hung to date: {flag world.moons}. {player}: arrived lost. {bold}FOUND.{/}"' }

things:
  stool: { extends: /inn/furniture, name: a stool, seat: true, description: Recently fallen off. }
  deckchair:
    {
      extends: /inn/furniture,
      name: a deckchair,
      ids: [deckchair, chair],
      seat: true,
      description: It has the best view there is.,
    }
  medal:
    name: a silver medal
    description: Cut from the last moon but one. It waxes when you are pleased.
    text: FOR SERVICES TO THE TIDE.
    wearable: true
    personal: true

  moon:
    name: the moon
    ids: [moon]
    description: About the size of a cheese, cold, and brighter than is convenient. It has a face, and a hallmark.
    details:
      face: It looks as if it has been asleep in a waistcoat.
      hallmark: SLACKWATER. SPARE. THIS SIDE TOWARDS EARTH.
    personal: true
    edible: true
    rules:
      - { on: use, verb: [fire, launch, shoot, load], unless: { match: here.cradle }, do: { tell: "That takes a catapult. There is one at the top of the lighthouse." } }
      - { on: eat, refuse: It is only the size of a cheese. People are always making that mistake. }
      - on: give
        refuse: You have promised people the moon before. This one is spoken for.

  # The cradle turns the moon into a flag of its owner's, so no one else can take it or fire it.
  cradle:
    name: the cradle
    ids: [cradle, catapult, spoon]
    presence: The cradle of the catapult is drawn back and ready.
    description: The catapult is brass and whalebone, and aimed at the hook. Its cradle is velvet, dented in the shape of a moon.
    fixed: true
    container: { closable: false }
    rules:
      - { on: use, verb: [fire, launch, shoot], if: loaded, do: { call: launch } }
      - { on: use, verb: load, if: { has: moon }, do: &load [{ destroy: moon }, { call: loaded }] }
      - { on: use, thing: moon, other: cradle, do: *load }
      - { on: use, verb: aim, do: { tell: It is aimed at the hook already. Mr Ombler does not like it moved. } }
      - { on: use, if: loaded, do: &ready { tell: The moon is in the cradle. Now `pull lever`. } }
      - { on: use, verb: load, if: loaded, do: *ready }
      - { on: use, do: &how { tell: "Nothing happens, as the cradle is empty. The moon goes in it, and then you pull the lever." } }
      - { on: use, verb: [load, fire, launch, shoot], do: *how }
      - on: receive
        thing: moon
        do:
          - destroy: $thing
          - call: loaded
      - on: receive
        unless: { match: $thing./light/moon }
        refuse: '"Moons only!" shouts Mr Ombler from below. "We''re still hearing about the cow."'
      - on: receive
        if: { match: $thing.i }
        refuse: Take the moon out first. It goes up on its own.

  keeper:
    name: Mr Ombler
    ids: [mr ombler, ombler, keeper, man]
    presence: Mr Ombler, the keeper, is pretending to have been awake.
    description: Forty years of round rooms have given him a slight bend to the left.
    living: true
    accepts: false
    topics:
      hung: { hidden: true, ids: [moon, help, hint, quest], if: hung-moon, reply: Straight on the hook. I could not have done it better awake. }
      moon:
        ids: [catapult, cradle, lever, hook, help, hint, quest]
        do:
          if: { has: moon }
          reply: That's a beauty. Up the stairs, put it in the cradle, pull the lever, and keep your chin in.
          else:
            { reply: "You bring it, I've got the catapult. Miss Tarn has the spares, at the Office in town." }
      lighthouse:
        {
          ids: [lamp, light, chart],
          reply: "Never had a lamp. We put the one big light up, and everybody shares.",
        }
      cow: It went clean over. I don't wish to discuss it.
      default: Eh?
    rules:
      - { on: show, thing: moon, do: { reply: "That's a beauty. Up the stairs with it, and into the cradle." } }
