# Each name follows "You are". A point of armour is ten of armour class.
effects:
  armoured: { waits: true, applies: { armour: 2 }, begins: The air stiffens round you., ends: The air round you goes slack. }
  blessed: { waits: true, applies: { hit: 2, saving-spell: -1 }, begins: Things seem likely to go well., ends: Your luck is your own again. }
  blinded: { waits: true, traits: blind, applies: { hit: -4, armour: -4 }, begins: Everything goes black., ends: You can see again. }
  charmed: { traits: charmed }
  cursed: { waits: true, applies: { hit: -1, damage: -1 }, begins: Your hands feel like someone else's., ends: The curse lifts. }
  deeply asleep: { waits: true, traits: asleep, ends-in-fight: true, begins: You cannot keep your eyes open., ends: You wake. }
  flying: { waits: true, traits: flies, begins: Your feet leave the ground., ends: You come gently down. }
  hidden: { traits: hidden, note: hidden, ends-in-fight: true, ends-on-command: true }
  invisible:
    { waits: true, traits: invisible, applies: { armour: 4 }, note: invisible, ends-in-fight: true,
      begins: You fade from sight., ends: You can be seen again. }
  lurking: { note: hidden, ends-in-fight: true }
  poisoned: { waits: true, applies: { str: -2 }, begins: You feel very ill., ends: The sickness passes. }
  protected: { waits: true, begins: Evil seems further off., ends: You are on your own again. }
  sanctified: { waits: true, wounds: 0.5, note: glowing, begins: A pale light settles on you., ends: The pale light leaves you. }
  seeing good and evil: { waits: true, traits: sees-alignment, begins: Colours gather round the living., ends: The living lose their colours. }
  seeing in the dark: { waits: true, traits: sees-in-dark, begins: The shadows thin., ends: The shadows thicken. }
  seeing magic: { waits: true, traits: sees-magic, begins: Enchantments begin to shimmer., ends: The shimmer goes out of things. }
  seeing the hidden: { waits: true, traits: sees-hidden, begins: You notice every corner., ends: Corners keep their secrets again. }
  seeing the invisible: { waits: true, traits: sees-invisible, begins: Your eyes prickle., ends: Your eyes stop prickling. }
  sneaking: { waits: true, traits: sneaking }
  strong: { waits: true, applies: { str: 1 }, begins: Everything feels lighter., ends: Things weigh what they did. }
  trackless: { waits: true, traits: trackless }
  breathing water: { waits: true }
  walking on water: { waits: true, traits: floats, begins: Your soles feel like cork., ends: Your soles feel heavy. }
  weakened: { waits: true, applies: { str: -1 }, begins: The cold saps your arms., ends: Your strength comes back. }
  # These serve areas of Merc or ROM that are imported beside the others.
  outlined: { applies: { armour: -2 } }
  shielded: { applies: { armour: 2 } }
  stone-skinned: { applies: { armour: 4 } }
