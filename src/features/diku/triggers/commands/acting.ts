// A character does what a player could type. The line is read as tbaMUD reads it, and done by this engine's verbs.

import {
  addressOf,
  clearAway,
  doorOf,
  type Entity,
  excerpt,
  fullDirection,
  grammarOf,
  LAST_REFUSAL,
  mayAffect,
  metered,
  plain,
  proceeds,
  said,
  The,
  VERBS,
  type World,
} from "../../../../sdk.js";
import { isAsleep } from "../../../adventure/vitals/index.js";
import { equipmentOf } from "../../../basics/equipment/index.js";
import { emoted, told, whispered } from "../../../social/talk/index.js";
import { charge } from "../budget.js";
import { isSelf, named, notFound, objectsIn, peopleIn, uidOf } from "../finding.js";
import { fireCommand } from "../firing.js";
import {
  abbreviated,
  argumentsIn,
  firstArgument,
  firstWord,
  isDigits,
  lower,
  toNumber,
  unseal,
} from "../language/words.js";
import { trace } from "../reporting.js";
import type { Run } from "../run.js";
import { GESTURE_NAMES, gestureText } from "./gestures.js";
import { withoutColours, zoneEcho } from "./messages.js";

/** The commands of a mortal in tbaMUD, in the order that decides what a few letters are short for. */
const STOCK_COMMANDS =
  `north east south west up down alias afk areas assist ask auction backstab bandage balance bash brief buy bug cast check close clear consider commands compact credits deposit diagnose display donate drink drop eat emote enter equipment exits examine fill flee follow get give gold gossip group grab grats gsay gtell help hide history hit hold holler inventory identify idea info junk kill kick look leave levels list lock mail map news nohassle open order offer put pick practice policy pour prompt quaff quest quit reply rest read recite receive remove rent report rescue sacrifice say score scan sit save sell shout sip sleep sneak socials split stand steal tell take taste title time toggle track typo unlock unfollow use value version visible wake wear weather who where whisper wield withdraw write`.split(
    " ",
  );

const isVerb = (world: World, word: string): boolean =>
  world.registry(VERBS).get(word) !== undefined ||
  grammarOf(world)
    .parse(word)
    .commands.some(({ verb, aliases }) => verb === word || aliases?.includes(word));

/** The command that a word is, or is short for. */
export function fullCommand(world: World, written: string): string | undefined {
  const word = lower(written);
  return (
    abbreviated(word, STOCK_COMMANDS) ??
    (word && isVerb(world, word) ? word : abbreviated(word, GESTURE_NAMES))
  );
}

/** One, or with `all` or `all.bread` several. */
export function allNamed(name: string, among: readonly Entity[]): Entity[] {
  if (lower(name) === "all") return [...among];
  if (lower(name).startsWith("all.")) return among.filter((each) => named(name.slice(4), [each]));
  return [named(name, among) ?? []].flat();
}

/** Whose next command comes from a script, and has been offered to command triggers already, in the script's words. */
let alreadyOffered: Entity | undefined;

/** Says whether this actor's command has been offered already, and clears the mark. */
export function takeOfferedMark(actor: Entity): boolean {
  const isMarked = alreadyOffered === actor;
  alreadyOffered = undefined;
  return isMarked;
}

/** No script can have anyone use a staff verb, or have a player do what reaches beyond the room. */
function perform(run: Run, actor: Entity, line: string): void {
  if (!actor.env) return;
  const { readings } = grammarOf(run.world).parse(line);
  if (
    readings.some(
      ({ command }) =>
        command.role || command.secret || command.group === "Scripting" || (actor.isPlayer && !command.local),
    )
  ) {
    run.warn(`A script cannot have anyone do "${excerpt(line)}".`);
    return;
  }
  alreadyOffered = actor;
  const isDone = metered(actor, 1, () => run.ctx.as(actor).run(line));
  if (!isDone) trace(run, `Refused: ${plain(actor.get(LAST_REFUSAL)?.message ?? "")}`);
}

/** Does one of tbaMUD's commands. `text` is what follows its verb. */
type Translation = (run: Run, actor: Entity, text: string, verb: string) => void;

const quoted = (actor: Entity, thing: Entity): string => `"${addressOf(actor, thing)}"`;
const literal = (text: string): string => withoutColours(text).trim();

const eachThing =
  (among: (actor: Entity) => Entity[], ours?: string): Translation =>
  (run, actor, text, verb) => {
    const [name = ""] = argumentsIn(text);
    for (const thing of allNamed(name, among(actor)))
      if (!thing.destroyed) perform(run, actor, `${ours ?? verb} ${quoted(actor, thing)}`);
  };

const inHand = (actor: Entity): Entity[] => objectsIn(actor);
const atHand = (actor: Entity): Entity[] => [...objectsIn(actor), ...objectsIn(actor.outermost)];
const personHere = (actor: Entity, name: string): Entity | undefined =>
  isSelf(name) ? actor : named(name, peopleIn(actor.outermost));

const take: Translation = (run, actor, text) => {
  const [name = "", from] = argumentsIn(text);
  for (const holder of from ? allNamed(from, atHand(actor)) : [actor.outermost])
    eachThing(() => objectsIn(holder), "get")(run, actor, name, "get");
};

const handOver: Translation = (run, actor, text, verb) => {
  const words = argumentsIn(text);
  const [name = "", second = "", third = ""] = words;
  const isMoney = isDigits(name) && /^(?:coins?|gold)$/.test(lower(second));
  const to = isMoney ? third : second;
  const other =
    verb === "give" ? personHere(actor, to) : verb === "put" ? named(to, atHand(actor)) : undefined;
  if (verb !== "drop" && !other) return;
  const ending = (): string => (other ? ` ${verb === "give" ? "to" : "in"} ${quoted(actor, other)}` : "");
  if (isMoney) perform(run, actor, `${verb} ${toNumber(name)} coins${ending()}`);
  else
    for (const thing of allNamed(name, inHand(actor)))
      if (!thing.destroyed && !other?.destroyed)
        perform(run, actor, `${verb} ${quoted(actor, thing)}${ending()}`);
};

const handleDoor: Translation = (run, actor, text, verb) => {
  const room = actor.outermost;
  const [name = "", way] = argumentsIn(text);
  const doors = (room.exits ?? []).flatMap((exit) =>
    way && !abbreviated(way, [exit.name]) ? [] : (doorOf(room, exit) ?? []),
  );
  const exit = room.exits?.find((each) => each.door && abbreviated(name, [each.name]));
  const thing = named(name, [...(way ? [] : atHand(actor)), ...doors]) ?? (exit && doorOf(room, exit));
  const side = thing && room.exits?.find(({ door }) => door === thing.blueprint.path);
  if (thing) perform(run, actor, `${verb} ${side?.name ?? quoted(actor, thing)}`);
};

const speakTo: Translation = ({ ctx, owner }, actor, text, verb) => {
  const [name, rest] = firstWord(text);
  const target = personHere(actor, name) ?? (verb === "tell" ? named(name, ctx.world.users()) : undefined);
  const words = literal(rest);
  if (target && words && mayAffect(owner, target))
    ctx.emit(verb === "tell" ? told : whispered, { actor, target, words, quietly: true });
};

const discard: Translation = (run, actor, text, verb) => {
  const among =
    verb === "sacrifice" ? objectsIn(actor.outermost).filter((each) => !each.blueprint.fixed) : inHand(actor);
  for (const thing of allNamed(firstArgument(text)[0], among)) if (run.reaches(thing)) clearAway(thing);
};

const callOut: Translation = (run, actor, text, verb) =>
  zoneEcho(run, `${uidOf(actor.outermost)} ${The(actor)} ${verb}s, "${text.trim()}"`);

const withPerson: Translation = (run, actor, text, verb) => {
  const [name, rest] = firstArgument(text);
  const other = name ? personHere(actor, name) : undefined;
  if (verb === "follow" && other === actor) perform(run, actor, "unfollow");
  else
    perform(
      run,
      actor,
      other
        ? `${verb} ${other === actor ? "" : quoted(actor, other)} ${literal(rest)}`.trim()
        : `${verb} ${literal(text)}`.trim(),
    );
};

const gesture: Translation = (run, actor, text, verb) => {
  const other = personHere(actor, firstArgument(text)[0]);
  run.ctx.emit(emoted, { actor, action: gestureText(verb, other === actor ? undefined : other?.name) });
};

/** What is said goes out as it is, and is not parsed. */
const say: Translation = (run, actor, text) => {
  const words = literal(text);
  if (!words || isAsleep(actor)) return;
  run.ctx.emit(said, { actor, words });
  proceeds(run.ctx.as(actor), { act: "said", words });
};

const TRANSLATIONS: ReadonlyMap<string, Translation> = new Map(
  Object.entries<Translation>({
    say,
    emote: (run, actor, text) => void (text && run.ctx.emit(emoted, { actor, action: literal(text) })),
    "tell whisper": speakTo,
    "shout holler gossip": callOut,
    "get take": take,
    "give put drop": handOver,
    "open close lock unlock": handleDoor,
    "junk donate sacrifice": discard,
    "wear wield hold eat quaff": eachThing(inHand),
    grab: eachThing(inHand, "hold"),
    "drink sip": eachThing(atHand, "drink"),
    remove: eachThing((actor) => equipmentOf(actor)),
    hit: (run, actor, text) => withPerson(run, actor, text, "kill"),
  }).flatMap(([verbs, translation]) => verbs.split(" ").map((verb) => [verb, translation] as const)),
);

function translationOf(world: World, verb: string): Translation | undefined {
  if (fullDirection(verb)) return (run, actor) => perform(run, actor, verb);
  return (
    TRANSLATIONS.get(verb) ??
    (isVerb(world, verb) ? withPerson : GESTURE_NAMES.includes(verb) ? gesture : undefined)
  );
}

export const canAct = (world: World, word: string): boolean =>
  /^[':]/.test(word) || translationOf(world, fullCommand(world, word) ?? lower(word)) !== undefined;

/** As tbaMUD splits a line: a first character that is no letter is a command by itself. */
export function splitCommand(line: string): [word: string, rest: string] {
  const text = line.trimStart();
  return /^[a-z]/i.test(unseal(text.charAt(0)))
    ? firstWord(text)
    : [text.charAt(0), text.slice(1).trimStart()];
}

export function act(run: Run, actor: Entity, line: string): void {
  charge(run, 400);
  if (!actor.env || fireCommand(run.ctx, actor, line) || !actor.env) return;
  const [word, rest] = splitCommand(line);
  const verb =
    unseal(word) === "'" ? "say" : word === ":" ? "emote" : (fullCommand(run.world, word) ?? lower(word));
  const translation = translationOf(run.world, verb);
  if (translation) translation(run, actor, rest, verb);
  else if (actor.isPlayer) perform(run, actor, literal(line));
  else if (actor === run.owner) notFound(run, "command", word);
}
