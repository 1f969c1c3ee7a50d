import {
  type AreaReader,
  advice,
  type Component,
  cachedBy,
  compact,
  type Definitions,
  defineComponent,
  excerpt,
  fold,
  type SourceLocation,
  type World,
} from "../../../sdk.js";
import {
  type BranchInput,
  checkAreaRules,
  noteRulesWithin,
  type Rule,
  readBranch,
  ruleSchemas,
} from "../../behaviour/rules/index.js";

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

export interface Reward {
  readonly coins?: number;
  readonly experience?: number;
  readonly points?: number;
  readonly thing?: string;
}

interface Aim {
  readonly goal?: Goal;
  readonly target?: string;
  readonly to?: string;
  readonly count?: number;
}

/** One part of a quest. It is passed once its goal is met and its conditions hold, and its steps then run. */
export interface Stage extends Rule, Aim {
  /** What the journal says. It is plain text, since it is shown outside its area too. */
  readonly task?: string;
  readonly reward?: Reward;
}

/** A quest is one entry under an area's `quests`. */
export interface Quest extends Aim {
  /** Its area's path and its key: `/mill/mice`. */
  readonly id: string;
  readonly title: string;
  readonly giver?: string;
  readonly stages?: readonly Stage[];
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
  readonly reward?: Reward;
}

const LOCATIONS = new WeakMap<Quest, SourceLocation>();

function readAim(reader: AreaReader, written: Aim, location: SourceLocation, hasGiver: boolean): Aim {
  const { goal, count } = written;
  if (!goal !== !written.target) reader.error(location, '"goal" and "target" go together.');
  if (!goal && (count || written.to)) reader.error(location, '"count" and "to" need a "goal".');
  if (goal === "deliver" && !written.to && !hasGiver)
    reader.error(location, 'A quest with no "giver" needs "to" for a delivery.');
  const target = goal && written.target && reader.refer(TARGETS[goal], written, "target");
  return { goal, target, count, to: written.to && reader.refer("thing", written, "to") };
}

const readReward = (reader: AreaReader, written?: Reward): Reward | undefined =>
  written && compact({ ...written, thing: written.thing && reader.refer("thing", written, "thing") });

function readStages(
  reader: AreaReader,
  input: Record<string, BranchInput & Aim & { reward?: Reward }>,
  hasGiver: boolean,
): Stage[] {
  const names = new Set<string>();
  return reader.entries(input).map(([key, written]) => {
    const location = reader.keyAt(input, key);
    const name = fold(key);
    if (names.has(name) || name.includes("."))
      reader.error(location, 'Each stage needs a key of its own, with no "." in it.');
    names.add(name);
    if (!written.goal && !written.if && !written.unless)
      reader.error(location, 'A stage needs a "goal", an "if" or an "unless".');
    const aim = readAim(reader, written, location, hasGiver);
    return readBranch(reader, written, true, {
      name,
      task: written.text,
      text: undefined,
      reward: readReward(reader, written.reward),
      ...aim,
    });
  });
}

export const questFault = (id: string, world: Definitions): string | undefined =>
  questsIn(world).has(id)
    ? undefined
    : `There is no quest ${excerpt(id)}.${advice(id, questsIn(world).keys())}`;

export const questsKey: Component<Quest[]> = defineComponent({
  key: "quests",
  on: ["area"],
  schema(kit) {
    const { z, keys, text, word, reference, whole, flag, duration } = kit;
    const aim = {
      goal: z
        .enum(GOALS)
        .describe(
          "What to do about the `target`. `find` is carrying it, `reach` entering it, `meet` entering its room, and `deliver` handing it over. `clear` is killing the last character in that room, and `rescue` the last other one beside it.",
        ),
      target: reference("thing", "room").describe("The thing, character or room of its goal."),
      to: reference("thing").describe("For `deliver`: who gets it. The giver, by default."),
      count: whole(1, 1e6).describe("How many of the target it takes."),
    };
    const reward = keys({
      coins: whole(0, 1e9).describe("Coins for the player's purse. The world needs `money`."),
      experience: whole(0, 1e12).describe("Experience for the player. The world needs `vitals`."),
      points: whole(0, 1e9).describe("Quest points for the player."),
      thing: reference("thing").describe("A thing of which the player gets a clone."),
    }).describe("What the player gets for finishing it.");
    const stage = keys({ ...aim, reward, ...ruleSchemas(kit).branch }).extend({
      text: text.describe("What the journal says to do."),
    });
    return z
      .record(
        z.string(),
        keys({
          title: text.describe("Its name, as players read it."),
          giver: reference("thing").describe("The character beside whom it is joined."),
          ...aim,
          stages: z.record(z.string(), stage).describe("In place of a goal: its stages in order, by key."),
          brief: text.describe("What a player reads on joining."),
          done: text.describe("What a player reads on finishing it."),
          abandoned: text.describe("What a player reads on giving it up."),
          "min-level": whole(0, 1000).describe("The lowest level that may join."),
          "max-level": whole(0, 1000).describe("The highest level that may join."),
          needs: reference("thing").describe("A thing that must be carried to join."),
          after: word.describe("A quest that must be done first."),
          next: word.describe("A quest that starts when this is done."),
          within: duration.describe("A time limit, which runs while the player is away too."),
          repeatable: z
            .union([flag, duration])
            .describe("It can be done again: after this long, or 10m, if it used up nothing scarce."),
          penalty: whole(0, 1e9).describe("The quest points that giving up costs."),
          reward,
        }).required({ title: true }),
      )
      .describe("Quests, by key.");
  },
  read: (input, { reader }): Quest[] =>
    reader.entries(input).map(([key, written]) => {
      const idOf = (name: string | undefined): string | undefined =>
        name && fold(name.startsWith("/") ? name : `${reader.area}/${name}`);
      const thing = (holder: object, name: string): string | undefined =>
        name in holder ? reader.refer("thing", holder, name) : undefined;
      const location = reader.keyAt(input, key);
      const stages = written.stages && readStages(reader, written.stages, !!written.giver);
      if (!written.goal === !stages?.length)
        reader.error(location, 'A quest needs either a "goal" or "stages".');
      const quest = compact({
        ...written,
        ...readAim(reader, written, location, !!written.giver),
        stages,
        id: `${reader.area}/${fold(key)}`,
        giver: thing(written, "giver"),
        needs: thing(written, "needs"),
        after: idOf(written.after),
        next: idOf(written.next),
        reward: readReward(reader, written.reward),
      });
      LOCATIONS.set(quest, location);
      noteRulesWithin(quest, stages ?? []);
      return quest;
    }),
  *check(context) {
    const { world, problems } = context;
    for (const quest of questsIn(world).values()) {
      yield* checkAreaRules(quest.stages ?? [], context);
      const location = LOCATIONS.get(quest);
      if (!location || world.files.some((file) => !file.readable)) continue;
      for (const id of [quest.after, quest.next]) {
        const fault = id && questFault(id, world);
        if (fault) problems.push(location.error(fault));
      }
      const giver = world.blueprints.get(quest.giver ?? "");
      if (giver && !giver.living)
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

export const hasQuests = (world: World): boolean => questsIn(world.definitions).size > 0;

const onlyStageOf = cachedBy(({ goal, target, to, count }: Quest): Stage[] => [
  { on: [], actions: [], goal, target, to, count },
]);

/** A quest with a goal of its own is one stage, which has no name. */
export const stagesOf = (quest: Quest): readonly Stage[] => quest.stages ?? onlyStageOf(quest);
