import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("magic", {
  charmEnded: "{The thing} is no longer under your charm.",
  spellCast: "{actor} {cast|casts} {spell}.",
  beganCasting: "{actor} {begin|begins} a long spell.",
  fumbledSpell: "{actor} {lose|loses} the thread of a spell.",
  wouldHarm: "That spell would harm {the target}.",
  charges: "It has {count} {count: charge|charges} left.",
  factLevel: "is level {level}",
  factHealth: "has {points} hit points",
  factWeight: "weighs {weight}",
  factSpells: "casts {spells} at level {level}",
  factEffects: "{isLiving? is|leaves its user} {effects}",
  identified: "{The thing} {facts}.",
  struck: "The spell strikes {target}.",
  resisted: "{actor} {shake|shakes} it off.",
  wrongItem: "{The thing} is no {kind: scroll=scroll|wand}.",
  recited: "{actor} {read|reads} {thing} aloud, and it crumbles.",
  zapped: "{actor} {wave|waves} {thing}.",
  nothingHappens: "Nothing seems to happen.",
});

export const refuse = defineRefusals("magic", {
  dazed: "You are too dazed for that.",
  noSuchSpell: 'There is no spell "{spell}".{guess? {guess}| Try "practice".}',
  noMana: "That takes {needed} mana, and you have {mana}.",
  casting: "You are in the middle of a spell.",
  noServant:
    '{servant? {The servant} {servant: is|are} not here.|No one here {name? called "{name}" }takes orders from you.}',
  notYoursToOrder: "{The thing} takes no orders from you.",
  orderRefused: "{The servant} cannot do that.",
  noMagic: "No magic works here.",
  noThing: "Say on what.",
  onlySelf: "That spell cannot be cast on someone else.",
  notInGroup: "{The target} {target: is|are} not in your group.",
  noEffect: "Spells do nothing to {the target}.",
  noCharges: "{The thing} has no charges left.",
});
