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
  refusalToBuild,
  type Turn,
  verbatim,
  type World,
  word,
} from "../../../sdk.js";
import { findTrigger, hasTriggers } from "./catalogue.js";
import { restoreExits } from "./commands/doors.js";
import { triggersKey } from "./components.js";
import { programOf } from "./language/program.js";
import { toNumber, UID, unseal } from "./language/words.js";
import { refuse, says } from "./messages.js";
import { startTracing } from "./reporting.js";
import { attachedKeys, forgetScriptState, Globals, triggersOf, type Variable } from "./state.js";
import { type Trigger, typesOf } from "./types.js";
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
  variables.map(([name, value, context]) =>
    says.variable({ name: clean(name), context, value: shownValue(reader, value) }),
  );

const headingOf = (trigger: Trigger): string =>
  says.heading({
    key: clean(trigger.key),
    name: clean(trigger.name),
    types: typesOf(trigger).join(", "),
    number: trigger.number,
    argument: clean(trigger.argument),
  });

function describeTrigger(reader: Entity, owner: Entity, trigger: Trigger): string[] {
  const frame = waitingFrame(owner, trigger.key);
  if (!frame) return [headingOf(trigger)];
  const line = programOf(frame.trigger.script).lines[frame.at - 1]?.number;
  return [
    headingOf(trigger),
    ...[says.waiting({ line }), ...variableLines(reader, frame.locals)].map((each) => `  ${each}`),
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
      return turn.tell(says.forgotten({ owner }));
    }
    const lines = [
      ...triggersOf(owner).flatMap((trigger) => describeTrigger(actor, owner, trigger)),
      ...variableLines(actor, new Globals(world, owner).all),
    ];
    return turn.tell(lines.length ? indented(`${owner.path}:`, lines) : says.none({ path: owner.path }));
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
    if (!trigger) return refuse.noSuchTrigger({ name: excerpt(key), orThing: false });
    const area = areaDefining(world, trigger);
    const lines = programOf(trigger.script).lines.map(({ number }) => number);
    const written = trigger.script.split("\n");
    const listing = lines.map(
      (number) => `${String(number).padStart(3)}| ${clean(written[number - 1] ?? "")}`,
    );
    return (
      refusalToBuild(actor, area) ??
      turn.tell(says.script({ heading: headingOf(trigger), area, listing: verbatim(listing.join("\n")) }))
    );
  },
});

function traceThing(turn: Turn, thing: Entity): void {
  startTracing(turn.actor, thing);
  turn.tell(says.tracingThing({ thing }));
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
        : refuse.noSuchTrigger({ name: excerpt(name), orThing: true });
    const refused = trigger && refusalToBuild(actor, areaDefining(actor.world, trigger));
    if (refused) return refused;
    startTracing(actor, trigger?.key);
    return turn.tell(
      trigger ? says.tracing({ key: clean(trigger.key), name: clean(trigger.name) }) : says.notTracing(),
    );
  },
});

export const triggerVerbs = [triggers, tstat, traceVerb];
