import {
  advice,
  type Component,
  compact,
  type Definitions,
  defineComponent,
  excerpt,
  fold,
  type SourceLocation,
} from "../../../sdk.js";

/** What each goal names. */
const TARGETS = {
  find: "thing",
  reach: "room",
  meet: "thing",
  kill: "thing",
  rescue: "thing",
  deliver: "thing",
  clear: "room",
} as const;
export type Goal = keyof typeof TARGETS;
export const GOALS = Object.keys(TARGETS) as Goal[];

/** A quest is one entry under an area's `quests`. */
export interface Quest {
  /** Its area's path and its key: `/mill/mice`. */
  readonly id: string;
  readonly title: string;
  readonly giver: string;
  readonly goal: Goal;
  readonly target: string;
  readonly to?: string;
  readonly count?: number;
  readonly brief?: string;
  readonly done?: string;
  readonly abandoned?: string;
  readonly "min-level"?: number;
  readonly "max-level"?: number;
  readonly needs?: string;
  readonly after?: string;
  readonly next?: string;
  readonly within?: string;
  readonly repeatable?: boolean | string;
  readonly penalty?: number;
  readonly reward?: {
    readonly coins?: number;
    readonly experience?: number;
    readonly points?: number;
    readonly thing?: string;
  };
}

const LOCATIONS = new WeakMap<Quest, SourceLocation>();

export const questsKey: Component<Quest[]> = defineComponent({
  key: "quests",
  on: ["area"],
  schema: ({ z, keys, text, word, whole, flag, duration }) =>
    z
      .record(
        z.string(),
        keys({
          title: text,
          giver: word.describe("The character beside whom it is joined."),
          goal: z.enum(GOALS),
          target: word.describe("The thing, character or room of its goal."),
          to: word.describe("For `deliver`: who gets it. The giver, by default."),
          count: whole(1, 1e6),
          brief: text.describe("What a player reads on joining."),
          done: text,
          abandoned: text,
          "min-level": whole(0, 1000),
          "max-level": whole(0, 1000),
          needs: word.describe("A thing that must be carried to join."),
          after: word.describe("A quest that must be done first."),
          next: word.describe("A quest that starts when this is done."),
          within: duration,
          repeatable: z
            .union([flag, duration])
            .describe("It can be done again: after this long, or 10m, if it used up nothing scarce."),
          penalty: whole(0, 1e9).describe("The quest points that giving up costs."),
          reward: keys({
            coins: whole(0, 1e9),
            experience: whole(0, 1e12),
            points: whole(0, 1e9),
            thing: word,
          }),
        }).required({ title: true, giver: true, goal: true, target: true }),
      )
      .describe("Quests, by key."),
  read: (input, { reader }): Quest[] =>
    reader.entries(input).map(([key, written]) => {
      const idOf = (name: string | undefined): string | undefined =>
        name && fold(name.startsWith("/") ? name : `${reader.area}/${name}`);
      const thing = (holder: object, name: string): string | undefined =>
        name in holder ? reader.refer("thing", holder, name) : undefined;
      const quest = compact({
        ...written,
        id: `${reader.area}/${fold(key)}`,
        giver: reader.refer("thing", written, "giver"),
        target: reader.refer(TARGETS[written.goal], written, "target"),
        to: thing(written, "to"),
        needs: thing(written, "needs"),
        after: idOf(written.after),
        next: idOf(written.next),
        reward: written.reward && compact({ ...written.reward, thing: thing(written.reward, "thing") }),
      });
      LOCATIONS.set(quest, reader.keyAt(input, key));
      return quest;
    }),
  check({ world, problems }) {
    const quests = questsIn(world);
    for (const quest of quests.values()) {
      const location = LOCATIONS.get(quest);
      if (!location || world.files.some((file) => !file.readable)) continue;
      for (const id of [quest.after, quest.next])
        if (id && !quests.has(id))
          problems.push(location.error(`There is no quest ${excerpt(id)}.${advice(id, quests.keys())}`));
      if (world.blueprints.has(quest.giver) && !world.blueprints.get(quest.giver)?.living)
        problems.push(location.warning("Its giver is not living, so no one can join it."));
    }
  },
});

const QUESTS = new WeakMap<Definitions, ReadonlyMap<string, Quest>>();

export function questsIn(definitions: Definitions): ReadonlyMap<string, Quest> {
  const quests =
    QUESTS.get(definitions) ??
    new Map(
      [...definitions.areas.values()]
        .flatMap((area) => questsKey.of(area) ?? [])
        .map((quest) => [quest.id, quest]),
    );
  QUESTS.set(definitions, quests);
  return quests;
}
