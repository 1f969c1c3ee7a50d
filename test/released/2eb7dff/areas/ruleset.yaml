title: The Ruleset
money: { start: 200 }
vitals:
  start: { hp: 200, mana: 100, moves: 100, hit: 5, damage: 2 }
  gains: { hp: 8, mana: 2, moves: 2 }
  recovery: 10h
  practices: 4
  unpractised: 50
  levels: [100, 2500, 7000]
classes:
  cleric: { summary: Heals., gains: { hp: 10, mana: 10 }, learns: { armour: 1, kick: 1 } }
slots:
  head: { where: on the head }
  wield: { where: wielded, held: true }
fights: { round: 1s, players: consent, unarmed: 1d4, chance: 90, corpse: 5m }
skills:
  kick: { damage: 1d4, lag: 1 }
effects:
  armoured: { bonuses: { armour: 2 }, begins: The air stiffens round you., ends: The air goes slack. }
spells:
  armour: { mana: 15, effect: armoured, lasts: 5m }
  spark: { mana: 5, damage: 1d4 }
clock: { hour: 75s, dawn: 6, dusk: 21 }
terrains:
  inside: { moves: 1 }
  field: { moves: 2, outdoors: true, lit: true }
socials:
  curtsy: { alone: "{actor} {curtsy|curtsies}." }
