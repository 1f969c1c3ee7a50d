// Words for each verb's `isOffered`. A verb that shares its function with one that is named here needs no line.

const WHERE = {
  "that has the key `diku`": ["toggle"],
  "that has the keys `diku` and `circle`": ["consider", "skillset"],
  "that has the key `diku` and does not follow Merc": ["display"],
  "that has the key `circle`": ["house"],
  "that has the key `vitals`": ["score"],
  "that has `vitals` and `classes`": ["class", "practice"],
  "that has the key `money`": ["coins"],
  "that has `money` and a `bank`": ["balance", "deposit", "withdraw"],
  "that has `money` and a `shop`": ["list", "buy", "sell", "value"],
  "that has the key `fights`": ["kill"],
  "whose `fights` let players fight by consent": ["duel"],
  "that has `fights` and defines this skill under `skills`":
    "kick bash backstab rescue track bandage whirlwind sneak hide steal pick".split(" "),
  "that has `vitals` and `spells`": ["cast"],
  "that has the key `clock`": ["time"],
  "that has the key `slots`": ["hold"],
  "that has the key `socials`": ["socials"],
  "that has `quests`": ["quest", "journal"],
  "that has `gauges`": ["gauges"],
  "that has `triggers`": ["triggers", "tstat", "trace"],
  "that has hints": ["hint"],
  "that has an `enterable` thing": ["enter"],
  "that has had an `enterable` thing": ["unstrand"],
  "that has a thing with the key `light`": ["light", "extinguish"],
  "that has a thing with the key `liquid`": ["fill", "pour"],
  "that has a thing with the key `notices`": ["notices"],
  "that has a `conversation`": ["answer"],
  "that has an area with the key `instance`": ["copies"],
  "that has a confined area": ["bail"],
  "that has a use for groups, such as fights or a group's own copy of an area": ["ungroup", "gtell"],
};

/** Returns a function that says which worlds have a verb, or nothing if all do. */
export function offeredAmong(verbs) {
  const words = new Map(
    Object.entries(WHERE).flatMap(([where, names]) =>
      names.map((name) => [verbs.find(({ verb }) => verb === name)?.isOffered, where]),
    ),
  );
  const unknown = verbs.filter(({ isOffered }) => isOffered && !words.has(isOffered));
  if (unknown.length)
    throw new Error(`Say in offered.mjs which worlds have ${unknown.map(({ verb }) => verb).join(", ")}.`);
  return ({ isOffered }) => isOffered && `Only a world ${words.get(isOffered)} has it.`;
}
