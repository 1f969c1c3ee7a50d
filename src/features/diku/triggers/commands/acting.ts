// A character does what a player could type. The line is read as tbaMUD reads it, and becomes one of this engine's actions.

import {
  type Action,
  addressOf,
  type Command,
  clearAway,
  close,
  commandRefusal,
  doorOf,
  drop,
  type Entity,
  excerpt,
  eyesOf,
  findWay,
  fullDirection,
  give,
  grammarOf,
  isInView,
  isRefusal,
  LAST_REFUSAL,
  lock,
  metered,
  type Outcome,
  open,
  plain,
  proceeds,
  put,
  said,
  type Turn,
  take,
  unlock,
  VERBS,
  type World,
  walk,
} from "../../../../sdk.js";
import { attack, hasFights } from "../../../adventure/combat/index.js";
import { dropCoins, hasMoney, pay, putCoins } from "../../../adventure/money/index.js";
import { isAsleep } from "../../../adventure/vitals/index.js";
import { equipmentOf, remove, wear, wield } from "../../../basics/equipment/index.js";
import { drink, eat } from "../../../basics/food/index.js";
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
import { says } from "../messages.js";
import { trace } from "../reporting.js";
import type { Run } from "../run.js";
import { GESTURE_NAMES, gestureText } from "./gestures.js";
import { withoutColours, zoneEcho } from "./messages.js";

/** The commands of a mortal in tbaMUD, in the order that decides what a few letters are short for. */
const TBA_COMMANDS =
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
    abbreviated(word, TBA_COMMANDS) ?? (word && isVerb(world, word) ? word : abbreviated(word, GESTURE_NAMES))
  );
}

/** One, or with `all` or `all.bread` several. */
export function allNamed(name: string, among: readonly Entity[]): Entity[] {
  if (lower(name) === "all") return [...among];
  if (lower(name).startsWith("all.")) return among.filter((each) => named(name.slice(4), [each]));
  return [named(name, among) ?? []].flat();
}

/** No script can have anyone use a staff verb, or have a player do what reaches beyond the room. */
const isForbidden = (actor: Entity, { role, secret, group, local }: Command): boolean =>
  Boolean(role || secret || group === "Scripting" || (actor.isPlayer && !local));

function carryOut(run: Run, actor: Entity, work: (turn: Turn) => boolean): void {
  const isDone = metered(actor, 1, () => work(run.ctx.as(actor)));
  if (!isDone) trace(run, `Refused: ${plain(actor.get(LAST_REFUSAL)?.message ?? "")}`);
}

/** Has the actor perform an action, unless they could not use its verb just now, as when they are asleep. */
function perform(run: Run, actor: Entity, verb: string, work: (turn: Turn) => Outcome): void {
  const command = run.world.registry(VERBS).get(verb);
  if (!actor.env || !command) return;
  if (isForbidden(actor, command)) run.warn(`A script cannot have anyone do "${verb}".`);
  else carryOut(run, actor, (turn) => turn.attempt(() => commandRefusal(actor, command) ?? work(turn)));
}

/** Does one of tbaMUD's commands. `text` is what follows its verb. */
type Translation = (run: Run, actor: Entity, text: string, verb: string) => void;

const literal = (text: string): string => withoutColours(text).trim();

/** A script can name what its character cannot see, but the character cannot act on that. */
const canSeeIt = (actor: Entity, thing: Entity): boolean =>
  !thing.destroyed && isInView(eyesOf(actor), thing);

const eachThing =
  (
    among: (actor: Entity) => Entity[],
    verb: string,
    work: (turn: Turn, thing: Entity) => Outcome,
  ): Translation =>
  (run, actor, text) => {
    const [name = ""] = argumentsIn(text);
    for (const thing of allNamed(name, among(actor)))
      if (canSeeIt(actor, thing)) perform(run, actor, verb, (turn) => work(turn, thing));
  };

const inHand = (actor: Entity): Entity[] => objectsIn(actor);
const atHand = (actor: Entity): Entity[] => [...objectsIn(actor), ...objectsIn(actor.outermost)];
const personHere = (actor: Entity, name: string): Entity | undefined =>
  isSelf(name) ? actor : named(name, peopleIn(actor.outermost));

const doing =
  (action: Action<{ thing: Entity }>) =>
  (turn: Turn, thing: Entity): Outcome =>
    turn.perform(action, { thing });

const pickUp: Translation = (run, actor, text) => {
  const [name = "", from] = argumentsIn(text);
  for (const holder of from ? allNamed(from, atHand(actor)) : [actor.outermost])
    eachThing(() => objectsIn(holder), "get", doing(take))(run, actor, name, "get");
};

const handOver: Translation = (run, actor, text, verb) => {
  const [name = "", second = "", third = ""] = argumentsIn(text);
  const isMoney = isDigits(name) && /^(?:coins?|gold)$/.test(lower(second));
  const to = isMoney ? third : second;
  const other =
    verb === "give" ? personHere(actor, to) : verb === "put" ? named(to, atHand(actor)) : undefined;
  if (verb !== "drop" && !(other && canSeeIt(actor, other))) return;
  const amount = toNumber(name);
  const handCoins = (turn: Turn): Outcome => {
    if (!other) return turn.perform(dropCoins, { amount });
    return verb === "give"
      ? turn.perform(pay, { thing: other, amount })
      : turn.perform(putCoins, { container: other, amount });
  };
  const hand = (turn: Turn, thing: Entity): Outcome => {
    if (!other) return turn.perform(drop, { thing });
    return verb === "give"
      ? turn.perform(give, { thing, target: other })
      : turn.perform(put, { thing, container: other });
  };
  if (!isMoney) eachThing(inHand, verb, hand)(run, actor, name, verb);
  else if (hasMoney(run.world)) perform(run, actor, verb, handCoins);
};

const DOOR_ACTIONS: Readonly<Record<string, Action<{ thing: Entity }>>> = { open, close, lock, unlock };

const handleDoor: Translation = (run, actor, text, verb) => {
  const room = actor.outermost;
  const [name = "", way] = argumentsIn(text);
  const doors = (room.exits ?? []).flatMap((exit) =>
    way && !abbreviated(way, [exit.name]) ? [] : (doorOf(room, exit) ?? []),
  );
  const exit = room.exits?.find((each) => each.door && abbreviated(name, [each.name]));
  const thing = named(name, [...(way ? [] : atHand(actor)), ...doors]) ?? (exit && doorOf(room, exit));
  const action = DOOR_ACTIONS[verb];
  // A character knows its own doors, even in the dark.
  if (thing && action && (doors.includes(thing) || thing.blueprint.kind === "door" || canSeeIt(actor, thing)))
    perform(run, actor, verb, (turn) => turn.perform(action, { thing }));
};

const speakTo: Translation = (run, actor, text, verb) => {
  const { ctx } = run;
  const [name, rest] = firstWord(text);
  const target = personHere(actor, name) ?? (verb === "tell" ? named(name, ctx.world.users()) : undefined);
  const words = literal(rest);
  if (target && words && run.reaches(target))
    ctx.emit(verb === "tell" ? told : whispered, { actor, target, words, quietly: true });
};

const discard: Translation = (run, actor, text, verb) => {
  const among =
    verb === "sacrifice" ? objectsIn(actor.outermost).filter((each) => !each.blueprint.fixed) : inHand(actor);
  for (const thing of allNamed(firstArgument(text)[0], among)) if (run.reaches(thing)) clearAway(thing);
};

const callOut: Translation = (run, actor, text, verb) =>
  zoneEcho(run, `${uidOf(actor.outermost)} ${says.calledOut({ actor, verb, words: text.trim() })}`);

const startFighting: Translation = (run, actor, text) => {
  const thing = personHere(actor, firstArgument(text)[0]);
  if (thing && hasFights(run.world) && canSeeIt(actor, thing))
    perform(run, actor, "kill", (turn) => turn.perform(attack, { thing }));
};

const walkOn: Translation = (run, actor, _, way) =>
  perform(run, actor, "walk", (turn) => {
    const exit = findWay(actor, way);
    return isRefusal(exit) ? exit : turn.perform(walk, { exit });
  });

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
    "get take": pickUp,
    "give put drop": handOver,
    "open close lock unlock": handleDoor,
    "junk donate sacrifice": discard,
    wear: eachThing(inHand, "wear", doing(wear)),
    wield: eachThing(inHand, "wield", doing(wield)),
    "hold grab": eachThing(inHand, "wield", (turn, thing) => turn.perform(wield, { thing, isHeld: true })),
    remove: eachThing((actor) => equipmentOf(actor), "remove", doing(remove)),
    eat: eachThing(inHand, "eat", doing(eat)),
    quaff: eachThing(inHand, "drink", doing(drink)),
    "drink sip": eachThing(atHand, "drink", doing(drink)),
    "hit kill": startFighting,
  }).flatMap(([verbs, translation]) => verbs.split(" ").map((verb) => [verb, translation] as const)),
);

const translationOf = (world: World, verb: string): Translation | undefined =>
  fullDirection(verb)
    ? walkOn
    : (TRANSLATIONS.get(verb) ??
      (!isVerb(world, verb) && GESTURE_NAMES.includes(verb) ? gesture : undefined));

/** The script's own line, with a character's name or id put as the parser would find that character. */
function forParser(actor: Entity, verb: string, text: string): string {
  const [name, rest] = firstArgument(text);
  const other = name ? personHere(actor, name) : undefined;
  if (!other) return `${verb} ${literal(text)}`.trim();
  if (other === actor) return `${verb === "follow" ? "unfollow" : verb} ${literal(rest)}`.trim();
  const address = addressOf(actor, other);
  return `${verb} ${/^\w+$/.test(address) ? address : `"${address}"`} ${literal(rest)}`.trim();
}

export function canAct(world: World, word: string): boolean {
  const verb = fullCommand(world, word) ?? lower(word);
  return /^[':]/.test(word) || translationOf(world, verb) !== undefined || isVerb(world, verb);
}

/** As tbaMUD splits a line: a first character that is no letter is a command by itself. */
export function splitCommand(line: string): [word: string, rest: string] {
  const text = line.trimStart();
  return /^[a-z]/i.test(unseal(text.charAt(0)))
    ? firstWord(text)
    : [text.charAt(0), text.slice(1).trimStart()];
}

/** Gives a command that has no translation to the parser, which offers it to command triggers like any other line. */
function runLine(run: Run, actor: Entity, line: string): void {
  const { readings } = grammarOf(run.world).parse(line);
  if (!readings.some(({ command }) => isForbidden(actor, command)))
    carryOut(run, actor, (turn) => turn.run(line));
  else if (!fireCommand(run.ctx, actor, line)) run.warn(`A script cannot have anyone do "${excerpt(line)}".`);
}

export function act(run: Run, actor: Entity, line: string): void {
  charge(run, 400);
  if (!actor.env) return;
  const [word, rest] = splitCommand(line);
  const verb =
    unseal(word) === "'" ? "say" : word === ":" ? "emote" : (fullCommand(run.world, word) ?? lower(word));
  const translation = translationOf(run.world, verb);
  if (!translation && isVerb(run.world, verb)) runLine(run, actor, forParser(actor, verb, rest));
  else if (!translation && actor.isPlayer) runLine(run, actor, literal(line));
  else if (fireCommand(run.ctx, actor, line) || !actor.env) return;
  else if (translation) translation(run, actor, rest, verb);
  else if (actor === run.owner) notFound(run, "command", word);
}
