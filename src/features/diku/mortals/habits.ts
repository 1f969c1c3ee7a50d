// Verbs that the engine has too, as a Diku player expects them.

import {
  type Command,
  commandRefusal,
  defineAction,
  defineCommand,
  destinationOf,
  type Entity,
  exitsOf,
  eyesOf,
  findWay,
  INVISIBLE,
  isRefusal,
  notSelf,
  one,
  optional,
  roleOf,
  text,
  VERBS,
  walk,
} from "../../../sdk.js";
import { fightable } from "../../adventure/combat/index.js";
import { endTrait } from "../../adventure/effects/index.js";
import { questPointsOf } from "../../adventure/quests/index.js";
import { classOf, levelOf } from "../../adventure/vitals/index.js";
import { exposureOf } from "../../adventure/weather/index.js";
import type { SheetPart } from "../../basics/ruleset/index.js";
import { isCircle } from "../circle/index.js";
import { dikuVerb, isDiku } from "./components.js";
import { refuse, says } from "./messages.js";

/** Ends the actor's invisibility, whether it is a spell's or an immortal's. */
export const appear = defineAction<object>({
  name: "appear",
  perform(turn, { actor }) {
    const wasUnseen = endTrait(turn, actor, "invisible") || actor.get(INVISIBLE);
    turn.world.set(actor, INVISIBLE, undefined);
    return wasUnseen ? undefined : refuse.alreadyVisible();
  },
  report: says.becameVisible,
  isPrivate: true,
});

const visible = defineCommand({
  verb: "visible",
  summary: "Stop being invisible.",
  ...dikuVerb("You"),
  action: appear,
});

/** The most levels that a foe may have above one's own for each verdict. */
const VERDICTS = [
  [-10, "nothing"],
  [-5, "trivial"],
  [-1, "easy"],
  [0, "even"],
  [2, "hard"],
  [5, "rash"],
  [Infinity, "mad"],
] as const;

const consider = defineCommand({
  verb: "consider",
  summary: "Compare someone's level with your own, before you start a fight.",
  ...dikuVerb("Fighting"),
  isOffered: (world) => isDiku(world) && isCircle(world),
  menu: {},
  local: true,
  args: { foe: one([notSelf, fightable], { roots: ["here"] }) },
  perform(turn, { foe }) {
    const [, verdict] = VERDICTS.find(([most]) => levelOf(foe) - levelOf(turn.actor) <= most) ?? VERDICTS[6];
    turn.tell(says.verdict({ foe, verdict }));
  },
});

/** A Diku MUD's `who` gives each mortal's level and class. */
export const levelInWho = {
  name: "level",
  isNeeded: isDiku,
  note: (player: Entity): string | undefined =>
    player.isBuilder ? undefined : says.rank({ level: levelOf(player), className: classOf(player) }),
};

export const questPointsInScore: SheetPart = {
  name: "quest-points",
  lines(who) {
    const count = isDiku(who.world) ? questPointsOf(who) : 0;
    return count ? [says.questPoints({ count })] : [];
  },
};

export const habitVerbs = [visible, consider];

/** Alone, `enter` takes the first way indoors, and `leave` the first way into the open. */
const crossing = (verb: string, toOpen: boolean, way: string): Command =>
  defineCommand({
    verb,
    summary: "Go indoors, or into the open.",
    group: "Moving",
    perform(turn) {
      const { actor } = turn;
      const room = actor.outermost;
      const isMeant = (place: Entity | undefined): boolean =>
        !!place && (exposureOf(place) !== undefined) === toOpen;
      const across = isMeant(room)
        ? undefined
        : exitsOf(eyesOf(actor), room).find((exit) => isMeant(destinationOf(room, exit)));
      const exit = across ?? findWay(actor, way);
      return isRefusal(exit) ? exit : turn.perform(walk, { exit });
    },
  });

const reportForms = ["bug", "idea", "typo"].flatMap((kind) => [
  defineCommand({
    verb: `${kind} submit`,
    summary: "Send a report to the staff.",
    group: "You",
    args: { words: optional(text()) },
    unix: [`${kind} submit`, `${kind} submit {words}`],
    perform: (turn, values) => turn.world.registry(VERBS).get(kind)?.perform(turn, values),
  }),
  defineCommand({
    verb: `${kind} list`,
    summary: "List the reports of one kind, if you are of the staff.",
    group: "You",
    unix: [`${kind} list`],
    perform(turn) {
      const reports = turn.world.registry(VERBS).get("reports");
      return reports && roleOf(turn.actor) !== "player" && !commandRefusal(turn.actor, reports)
        ? reports.perform(turn, { filter: kind })
        : refuse.reportsArePrivate();
    },
  }),
]);

export const habitForms = [crossing("enter", false, "in"), crossing("leave", true, "out"), ...reportForms];
