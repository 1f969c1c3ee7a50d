// A builder's tools for scripts.
import {
  areaAround,
  buildable,
  chooseOne,
  clean,
  defineCommand,
  type Entity,
  excerpt,
  fold,
  indented,
  matchesFor,
  mayBuild,
  one,
  optional,
  refusal,
  refusalToBuild,
  type Turn,
  the,
  verbatim,
  type World,
  word,
} from "../../../sdk.js";
import { findTrigger, hasTriggers } from "./catalogue.js";
import { restoreExits } from "./commands/doors.js";
import { triggersKey } from "./components.js";
import { programOf } from "./language/program.js";
import { toNumber, UID, unseal } from "./language/words.js";
import { startTracing } from "./reporting.js";
import { attachedKeys, forgetScriptState, Globals, triggersOf, type Variable } from "./state.js";
import { type Trigger, titleOf, typesOf } from "./types.js";
import { cancelWait, waitingFrame } from "./waits.js";

const TOOL = {
  group: "Building",
  role: "builder",
  forAuthors: true,
  isOffered: hasTriggers,
  yields: true,
  menu: false,
} as const;

/** An id is shown as a path. A script can spell any id, so an author is not told what another area's stand for. */
function shownValue(reader: Entity, value: string): string {
  const entity = value.startsWith(UID) ? reader.world.entity(toNumber(value.slice(1))) : undefined;
  return entity && (entity.isPlayer || mayBuild(reader, entity)) ? entity.path : clean(unseal(value));
}

const variableLines = (reader: Entity, variables: readonly Variable[]): string[] =>
  variables.map(
    ([name, value, context]) =>
      `${clean(name)}${context ? ` (context ${context})` : ""} = ${shownValue(reader, value)}`,
  );

const headingOf = (trigger: Trigger): string =>
  clean(
    `${titleOf(trigger)}: ${typesOf(trigger).join(", ") || "no type"}, ${trigger.number}${trigger.argument && `, "${trigger.argument}"`}`,
  );

function describeTrigger(reader: Entity, owner: Entity, trigger: Trigger): string[] {
  const frame = waitingFrame(owner, trigger.key);
  if (!frame) return [headingOf(trigger)];
  const line = programOf(frame.trigger.script).lines[frame.at - 1]?.number;
  return [
    headingOf(trigger),
    ...[`It is waiting at line ${line}.`, ...variableLines(reader, frame.locals)].map((each) => `  ${each}`),
  ];
}

const triggers = defineCommand({
  verb: "triggers",
  summary: "List the triggers and script variables of a room, thing or player.",
  help: '"triggers reset porter" ends its waits, and takes back the variables, triggers and exits that scripts have given it.',
  ...TOOL,
  args: { thing: optional(one(buildable)), stale: optional(one(buildable)) },
  natural: ["triggers reset {stale}"],
  unix: ["triggers", "triggers {thing}"],
  perform(turn, { thing, stale }) {
    const { actor, world } = turn;
    const owner = stale ?? thing ?? actor.outermost;
    const refused = refusalToBuild(actor, owner);
    if (refused) return refused;
    if (stale) {
      for (const key of attachedKeys(owner)) cancelWait(owner, key);
      forgetScriptState(owner);
      restoreExits(owner);
      return turn.tell(`Scripts have forgotten all about ${the(owner)}.`);
    }
    const lines = [
      ...triggersOf(owner).flatMap((trigger) => describeTrigger(actor, owner, trigger)),
      ...variableLines(actor, new Globals(world, owner).all),
    ];
    return turn.tell(
      lines.length ? indented(`${owner.path}:`, lines) : `${owner.path} has no triggers and no variables.`,
    );
  },
});

const triggerCalled = (actor: Entity, key: string): Trigger | undefined =>
  findTrigger(actor.world, fold(key), areaAround(actor) ?? "");

/** The path of the area that defines it. */
const areaDefining = ({ definitions }: World, trigger: Trigger): string =>
  [...definitions.areas.values()].find((area) => triggersKey.of(area)?.includes(trigger))?.path ?? "";

const tstat = defineCommand({
  verb: "tstat",
  summary: "Show a trigger's script, with its lines numbered.",
  help: 'To change it, stand in its area and type "edit here area.triggers.3000.script".',
  ...TOOL,
  unlogged: true,
  args: { trigger: word() },
  perform(turn, { trigger: key }) {
    const { actor, world } = turn;
    const trigger = triggerCalled(actor, key);
    if (!trigger) return refusal("no-such-trigger", `There is no trigger "${excerpt(key)}".`);
    const area = areaDefining(world, trigger);
    const lines = programOf(trigger.script).lines.map(({ number }) => number);
    const written = trigger.script.split("\n");
    const listing = lines.map(
      (number) => `${String(number).padStart(3)}| ${clean(written[number - 1] ?? "")}`,
    );
    return (
      refusalToBuild(actor, area) ??
      turn.tell(`${headingOf(trigger)}, in ${area}\n${verbatim(listing.join("\n"))}`)
    );
  },
});

function traceThing(turn: Turn, thing: Entity): void {
  startTracing(turn.actor, thing);
  turn.tell(`You trace the triggers of ${the(thing)}.`);
}

const traceVerb = defineCommand({
  verb: "trace",
  summary: "Watch each line of a trigger as it runs, or of all the triggers of a room or thing.",
  help: '"trace 3000", "trace porter", "trace here" and "trace off". Each line is shown with its variables filled in.',
  ...TOOL,
  unlogged: true,
  args: { name: optional(word()), thing: optional(one(buildable)) },
  natural: ["trace on {thing}"],
  unix: ["trace {name}"],
  perform(turn, { name = "", thing }) {
    const { actor } = turn;
    if (thing) return traceThing(turn, thing);
    const trigger = triggerCalled(actor, name);
    if (!trigger && fold(name) !== "off")
      return matchesFor(actor, name).length
        ? chooseOne(turn, one(buildable), name, traceThing)
        : refusal("no-such-trigger", `There is no trigger or thing "${excerpt(name)}".`);
    const refused = trigger && refusalToBuild(actor, areaDefining(actor.world, trigger));
    if (refused) return refused;
    startTracing(actor, trigger?.key);
    return turn.tell(
      trigger ? `You trace ${clean(titleOf(trigger)).replace("T", "t")}.` : "You stop tracing.",
    );
  },
});

export const triggerVerbs = [triggers, tstat, traceVerb];
