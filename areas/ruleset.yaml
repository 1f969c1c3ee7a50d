# The numbers of an adventure game. docs/build/ruleset.md explains each key. Leave a key out to do without that part.
# Any other area file can add to these tables, or replace an entry by its name.
title: The Ruleset

money: true

vitals:
  start: { hp: 28, mana: 100, moves: 100, hit: 1, damage: 1 }
  gains: { hp: 8, mana: 2, moves: 2, hit: 0.6, damage: 0.2 }
  recovery: 10m
  resting: 4
  sleeping: 8
  practices: 2
  unpractised: 70
  practice: 15
  levels:
    [500, 2500, 7000, 15000, 27500, 45500, 70000, 102000, 142500, 192500,
     253000, 325000, 409500, 507500, 620000, 748000, 892500, 1054500, 1235000, 1435000,
     1655500, 1897500, 2162000, 2450000, 2762500, 3100500, 3465000, 3857000, 4277500, 4727500,
     5208000, 5720000, 6264500, 6842500, 7455000, 8103000, 8787500, 9509500, 10270000]

classes:
  warrior:
    summary: Hits hardest and lasts longest.
    gains: { hp: 14, moves: 3, hit: 1, damage: 0.5, armour: 0.3 }
    learns: { kick: 1, rescue: 3, bash: 5 }
  thief:
    summary: Gets in unseen, and leaves with more than they brought.
    gains: { hp: 10, moves: 4, hit: 0.8, damage: 0.3, armour: 0.4 }
    learns: { sneak: 1, backstab: 1, pick: 2, steal: 4, hide: 5 }
  cleric:
    summary: Heals and protects, and can hold their own.
    gains: { hp: 10, mana: 10, moves: 2, hit: 0.7, damage: 0.2, armour: 0.3 }
    learns:
      { cure light: 1, armour: 1, cause wounds: 1, refresh: 3, cure blindness: 4, bless: 5, blindness: 6,
        detect invisibility: 6, cure serious: 7, poison: 8, protection: 8, cure poison: 9, group armour: 9,
        cure critical: 10, recall: 12, earthquake: 12, smite: 14, sanctuary: 15, call lightning: 15, heal: 16,
        flamestrike: 17, harm: 19, remove curse: 20, group heal: 22, group recall: 25 }
  mage:
    summary: Frail, and far the most dangerous.
    gains: { hp: 7, mana: 14, moves: 2, hit: 0.5, damage: 0.1, armour: 0.2 }
    learns:
      { magic missile: 1, detect invisibility: 2, chill touch: 3, infravision: 3, armour: 4, invisibility: 4,
        burning hands: 5, strength: 6, shocking grasp: 7, sleep: 8, water walk: 8, blindness: 9, lightning bolt: 9,
        identify: 10, colour spray: 11, fly: 12, shield: 12, energy drain: 13, curse: 14, poison: 14, fireball: 15,
        charm: 16, teleport: 17, dispel magic: 18, stone skin: 20, acid blast: 22 }

slots:
  light: { where: as a light, held: true }
  head: { where: on the head }
  neck: { where: round the neck, count: 2 }
  body: { where: on the body }
  about: { where: about the shoulders }
  arms: { where: on the arms }
  wrist: { where: on a wrist, count: 2 }
  hands: { where: on the hands }
  finger: { where: on a finger, count: 2 }
  waist: { where: round the waist }
  legs: { where: on the legs }
  feet: { where: on the feet }
  shield: { where: as a shield }
  float: { where: floating nearby }
  wield: { where: wielded, held: true }
  hold: { where: held, held: true }

fights:
  round: 2s
  players: consent
  unarmed: 1d4
  chance: 60
  edge: 4
  flee: 75
  experience: 50
  corpse: 5m
  player-corpse: 1h
  messages:
    miss: "{actor} {miss|misses} {target}."
    graze: "{actor} barely {verb} {target}."
    hit: "{actor} {verb} {target}."
    hard: "{actor} {verb} {target} hard."
    death: "{actor} {are|is} dead."
    flee: "{actor} {turn|turns} and {run|runs}."

skills:
  kick:
    damage: 1d4
    per-level: 0.6
    lag: 2
    hit: "{actor} {kick|kicks} {target}."
    miss: "{actor} {kick|kicks} at {target}, and {find|finds} only air."
  bash:
    damage: 1d2
    stuns: 1
    lag: 3
    hit: "{actor} {knock|knocks} {target} flat."
    miss: "{actor} {lunge|lunges} past {target}."
  backstab:
    weapon: 3
    per-level: 1
    opens: true
    lag: 2
    hit: "{actor} {catch|catches} {target} from behind."
    miss: "{actor} {creep|creeps} up on {target}, too loudly."
  rescue: { lag: 2 }
  sneak: { effect: sneaking, lasts: 5m }
  hide: { effect: hidden, lasts: 30m }
  steal: { lag: 2 }
  pick: { lag: 1 }

# Each name follows "You are".
effects:
  armoured: { bonuses: { armour: 2 }, begins: The air stiffens round you., ends: The air round you goes slack. }
  shielded: { bonuses: { armour: 2 }, begins: A faint disc hangs before you., ends: Your disc winks out. }
  stone-skinned: { bonuses: { armour: 4 }, begins: Your skin turns grey and hard., ends: Your skin softens. }
  blessed: { bonuses: { hit: 2 }, begins: Things seem likely to go well., ends: Your luck is your own again. }
  strong: { bonuses: { damage: 2, hit: 1 }, begins: Everything feels lighter., ends: Things weigh what they did. }
  protected: { wounds: 0.85, begins: Something has put itself between you and harm., ends: You are on your own again. }
  sanctified: { wounds: 0.5, begins: A pale light settles on you., ends: The pale light leaves you. }
  cursed: { bonuses: { hit: -2, damage: -1 }, begins: Your hands feel like someone else's., ends: The curse lifts. }
  weakened: { bonuses: { damage: -2 }, begins: Your arms turn to string., ends: Your strength comes back. }
  outlined: { bonuses: { armour: -2 }, begins: Your edges glow pink., ends: The glow fades. }
  poisoned: { drains: 1d3, bonuses: { hit: -1 }, begins: You feel very ill., ends: The sickness passes. }
  blinded: { traits: blind, bonuses: { hit: -4 }, begins: Everything goes black., ends: You can see again. }
  invisible: { traits: invisible, ends-in-fight: true, begins: You fade from sight., ends: You can be seen again. }
  hidden: { traits: hidden, ends-in-fight: true, begins: You find a place out of sight., ends: You come out of hiding. }
  sneaking: { traits: sneaking, ends-in-fight: true, begins: You tread softly., ends: You stop treading softly. }
  seeing the invisible: { traits: sees-invisible, begins: Your eyes prickle., ends: Your eyes stop prickling. }
  seeing the hidden: { traits: sees-hidden, begins: You notice every corner., ends: Corners keep their secrets again. }
  seeing in the dark: { traits: sees-in-dark, begins: The shadows thin., ends: The shadows thicken. }
  flying: { traits: flies, begins: Your feet leave the ground., ends: You come gently down. }
  walking on water: { traits: floats, begins: Your soles feel like cork., ends: Your soles feel heavy. }
  deeply asleep: { traits: asleep, ends-in-fight: true, begins: You cannot keep your eyes open., ends: You wake. }
  charmed: { traits: charmed }

spells:
  magic missile: { mana: 8, damage: 2d4+3, per-level: 0.5, message: "A dart of light hits {target}." }
  chill touch: { mana: 12, damage: 2d4+4, per-level: 0.6, effect: weakened, lasts: 1m, message: "Frost creeps over {target}." }
  burning hands: { mana: 18, damage: 3d6+2, per-level: 0.6, message: "A fan of flame catches {target}." }
  shocking grasp: { mana: 20, damage: 4d6, per-level: 0.7, message: "Sparks crawl over {target}." }
  lightning bolt: { mana: 24, damage: 6d6, per-level: 0.8, message: "A bolt cracks into {target}." }
  colour spray: { mana: 26, damage: 7d6, per-level: 0.9, message: "Hard colours rake {target}.", also: color spray }
  energy drain: { mana: 30, damage: 6d8, per-level: 1, effect: weakened, lasts: 2m, message: "The warmth is drawn out of {target}." }
  fireball: { mana: 35, takes: 3s, damage: 12d8, per-level: 1.5, message: "A ball of fire bursts on {target}." }
  acid blast: { mana: 40, damage: 11d8, per-level: 1.5, message: "Acid drenches {target}." }
  cause wounds: { mana: 12, damage: 1d8, per-level: 0.5, message: "Old cuts open on {target}." }
  smite: { mana: 30, damage: 6d8, per-level: 0.5, message: "A weight of judgement falls on {target}." }
  call lightning: { mana: 32, takes: 3s, damage: 10d8, per-level: 1, message: "Lightning comes down on {target}." }
  flamestrike: { mana: 34, damage: 7d8, per-level: 1, message: "A pillar of fire stands on {target}." }
  harm: { mana: 45, damage: 8d8+8, per-level: 1, message: "Something gives way inside {target}." }
  earthquake: { mana: 30, target: foes, damage: 2d8, per-level: 1, message: "The ground throws {target} down." }
  fire breath: { mana: 60, damage: 4d8, per-level: 1.5, message: "{actor} {breathe|breathes} fire over {target}." }
  frost breath: { mana: 60, damage: 4d8, per-level: 1.5, message: "{actor} {breathe|breathes} frost over {target}." }
  acid breath: { mana: 60, damage: 4d8, per-level: 1.5, message: "{actor} {spit|spits} acid over {target}." }
  lightning breath: { mana: 60, damage: 4d8, per-level: 1.5, message: "{actor} {breathe|breathes} lightning at {target}." }
  gas breath: { mana: 60, target: foes, damage: 3d8, per-level: 1, effect: poisoned, lasts: 1m, message: "Green fumes choke {target}." }

  cure light: { mana: 12, heals: 1d8+2, per-level: 0.4, message: "Small hurts close on {target}." }
  cure serious: { mana: 18, heals: 2d8+3, per-level: 0.5, message: "Deep cuts close on {target}." }
  cure critical: { mana: 25, heals: 3d8+6, per-level: 0.6, message: "Bones knit in {target}.", also: cure critic }
  heal: { mana: 50, heals: 3d8+100, cures: blinded, message: "Warmth pours through {target}." }
  group heal: { mana: 80, target: group, heals: 3d8+100, message: "Warmth pours through {target}." }
  refresh: { mana: 12, refreshes: 30, per-level: 1, message: "The weariness drops from {target}." }
  cure blindness: { mana: 10, cures: blinded, also: cure blind }
  cure poison: { mana: 12, cures: poisoned, also: remove poison }
  remove curse: { mana: 20, cures: [cursed, weakened] }
  dispel magic: { mana: 25, target: self, cures: "*" }

  armour: { mana: 15, effect: armoured, lasts: 30m, also: armor }
  group armour: { mana: 35, target: group, effect: armoured, lasts: 30m, also: group armor }
  shield: { mana: 20, effect: shielded, lasts: 15m }
  stone skin: { mana: 30, target: self, effect: stone-skinned, lasts: 15m }
  bless: { mana: 15, effect: blessed, lasts: 8m }
  strength: { mana: 20, effect: strong, lasts: 10m }
  protection: { mana: 20, target: self, effect: protected, lasts: 30m, also: protection from evil }
  sanctuary: { mana: 75, effect: sanctified, lasts: 5m }
  invisibility: { mana: 20, effect: invisible, lasts: 15m, also: [invisible, invis] }
  detect invisibility: { mana: 10, effect: seeing the invisible, lasts: 20m }
  detect hidden: { mana: 10, effect: seeing the hidden, lasts: 20m, also: sense life }
  infravision: { mana: 10, effect: seeing in the dark, lasts: 20m }
  fly: { mana: 25, effect: flying, lasts: 20m }
  water walk: { mana: 20, effect: walking on water, lasts: 30m, also: waterwalk }

  poison: { mana: 20, target: foe, effect: poisoned, lasts: 2m, message: "A green tinge spreads over {target}." }
  blindness: { mana: 20, target: foe, effect: blinded, lasts: 1m, message: "A black cloth seems to fall on {target}." }
  curse: { mana: 25, target: foe, effect: cursed, lasts: 10m, message: "A shadow fastens on {target}." }
  weaken: { mana: 20, target: foe, effect: weakened, lasts: 5m }
  faerie fire: { mana: 10, target: foe, effect: outlined, lasts: 5m }
  sleep: { mana: 25, target: foe, effect: deeply asleep, lasts: 2m, message: "Drowsiness rolls over {target}." }
  charm: { mana: 50, target: foe, effect: charmed, lasts: 20m, message: "{actor} {smile|smiles} at {target}.", also: charm person }

  recall: { mana: 20, does: recall, also: word of recall }
  group recall: { mana: 50, target: group, does: recall }
  teleport: { mana: 40, target: self, does: teleport }
  identify: { mana: 20, target: thing, does: identify }

clock:
  hour: 75s
  dawn: 6
  dusk: 21
  sunrise: The sky pales, and it is day.
  sunset: The last of the light goes.
  skies:
    clear: The sky is clear.
    cloudy: Clouds cover the sky.
    rain: It is raining.
    storm: Thunder rolls, and the rain comes sideways.

terrains:
  inside: { moves: 1 }
  city: { moves: 1, lit: true }
  field: { moves: 2, outdoors: true }
  forest: { moves: 3, outdoors: true }
  hills: { moves: 4, outdoors: true }
  mountain: { moves: 5, outdoors: true }
  desert: { moves: 5, outdoors: true }
  shallow-water: { moves: 4, outdoors: true }
  deep-water: { moves: 1, outdoors: true, needs: boat }
  underwater: { moves: 5 }
  air: { moves: 1, outdoors: true, needs: wings }
