import {
  type CheckContext,
  compact,
  defineComponent,
  excerpt,
  fold,
  fullDirection,
  referAll,
  warnUnlessLiving,
} from "../../../sdk.js";
import { checkSpellNames } from "../../adventure/magic/index.js";
import { classTable } from "../../adventure/vitals/index.js";
import { checkNames } from "../../basics/ruleset/index.js";

const HABITS = ["scavenger", "janitor", "eats-corpses", "thief", "keeps-peace"] as const;
export type Habit = (typeof HABITS)[number];

export const habitsKey = defineComponent({
  key: "habits",
  on: ["thing"],
  schema: ({ z }) =>
    z.array(z.enum(HABITS)).describe("What it does now and then, while a player is in its area."),
  check: (context) => warnUnlessLiving("habits", context),
});

export const enemiesKey = defineComponent({
  key: "enemies",
  on: ["thing"],
  schema: ({ z, reference }) =>
    z.array(reference("thing")).describe("The characters that it attacks on sight."),
  read: (keys, { reader }) => referAll(reader, "thing", keys),
  check: (context) => warnUnlessLiving("enemies", context),
});

function checkSpells<Value>(
  key: string,
  context: CheckContext<Value>,
  spellsIn: (value: Value) => readonly string[] | undefined,
): void {
  warnUnlessLiving(key, context);
  checkSpellNames(context, spellsIn);
}

export const powersKey = defineComponent({
  key: "powers",
  on: ["thing"],
  schema: ({ words }) =>
    words.describe("Spells that it has by nature, such as venom or breath, and uses in a fight."),
  read: (names) => names.map(fold),
  check: (context) => checkSpells("powers", context, (names) => names),
});

export const tendsKey = defineComponent({
  key: "tends",
  on: ["thing"],
  schema: ({ keys, words, whole }) =>
    keys({
      spells: words.describe("The spells that it chooses among."),
      "up-to-level": whole(1, 1000).describe("Any level, by default."),
    }).describe("It casts these on players beside it, now and then."),
  check: (context) => checkSpells("tends", context, ({ spells }) => spells),
});

export interface Post {
  readonly exit: string;
  readonly room?: string;
  readonly admits?: readonly string[];
}

export const guardsKey = defineComponent({
  key: "guards",
  on: ["thing"],
  schema: ({ z, word, words, reference }) =>
    z
      .array(
        z.strictObject({
          exit: word.describe("The name of the exit, such as north."),
          room: reference("room").optional().describe("Wherever it stands, by default."),
          admits: words.optional().describe("The classes that may pass."),
        }),
      )
      .describe("The exits that it bars."),
  read: (posts, { reader }): Post[] =>
    posts.map((post) =>
      compact({
        exit: fullDirection(fold(post.exit)) ?? fold(post.exit),
        room: post.room === undefined ? undefined : reader.refer("room", post, "room"),
        admits: post.admits?.map(fold),
      }),
    ),
  check(context) {
    warnUnlessLiving("guards", context);
    for (const { value, locate, isInherited } of context.uses)
      for (const { exit, room = "", admits = [] } of isInherited ? [] : value) {
        checkNames(context, "class", classTable.in(context.world), admits, locate());
        const place = context.world.blueprints.get(room);
        if (place && !place.exits?.some(({ name }) => name === exit))
          context.problems.push(locate().warning(`${room} has no exit "${excerpt(exit)}" to guard.`));
      }
  },
});

export const patrolKey = defineComponent({
  key: "patrol",
  on: ["thing"],
  schema: ({ z, whole, words }) =>
    z
      .array(
        z.strictObject({
          hour: whole(0, 23).describe("The hour at which it sets out."),
          steps: words.describe("Commands, such as north or open gate."),
        }),
      )
      .describe("The rounds that it makes each day, by the world's clock."),
  check: (context) => warnUnlessLiving("patrol", context),
});

export const deadlyKey = defineComponent({
  key: "deadly",
  on: ["room"],
  schema: ({ flag }) => flag.describe("A player who walks in dies. Their corpse lies where they came from."),
  check({ uses, world, problems }) {
    for (const { blueprint, locate } of uses)
      if (blueprint.path === world.start)
        problems.push(locate().warning('The dead wake in the start room, so "deadly" does nothing there.'));
  },
});

export const dumpKey = defineComponent({
  key: "dump",
  on: ["room"],
  schema: ({ flag }) =>
    flag.describe("What a player drops here is gone, for a tenth of its cost, up to 50 coins."),
});
