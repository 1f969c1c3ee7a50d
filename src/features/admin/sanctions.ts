import {
  type AccountRole,
  askAnAdmin,
  COMMAND_GUARDS,
  type Command,
  capitalise,
  DURATION,
  defineCommand,
  type Entity,
  excerpt,
  type Field,
  hasRole,
  indented,
  isRefusal,
  type ModuleApi,
  optional,
  playerNamed,
  QUESTION,
  type Refusal,
  ROLES,
  refusal,
  roleOf,
  savedField,
  seconds,
  spellDuration,
  type Turn,
  text,
  word,
} from "../../sdk.js";
import { canManage } from "./checks.js";
import { STAFF, userNames } from "./verbs.js";

// Freezing and silencing: each is a field of the character, and so outlasts a logout.

interface Sanction {
  readonly reason: string;
  /** The role of whoever imposed it. No lower one can lift it. */
  readonly role: AccountRole;
  readonly until?: number;
}

interface Kind {
  readonly field: Field<Sanction>;
  readonly verb: string;
  readonly undo: string;
  /** "frozen". */
  readonly state: string;
  readonly summary: string;
}

const FREEZE: Kind = {
  field: savedField("frozen"),
  verb: "freeze",
  undo: "thaw",
  state: "frozen",
  summary: "Keep a player from doing anything but look, read help, tell staff and quit.",
};

const SILENCE: Kind = {
  field: savedField("silenced"),
  verb: "silence",
  undo: "unsilence",
  state: "silenced",
  summary: "Keep a player from speaking or writing to anyone but staff.",
};

const MAX_REASON = 200;
const OPEN_TO_THE_FROZEN = new Set(["look", "help", "quit", "who", "tell", "reply", "settings", "export"]);
const ALOUD = new Set(["say", "emote", "whisper", "shout", "gtell", "ask", "order"]);

function inForce(who: Entity, { field }: Kind, now: number): Sanction | undefined {
  const sanction = who.get(field);
  return sanction && (sanction.until ?? Infinity) > now ? sanction : undefined;
}

const termsOf = ({ until, reason }: Sanction, now: number): string =>
  (until === undefined ? "" : ` for ${spellDuration(Math.ceil((until - now) / 1000))}`) +
  (reason ? ` (${reason})` : "");

function sanctionRefusal(who: Entity, kind: Kind, now: number): Refusal | undefined {
  const sanction = inForce(who, kind, now);
  return (
    sanction &&
    refusal(
      kind.state,
      `You are ${kind.state}${termsOf(sanction, now)}. ${askAnAdmin(who.world)} to lift it.`,
    )
  );
}

function outranked(turn: Turn, player: Entity, kind: Kind): Refusal | undefined {
  const role = inForce(player, kind, turn.now)?.role;
  return role && ROLES.indexOf(role) > ROLES.indexOf(roleOf(turn.actor))
    ? refusal(
        "higher-role",
        `${player.name} was ${kind.state} by a higher role than yours. ${askAnAdmin(turn.world)}.`,
      )
    : undefined;
}

function list(turn: Turn, kind: Kind): void {
  const { world, now } = turn;
  const lines = [...world.instancePaths()]
    .filter((path) => path.startsWith("/players/"))
    .flatMap((path) => {
      const player = world.find(path) as Entity;
      const sanction = inForce(player, kind, now);
      return sanction ? player.name + termsOf(sanction, now) : [];
    });
  turn.tell(lines.length ? indented(`${capitalise(kind.state)}:`, lines) : `No one is ${kind.state}.`);
}

const imposing = (kind: Kind): Command =>
  defineCommand({
    verb: kind.verb,
    summary: `${kind.summary} Alone, list those who are.`,
    help: `Try "${kind.verb} bob" or "${kind.verb} bob 10m flooding". With no time, it lasts until "${kind.undo} bob". A guest's ends with the guest, so "ban --address" is the next step.`,
    ...STAFF,
    args: { name: optional(word()), terms: optional(text()) },
    complete: userNames,
    perform(turn, { name, terms = "" }) {
      const { actor, world, now } = turn;
      if (name === undefined) return list(turn, kind);
      const player = playerNamed(actor, name, canManage);
      if (isRefusal(player)) return player;
      const [, time, reason = ""] =
        /^(?:(?:for )?(\d+ (?:second|minute|hour|day)s?\b|\d\S*)\s*)?(.*)$/.exec(terms) ?? [];
      const length = time === undefined ? undefined : DURATION.test(time) && seconds(time);
      if (time !== undefined && !length)
        return refusal("bad-time", `"${excerpt(time)}" is not a time such as 90s, 10m or 2h.`);
      if (reason.length > MAX_REASON)
        return refusal("too-long", `A reason can have at most ${MAX_REASON} characters.`);
      const sanction = { reason, role: roleOf(actor), until: length ? now + length * 1000 : undefined };
      const refused = outranked(turn, player, kind);
      if (refused) return refused;
      world.set(player, kind.field, sanction);
      world.set(player, QUESTION, undefined);
      turn.as(player).tell(`You have been ${kind.state}${termsOf(sanction, now)}.`);
      return turn.tell(`${player.name} is ${kind.state}${termsOf(sanction, now)}.`);
    },
  });

const lifting = (kind: Kind): Command =>
  defineCommand({
    verb: kind.undo,
    summary: `Lift a ${kind.verb}.`,
    ...STAFF,
    args: { name: word() },
    complete: userNames,
    perform(turn, { name }) {
      const player = playerNamed(turn.actor, name, canManage);
      if (isRefusal(player)) return player;
      if (!inForce(player, kind, turn.now))
        return refusal(`not-${kind.state}`, `${player.name} is not ${kind.state}.`);
      const refused = outranked(turn, player, kind);
      if (refused) return refused;
      turn.world.set(player, kind.field, undefined);
      turn.as(player).tell(`You are no longer ${kind.state}.`);
      return turn.tell(`${player.name} is no longer ${kind.state}.`);
    },
  });

export function liftSanctions(player: Entity): void {
  for (const { field } of [FREEZE, SILENCE]) player.world.set(player, field, undefined);
}

export function addSanctions(api: ModuleApi): void {
  const held = (who: Entity, kind: Kind): Refusal | undefined =>
    who.get(kind.field) && sanctionRefusal(who, kind, api.now());
  api.verb(...[FREEZE, SILENCE].flatMap((kind) => [imposing(kind), lifting(kind)]));
  api.add(COMMAND_GUARDS, {
    name: "sanctions",
    test: (actor, { verb, group }) =>
      (OPEN_TO_THE_FROZEN.has(verb) ? undefined : held(actor, FREEZE)) ??
      (ALOUD.has(verb) || group === "Socials" ? held(actor, SILENCE) : undefined),
  });
  api.guard({
    name: "sanctions",
    acts: ["speak", "tell", "mail"],
    test: ({ actor, thing }, act) =>
      act !== "speak" && hasRole(thing, "builder")
        ? undefined
        : (held(actor, FREEZE) ?? held(actor, SILENCE)),
  });
}
