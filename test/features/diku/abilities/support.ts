import { BUSY_UNTIL, disengage } from "../../../../src/features/adventure/combat/index.js";
import { abilitiesOf } from "../../../../src/features/adventure/vitals/index.js";
import { setCharacter } from "../../../../src/features/diku/circle/index.js";
import { mobile, object, openCircle, zoneFiles } from "../circle/support.js";

export const HOUR = 75_000;

const flagged = (record, flags) => record.replace("\n10 0 0 0 ", `\n${flags} 0 0 0 `);
const numbers = (level) => `${level} 20 10 0d0+30000 1d1+0`;

const MOBILES = [
  mobile(10, "twin", numbers(1), 500),
  mobile(11, "shambler", numbers(1), 500),
  mobile(100, "dummy", numbers(3), 0, { abilities: "SavingSpell: 100\nSavingRod: 100\nSavingPara: 100\n" }),
  mobile(101, "saint", numbers(3), 0, { alignment: 1000 }),
  mobile(102, "fiend", numbers(3), 0, { alignment: -1000 }),
  // Aware, and proof against charm, summons, sleep, bashing and blindness.
  flagged(
    mobile(103, "golem", numbers(3), 0, { abilities: "SavingSpell: 100\nSavingPara: 100\n" }),
    "bdenopqr",
  ),
  mobile(104, "gnat", "1 20 10 0d0+1 1d1+0", 10),
];

const OBJECTS = [
  object(10, "loaf", 19, "a", "24 0 0 0"),
  object(161, "offering", 12, "a", "0 0 0 0"),
  object(100, "dirk", 5, "an", "0 2 4 11"),
  object(101, "club", 5, "an", "0 1 1 7", { level: 2, blocks: "A\n18 2\nA\n1 1\n", extra: "gj" }),
  object(102, "flask", 17, "a", "8 0 1 0"),
  object(103, "philtre", 10, "a", "20 36 39 -1"),
  object(104, "parchment", 2, "a", "20 24 -1 -1"),
  object(105, "rod", 3, "ao", "10 3 3 32"),
  object(106, "crook", 4, "ao", "10 3 3 1"),
  object(107, "ghost", 12, "a", "0 0 0 0", { extra: "f" }),
  object(108, "burr", 12, "a", "0 0 0 0", { extra: "h" }),
  object(109, "bone", 3, "ao", "10 9 9 45"),
];

/** An imported world with one player, who has mastered all that their class and level allow. */
export async function trials(className, level = 30, files = {}) {
  const game = openCircle({ ...zoneFiles({ mobiles: MOBILES, objects: OBJECTS }), ...files });
  const master = async (name, ...rest) => {
    const joined = await game.player(name, ...rest);
    const skills = Object.fromEntries(abilitiesOf(joined.entity).map((each) => [each, 100]));
    await game.change(() => setCharacter(joined.entity, { skills, maximums: { mana: 5000, hp: 5000 } }));
    return joined;
  };
  const ada = await master("ada", className, { level, str: 10, dex: 13 });
  const put = async (name, holder = ada.entity.env) => {
    let made = holder;
    await game.change(() => {
      made = game.make(name, holder);
    });
    return made;
  };
  /** Types a line, and then ends its lag and any fight, so that no time need pass. */
  const act = async (line, who = ada) => {
    const reply = await who.send(line);
    await game.change(({ world }) => {
      world.set(who.entity, BUSY_UNTIL, undefined);
      disengage(who.entity);
    });
    return reply;
  };
  return { ...game, ada, me: ada.entity, master, put, act };
}
