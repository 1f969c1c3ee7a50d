classes:
  mage:
    summary: Frail, and far the most dangerous.
    learns:
      { magic missile: 1, detect invisibility: 2, detect magic: 2, chill touch: 3, infravision: 3, armor: 4,
        invisibility: 4, burning hands: 5, locate object: 6, strength: 6, shocking grasp: 7, sleep: 8, blindness: 9,
        lightning bolt: 9, detect poison: 10, color spray: 11, energy drain: 13, curse: 14, poison: 14, fireball: 15,
        charm person: 16, identify: 20, fly: 22, enchant weapon: 26, clone: 30 }
  cleric:
    summary: Heals and protects, and can hold their own.
    learns:
      { armor: 1, cure light: 1, create food: 2, create water: 2, detect poison: 3, cure blind: 4, detect alignment: 4,
        bless: 5, blindness: 6, detect invisibility: 6, infravision: 7, poison: 8, protection from evil: 8,
        cure critic: 9, group armor: 9, remove poison: 10, summon: 10, identify: 11, darkness: 12, earthquake: 12,
        word of recall: 12, dispel evil: 14, dispel good: 14, call lightning: 15, sanctuary: 15, heal: 16,
        control weather: 17, sense life: 18, harm: 19, group heal: 22, remove curse: 26 }
  thief:
    summary: Gets in unseen, and leaves with more than they brought.
    learns: { sneak: 1, pick lock: 2, backstab: 3, steal: 4, hide: 5, track: 6 }
  warrior:
    summary: Hits hardest and lasts longest.
    learns: { kick: 1, rescue: 3, bandage: 7, track: 9, bash: 12, whirlwind: 16 }

# Each list of `values` runs from a dexterity of 0 to one of 25.
skills:
  backstab:
    weapon: 2 + (me.level > 7) + (me.level > 13) + (me.level > 20) + (me.level > 28) + 14 * (me.level > 30)
    wields: pierce
    opens: true
    aims: true
    standing: true
    lag: 2
    hit: "{actor} {catch|catches} {target} from behind."
    miss: "{actor} {creep|creeps} up on {target}, too loudly."
  bash:
    damage: 1
    wields: true
    standing: true
    stuns: 1
    stumbles: 2
    lag: 2
    hit: "{actor} {knock|knocks} {target} flat."
    miss: "{actor} {lunge|lunges} past {target}, and {sprawl|sprawls}."
  kick:
    bonus: 2 * (target.ac / 10) - 20
    damage: me.level / 2
    standing: true
    lag: 3
    hit: "{actor} {kick|kicks} {target}."
    miss: "{actor} {kick|kicks} at {target}, and {find|finds} only air."
  rescue: { standing: true, lag: 0, stuns: 2 }
  whirlwind: { standing: true, lag: 3, amount: 1d4 }
  bandage: { standing: true, lag: 2, amount: 2 }
  track: { standing: true, lag: 0 }
  sneak:
    effect: sneaking
    hours: me.level
    standing: true
    lag: 0
    unsure: You do your best to tread softly.
    bonus:
      by: me.dex
      values: [-99, -90, -80, -70, -60, -50, -40, -30, -20, -20, -15, -10, -5, 0, 0, 0, 0, 5, 10, 15, 15, 15, 20, 20, 25, 25]
  hide:
    effect: hidden
    hours: 1000
    lag: 0
    unsure: You look for a place out of sight.
    bonus:
      by: me.dex
      values: [-60, -50, -45, -40, -35, -30, -25, -20, -15, -10, -5, 0, 0, 0, 0, 0, 0, 5, 10, 15, 15, 20, 20, 20, 25, 25]
  steal:
    amount: 1d10
    most: 1782
    standing: true
    lag: 0
    bonus:
      by: me.dex
      values: [-99, -90, -80, -70, -60, -50, -40, -30, -20, -15, -10, -5, 0, 0, 0, 0, 0, 5, 10, 15, 15, 20, 20, 25, 25, 25]
      plus: 50 * target.asleep - weight
  pick lock:
    standing: true
    lag: 0
    bonus:
      by: me.dex
      values: [-99, -90, -80, -70, -60, -50, -40, -30, -20, -10, -5, 0, 0, 0, 0, 0, 5, 10, 15, 20, 20, 25, 25, 25, 30, 30]

casting: { characters: 24, staffs-sweep: true, fumbles-provoke: true }

# A spell's `does` names special work, and its `with` gives the values in brackets. Each is a formula, except a vnum.
# Formulas here can also use str, int, wis, dex, con, cha and ac, as in me.dex.
#   bless (weight)                     blesses an object of up to that weight
#   curse, uncurse                     sets or lifts no-drop, and takes or gives a side of a weapon's dice
#   veil                               makes invisible an object that the caster could take
#   taint, purify, detect-poison       poisons food or drink, cleans it, or tells whether it is poisoned
#   enchant (hit, damage)              improves a plain weapon, and bars it to the opposite alignment
#   fill                               fills a vessel with water, or spoils any other drink in it
#   create (object)                    makes that object
#   conjure (mobile, chance, reagent)  makes a servant until its maker logs out; the reagent is optional
#   animate (mobile, chance)           makes a servant from a mobile's corpse
#   summon (level)                     fetches someone of up to that level
#   locate (count)                     tells where that many objects of a name are
#   astral-recall, astral-teleport     sends a player to the start room, or anywhere
#   darken (seconds)                   makes the room dark
#   weather (hours)                    makes the sky a step better or worse
# `against` names the saving throw: para, rod, petri, breath or spell. The default is rod from an object, and else spell.
spells:
  magic missile:
    { mana: 25, least-mana: 10, mana-falls: 3, position: fighting, damage: 1d6+1, damage-for: { mage: 1d8+1 },
      save: halves, message: "A dart of light hits {target}." }
  chill touch:
    { mana: 30, least-mana: 10, mana-falls: 3, position: fighting, damage: 1d6+1, damage-for: { mage: 1d8+1 },
      save: halves, effect: weakened, hours: 4 - 3 * saved, stacks: time, message: "Frost creeps over {target}." }
  burning hands:
    { mana: 30, least-mana: 10, mana-falls: 3, position: fighting, damage: 3d6+3, damage-for: { mage: 3d8+3 },
      save: halves, message: "A fan of flame catches {target}." }
  shocking grasp:
    { mana: 30, least-mana: 15, mana-falls: 3, position: fighting, damage: 5d6+5, damage-for: { mage: 5d8+5 },
      save: halves, message: "Sparks crawl over {target}." }
  lightning bolt:
    { mana: 30, least-mana: 15, mana-falls: 1, position: fighting, damage: 7d6+7, damage-for: { mage: 7d8+7 },
      save: halves, message: "A bolt cracks into {target}." }
  color spray:
    { mana: 30, least-mana: 15, mana-falls: 3, position: fighting, damage: 9d6+9, damage-for: { mage: 9d8+9 },
      save: halves, also: colour spray, message: "Hard colours rake {target}." }
  fireball:
    { mana: 40, least-mana: 30, mana-falls: 2, position: fighting, damage: 11d6+11, damage-for: { mage: 11d8+11 },
      save: halves, message: "A ball of fire bursts on {target}." }
  energy drain:
    { mana: 40, least-mana: 25, mana-falls: 1, position: fighting,
      damage: 100 * (target.level <= 2) + 1d10 * (target.level > 2), save: halves,
      message: "The warmth is drawn out of {target}." }
  call lightning:
    { mana: 40, least-mana: 25, mana-falls: 3, position: fighting, damage: 7d8+7, save: halves,
      message: "Lightning comes down on {target}." }
  harm:
    { mana: 75, least-mana: 45, mana-falls: 3, position: fighting, damage: 8d8+8, save: halves,
      message: "Something gives way inside {target}." }
  dispel evil:
    { mana: 40, least-mana: 25, mana-falls: 3, position: fighting, damage: 6d8+6, save: halves,
      unless: target.alignment >= 350, backfires: me.alignment <= -350, also: smite,
      message: "A weight of judgement falls on {target}." }
  dispel good:
    { mana: 40, least-mana: 25, mana-falls: 3, position: fighting, damage: 6d8+6, save: halves,
      unless: target.alignment <= -350, backfires: me.alignment >= 350, message: "A weight of malice falls on {target}." }
  earthquake:
    { mana: 40, least-mana: 25, mana-falls: 3, position: fighting, damage: 2d8 + level, save: halves, target: foes,
      against: rod, unless: target.flying, message: "The ground throws {target} down." }
  cure light:
    { mana: 30, least-mana: 10, mana-falls: 2, position: fighting, heals: 1d8 + 1 + level / 4,
      message: "Small hurts close on {target}." }
  cure critic:
    { mana: 30, least-mana: 10, mana-falls: 2, position: fighting, heals: 3d8 + 3 + level / 4, also: cure critical,
      message: "Bones knit in {target}." }
  heal:
    { mana: 60, least-mana: 40, mana-falls: 3, position: fighting, heals: 3d8+100, cures: blinded,
      message: "Warmth pours through {target}." }
  group heal:
    { mana: 80, least-mana: 60, mana-falls: 5, position: standing, target: group, heals: 3d8+100,
      message: "Warmth pours through {target}." }
  cure blind:
    { mana: 30, least-mana: 5, mana-falls: 2, position: standing, cures: blinded, also: cure blindness }
  remove poison:
    { mana: 40, least-mana: 8, mana-falls: 4, position: standing, cures: poisoned, things: here, does: purify,
      also: cure poison }
  remove curse:
    { mana: 45, least-mana: 25, mana-falls: 5, position: standing, cures: cursed, things: carried, does: uncurse }
  armor:
    { mana: 30, least-mana: 15, mana-falls: 3, position: fighting, effect: armoured, hours: 24, stacks: time,
      also: armour }
  group armor:
    { mana: 50, least-mana: 30, mana-falls: 2, position: standing, effect: armoured, hours: 24, stacks: time,
      target: group, also: group armour }
  bless:
    { mana: 35, least-mana: 5, mana-falls: 3, position: standing, effect: blessed, hours: 6, stacks: time,
      things: carried, does: bless, with: { weight: 5 * me.level } }
  strength:
    { mana: 35, least-mana: 30, mana-falls: 1, position: standing, effect: strong, hours: 4 + me.level / 2, stacks: both,
      power: 1 + (level > 18) }
  sanctuary:
    { mana: 110, least-mana: 85, mana-falls: 5, position: standing, effect: sanctified, hours: 4, stacks: time }
  invisibility:
    { mana: 35, least-mana: 25, mana-falls: 1, position: standing, effect: invisible, hours: 12 + me.level / 4,
      stacks: time, things: here, does: veil, also: invisible }
  fly:
    { mana: 40, least-mana: 20, mana-falls: 2, position: fighting, effect: flying, hours: 24, stacks: time }
  waterwalk:
    { mana: 40, least-mana: 20, mana-falls: 2, position: standing, effect: walking on water, hours: 24, stacks: time,
      also: water walk }
  protection from evil:
    { mana: 40, least-mana: 10, mana-falls: 3, position: standing, effect: protected, hours: 24, stacks: time,
      only-self: true, also: protection }
  detect alignment:
    { mana: 20, least-mana: 10, mana-falls: 2, position: standing, effect: seeing good and evil, hours: 12 + level,
      stacks: time, only-self: true }
  detect invisibility:
    { mana: 20, least-mana: 10, mana-falls: 2, position: standing, effect: seeing the invisible, hours: 12 + level,
      stacks: time, only-self: true }
  detect magic:
    { mana: 20, least-mana: 10, mana-falls: 2, position: standing, effect: seeing magic, hours: 12 + level, stacks: time,
      only-self: true }
  infravision:
    { mana: 25, least-mana: 10, mana-falls: 1, position: standing, effect: seeing in the dark, hours: 12 + level,
      stacks: time, only-self: true }
  sense life:
    { mana: 20, least-mana: 10, mana-falls: 2, position: standing, effect: seeing the hidden, hours: me.level,
      stacks: time, only-self: true, also: detect hidden }
  blindness:
    { mana: 35, least-mana: 25, mana-falls: 1, position: standing, target: foe, provokes: false, save: negates,
      effect: blinded, hours: 2, stacks: never, message: "A black cloth seems to fall on {target}." }
  curse:
    { mana: 80, least-mana: 50, mana-falls: 2, position: standing, target: foe, provokes: false, save: negates,
      effect: cursed, hours: 1 + me.level / 2, stacks: both, things: carried, does: curse,
      message: "A shadow reaches for {target}." }
  poison:
    { mana: 50, least-mana: 20, mana-falls: 3, position: standing, target: foe, provokes: false, save: negates,
      effect: poisoned, hours: level, stacks: never, things: carried, does: taint,
      message: "A green tinge spreads over {target}." }
  sleep:
    { mana: 40, least-mana: 25, mana-falls: 5, position: standing, target: foe, provokes: false, save: negates,
      effect: deeply asleep, hours: 4 + me.level / 4, stacks: never, message: "Drowsiness rolls over {target}." }
  charm person:
    { mana: 75, least-mana: 50, mana-falls: 2, position: fighting, target: foe, provokes: false, save: negates,
      effect: charmed, hours: "48 * max(1, me.cha) / max(1, target.int)", stacks: never, against: para,
      unless: target.level > level or target.sanctified or target.charmed or me.charmed, also: charm,
      message: "{actor} {smile|smiles} at {target}." }
  word of recall:
    { mana: 20, least-mana: 10, mana-falls: 2, position: fighting, does: astral-recall, also: recall }
  teleport:
    { mana: 75, least-mana: 50, mana-falls: 3, position: standing, does: astral-teleport }
  summon:
    { mana: 75, least-mana: 50, mana-falls: 3, position: standing, target: words, does: summon,
      with: { level: level + 3 } }
  locate object:
    { mana: 25, least-mana: 20, mana-falls: 1, position: standing, target: words, does: locate,
      with: { count: me.level / 2 } }
  identify:
    { things: here, does: identify }
  detect poison:
    { mana: 15, least-mana: 5, mana-falls: 1, position: standing, things: here, does: detect-poison }
  enchant weapon:
    { mana: 150, least-mana: 100, mana-falls: 10, position: standing, target: thing, things: carried, does: enchant,
      with: { hit: 1 + (level >= 18), damage: 1 + (level >= 20) } }
  create food:
    { mana: 30, least-mana: 5, mana-falls: 4, position: standing, target: self, does: create, with: { object: 10 } }
  create water:
    { mana: 30, least-mana: 5, mana-falls: 4, position: standing, target: thing, things: carried, does: fill }
  darkness:
    { mana: 30, least-mana: 5, mana-falls: 4, position: standing, target: self, does: darken, with: { seconds: 5 } }
  control weather:
    { mana: 75, least-mana: 25, mana-falls: 5, position: standing, target: words, does: weather,
      with: { hours: level / 3 } }
  clone:
    { mana: 80, least-mana: 65, mana-falls: 5, position: standing, target: self, does: conjure,
      with: { mobile: 10, reagent: 161, chance: 100 } }
  animate dead:
    { mana: 35, least-mana: 10, mana-falls: 3, position: standing, target: thing, things: here, does: animate,
      with: { mobile: 11, chance: 90 } }
  # No class learns these. They serve areas of Merc or ROM that are imported beside the others.
  group recall: { target: group, does: astral-recall }
  cause wounds: { damage: 1d8 + level / 2, save: halves }
  flamestrike: { damage: 7d8 + level, save: halves }
  acid blast: { damage: 11d8 + level, save: halves }
  fire breath: { damage: 4d8 + level, save: halves, against: breath }
  frost breath: { damage: 4d8 + level, save: halves, against: breath }
  acid breath: { damage: 4d8 + level, save: halves, against: breath }
  lightning breath: { damage: 4d8 + level, save: halves, against: breath }
  gas breath: { target: foes, damage: 3d8 + level, save: halves, against: breath }
  cure serious: { heals: 2d8 + level / 2 }
  refresh: { refreshes: level }
  dispel magic: { target: self, cures: "*" }
  shield: { effect: shielded, hours: 8 + level }
  stone skin: { target: self, effect: stone-skinned, hours: level }
  weaken: { target: foe, effect: weakened, hours: level / 2, power: 2, save: negates }
  faerie fire: { target: foe, effect: outlined, hours: level }
