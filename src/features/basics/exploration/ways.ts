// Other names for exits: those that an area gives them, and those that a room's own words suggest.

import {
  CAME_FROM,
  cannotSee,
  defineComponent,
  destinationOf,
  type Entity,
  type Exit,
  exitsOf,
  eyesOf,
  findExit,
  fold,
  fullDirection,
  grammarOf,
  type Interpretation,
  type Interpreter,
  instead,
  isBlind,
  isPreposition,
  isRefusal,
  matchesFor,
  noExit,
  oppositeOf,
  passage,
  type Refusal,
  singular,
  the,
  whichWay,
} from "../../../sdk.js";
import { notInside, noWayIn } from "./checks.js";
import { says } from "./messages.js";

export const exitAliases = defineComponent({
  key: "aliases",
  on: ["exit"],
  schema: ({ words }) => words.describe("Other names by which a player can take it, such as in or steps."),
  read: (input) => input.map(fold),
});

const GOING =
  /^(?:go|walk|run|head|move|step|climb|enter|exit|leave|take|use|follow|cross|approach|visit|return|descend|ascend|board|stroll|wander|hurry|proceed|continue|(?:keep|carry on) (?:going|walking|heading)|carry on|(?:sail|row|ride)(?= (?:to|towards?) )|(?:get|hop|jump)(?= (?:in|into|on|onto|out of|off) ))(?: |$)/;
const TOWARDS =
  /^(?:(?:back|to|towards?|into|in|inside|through|out of|off|out|up|down|on|onto|along|across|over|for) )*(?:the |an? )?/;
const INWARD = /^(?:enter|in|inside|indoors|(?:go|walk|step|get|come) (?:in|inside|indoors))$/;
const OUTWARD = /^(?:exit|out|outside|outdoors|leave|(?:go|walk|step|get) (?:out|outside|outdoors|away))$/;
const ONWARD = /^(?:keep (?:going|walking)|carry on|(?:go|walk) (?:straight on|ahead|forwards?|onwards?))$/;
const VERTICAL = /^(?:(descend|downstairs|(?:climb|go) below)|ascend|upstairs)$/;

const wordsOf = (text: string): string[] =>
  fold(text)
    .match(/[\p{L}\p{N}]+/gu)
    ?.map(singular) ?? [];
const waysOut = (actor: Entity): Exit[] =>
  exitsOf(eyesOf(actor), actor.outermost).filter(({ to }) => to !== undefined);
const only = (exits: readonly Exit[]): Exit | undefined => (exits.length === 1 ? exits[0] : undefined);
export const aliased = (actor: Entity, name: string): Exit | undefined =>
  actor.outermost.exits?.some(exitAliases.of)
    ? waysOut(actor).find((exit) => exitAliases.of(exit)?.includes(name))
    : undefined;

/** After "Steps go down to the north", both "steps" and "down" are north. */
function describedAs(actor: Entity, name: string): Exit | undefined {
  const wanted = wordsOf(name);
  const clauses = actor.outermost.blueprint.description.split(/[.;,]/);
  actor.world.work.spend(40 * clauses.length + actor.outermost.blueprint.description.length);
  const holds = (text: string, words: readonly string[]): boolean =>
    words.every((word) => wordsOf(text).includes(word));
  const telling = wanted.length ? clauses.filter((clause) => holds(clause, wanted)) : [];
  return only(waysOut(actor).filter((exit) => telling.some((clause) => holds(clause, wordsOf(exit.name)))));
}

/** The exit that words such as `down the steps` name, other than by its own name. */
export function wayCalled(actor: Entity, words: string): Exit | undefined {
  const name = words.replace(TOWARDS, "");
  return aliased(actor, name) ?? describedAs(actor, name);
}

function wayIn(actor: Entity): Exit | Refusal {
  const ways = waysOut(actor);
  const onward = ways.filter((exit) => destinationOf(actor.outermost, exit, actor) !== actor.get(CAME_FROM));
  const way =
    aliased(actor, "in") ?? findExit(actor, "in") ?? only(onward.filter(({ door }) => door)) ?? only(onward);
  return (
    way ??
    cannotSee(actor) ??
    (ways.length > 1
      ? whichWay(
          ways.map(({ name }) => name),
          "in",
        )
      : noExit("in"))
  );
}

const walking = (exit: Exit | undefined): string | undefined => exit && `walk "${exit.name}"`;
const taking = (exit: Exit | undefined): Interpretation => instead(walking(exit));

/** Failing a way of that name, the only one that neither climbs nor has a door to shut. */
function wayOut(actor: Entity): Interpretation {
  const usual = passage(actor, "out");
  const level = waysOut(actor).filter(({ name, door }) => !door && name !== "up" && name !== "down");
  const way = aliased(actor, "out") ?? (isRefusal(usual) ? only(level) : usual.exit);
  return way ? taking(way) : (usual as Refusal);
}

/** The way opposite to that by which the player came. */
function wayOn(actor: Entity): Exit | undefined {
  const ways = waysOut(actor);
  const back = ways.find((exit) => destinationOf(actor.outermost, exit, actor) === actor.get(CAME_FROM));
  return back && ways.find(({ name }) => name === oppositeOf(back.name));
}

/** `follow the causeway`. At the stage `unknown` it would come too late, since the words do name something. */
export const followedWays: Interpreter = {
  name: "followed-ways",
  stage: "command",
  concerns: (actor, line) => actor.isPlayer && /^follow /i.test(line),
  interpret({ actor }, line) {
    const name = /^follow (?:the )?([\p{L} '-]{1,60})$/iu.exec(line)?.[1];
    if (!name || isBlind(actor) || matchesFor(actor, name).some(({ details }) => !details.length))
      return "ignored";
    return instead(walking(wayCalled(actor, fold(name))));
  },
};

/** Before a place that has been visited, since an area's own word for a way is the surer. */
export const namedWays: Interpreter = {
  name: "named-ways",
  stage: "unknown",
  interpret({ actor }, typed, plain) {
    const line = fold(plain);
    if (INWARD.test(line)) {
      const way = wayIn(actor);
      return isRefusal(way) ? way : taking(way);
    }
    if (OUTWARD.test(line)) return wayOut(actor);
    if (ONWARD.test(line) || ONWARD.test(fold(typed))) return taking(wayOn(actor));
    const [vertical, down] = VERTICAL.exec(line) ?? [];
    if (vertical) return instead(`climb ${down ? "down" : "up"}`);
    const [, looking, pushed, thing = ""] =
      /^(?:(look|l|x|examine|read)(?: at| in| through)?|(push|open)) (?:the )?(.+)$/.exec(line) ?? [];
    const seen = thing ? aliased(actor, thing) : undefined;
    if (seen && looking && fullDirection(seen.name)) return instead(`look ${seen.name}`);
    if (seen && pushed && thing === "door") return taking(seen);
    const words = line.replace(GOING, "");
    const name = words.replace(TOWARDS, "");
    const [first = ""] = name.split(" ");
    // `head north`, `north to the square`, `go nor`.
    if (
      fullDirection(first) &&
      /^\S+(?: (?:to|into|towards?|through|along|up|down) .+)?$/.test(name) &&
      !/^(?:take|use) /.test(line)
    )
      return instead(`walk ${first}`);
    const begun =
      words !== line && name.length > 1
        ? waysOut(actor).find((exit) => exit.name.startsWith(name))
        : undefined;
    return taking(aliased(actor, name) ?? (words === line ? undefined : (findExit(actor, name) ?? begun)));
  },
};

/** One leaves a room, gets off a seat, and leaves a thing behind. */
function leaving(actor: Entity, line: string, name: string): Interpretation {
  const own = [...(isBlind(actor) ? [] : wordsOf(actor.outermost.name)), "room", "here"];
  if (wordsOf(name).every((word) => own.includes(word))) return wayOut(actor);
  if (line.startsWith("leave ")) return instead(`drop ${name}`, true);
  if (matchesFor(actor, name).length) return instead("stand");
  return line.startsWith("exit ") ? notInside(name) : "ignored";
}

/** An exit's name as the verb, with only small words after it: `slide down`, `portal through`. */
export const waysAsVerbs: Interpreter = {
  name: "ways-as-verbs",
  stage: "unknown",
  interpret({ actor }, _, line) {
    const [verb = "", ...rest] = fold(line).split(" ");
    if (!rest.length || !rest.every(isPreposition) || fullDirection(verb)) return "ignored";
    if (grammarOf(actor.world).parse(line).commands.length) return "ignored";
    return taking(waysOut(actor).find(({ name }) => name === verb));
  },
};

/** What is left once no exit or known place has the name: a way that the room tells of, a seat, or a thing that is here. */
export const describedWays: Interpreter = {
  name: "described-ways",
  stage: "unknown",
  interpret({ actor }, _, typed) {
    const line = fold(typed);
    const words = line.replace(GOING, "");
    const name = words.replace(TOWARDS, "");
    if (words === line || !name || /^(?:take|use|follow|move) /.test(line)) return "ignored";
    if (/^(?:leave |exit |\S+ (?:out of|off) )/.test(line)) return leaving(actor, line, name);
    const way = wayCalled(actor, words);
    const [match] = way ? [] : matchesFor(actor, name);
    if (!match) return taking(way);
    if (/^(?:descend|ascend|climb) /.test(line)) return instead(`climb ${name}`);
    if (!/^(?:enter |board |\S+ (?:in|into|inside|on|onto|through) )/.test(line))
      return instead(`look at ${name}`, true);
    return noWayIn(match.details.length ? says.detail({ detail: match.details.at(-1) }) : the(match.target));
  },
};
