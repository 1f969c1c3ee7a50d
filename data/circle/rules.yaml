vitals:
  start: { hp: 20, mana: 100, moves: 83 }

fights:
  round: 2s
  players: never
  unarmed: 1d3-1
  corpse: 375s
  player-corpse: 750s

# The game of CircleMUD and tbaMUD. Another area file can replace any part of `circle`, such as `hits`, as a whole.
# A blow hits if a d20 reaches the attacker's THAC0 less a tenth of the victim's armour class. It does the weapon's dice,
# plus strength and damroll. `blows` words it by the least damage for each sentence. `wounds` has the hit points at which
# someone is incapacitated, dying and dead. Experience comes from each wound dealt, and a kill gives the mobile's own
# divided by `experience.kill`. Hunger and thirst slow each hour's recovery by the factor `recovery.starving`.
circle:
  start: { hp: 10, mana: 100, moves: 82, age: 17 }
  hours-a-year: 14280
  attributes:
    roll: { dice: 4, sides: 6, keep: 3 }
    usual: 11
    most: { player: 18, mobile: 25 }
    # Each list starts at a score of 0.
    str:
      hit: [-5, -5, -3, -3, -2, -2, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 3, 3, 4, 4, 5, 6, 7]
      damage: [-4, -4, -2, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 7, 8, 9, 10, 11, 12, 14]
      carry:
        [0, 3, 3, 10, 25, 55, 80, 90, 100, 100, 115, 115, 140,
         140, 170, 170, 195, 220, 255, 640, 700, 810, 970, 1130, 1440, 1750]
      wield: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 18, 20, 40, 40, 40, 40, 40, 40, 40]
    exceptional:
      - { up-to: 50, hit: 1, damage: 3, carry: 280, wield: 22 }
      - { up-to: 75, hit: 2, damage: 3, carry: 305, wield: 24 }
      - { up-to: 90, hit: 2, damage: 4, carry: 330, wield: 26 }
      - { up-to: 99, hit: 2, damage: 5, carry: 380, wield: 28 }
      - { up-to: 100, hit: 3, damage: 6, carry: 480, wield: 30 }
    dex-armour: [6, 5, 5, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, -1, -2, -3, -4, -4, -4, -5, -5, -5, -6, -6]
    con-hp: [-4, -3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 2, 3, 3, 4, 5, 5, 5, 6, 6]
    int-learning:
      [3, 5, 7, 8, 9, 10, 11, 12, 13, 15, 17, 19, 22, 25, 30, 35, 40, 45, 50, 53, 55, 56, 57, 58, 59, 60]
    wis-sessions: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 2, 3, 3, 3, 4, 5, 6, 6, 6, 6, 7, 7, 7]
  hits:
    die: 20
    mobile-thac0: 20
    mobile-saves: warrior
    wits: { from: 13, per: 1.5 }
    best-armour: -100
    most-damage: 100
    multipliers: { sleeping: 2, stunned: 2, incapacitated: 2, dying: 3 }
    flee: { tries: 6, directions: 6 }
  blows:
    0: "{actor} {miss|misses} {target}."
    1: "{actor} {verb} {target}, leaving hardly a mark."
    3: "{actor} {verb} {target} lightly."
    5: "{actor} {verb} {target}."
    7: "{actor} {verb} {target} soundly."
    11: "{actor} {verb} {target} heavily."
    15: "{actor} {verb} {target} savagely."
    20: "{actor} {verb} {target} with terrible force!"
    24: "{actor} {verb} {target} with DEVASTATING force!"
  wounds:
    incapacitated: -3
    dying: -6
    dead: -11
    grave: 0.25
    bleeding: { incapacitated: 1, dying: 2 }
  experience:
    kill: 3
    level-bonus: { per: 8, most: 8 }
    most-gained: 100000
    most-lost: 500000
    death: 0.5
  alignment: { side: 350, drift: 16 }
  recovery:
    # What an hour restores at each of these ages, and in proportion between them.
    ages: [15, 30, 45, 60, 80, 81]
    hp: { by-age: [12, 20, 32, 16, 10, 4], sitting: 1.125, resting: 1.25, sleeping: 1.5 }
    mana: { by-age: [8, 12, 16, 12, 10, 8], sitting: 1.25, resting: 1.5, sleeping: 2 }
    moves: { by-age: [20, 24, 20, 16, 12, 10], sitting: 1.125, resting: 1.25, sleeping: 1.5 }
    starving: 0.25
    ailments:
      poisoned: { recovery: 0.25, damage: 2 }
  appetite:
    most: 24
    full: 20
    drunk: 10
    gulp: 1d8+2
    # What four units of each add to drunkenness, hunger and thirst.
    drinks:
      water: [0, 1, 10]
      beer: [3, 2, 5]
      wine: [5, 2, 5]
      ale: [2, 2, 5]
      dark ale: [1, 2, 5]
      whisky: [6, 1, 4]
      lemonade: [0, 1, 8]
      firebreather: [10, 0, 0]
      local speciality: [3, 3, 3]
      slime mold juice: [0, 4, -8]
      milk: [0, 3, 6]
      tea: [0, 1, 6]
      coffee: [0, 1, 6]
      blood: [0, 2, -1]
      salt water: [0, 1, -2]
      clear water: [0, 0, 13]
  carrying: { things: 5, per-dex: 0.5, per-level: 0.5 }
