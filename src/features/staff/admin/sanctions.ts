import {
  type AccountRole,
  askAnAdmin,
  type Command,
  DURATION,
  defineCommand,
  type Entity,
  excerpt,
  type Field,
  fold,
  hasRole,
  indented,
  isRefusal,
  type ModuleApi,
  type Outcome,
  optional,
  playerNamed,
  QUESTION,
  type Quota,
  quotaOf,
  type Refusal,
  ROLES,
  registered,
  roleOf,
  SESSIONS,
  savedField,
  savedTable,
  seconds,
  spellDuration,
  type Table,
  type Turn,
  text,
  type World,
  word,
} from "../../../sdk.js";
import { canManage } from "./checks.js";
import { isPlainGuest } from "./guests.js";
import { refuse, says } from "./messages.js";
import { STAFF, userNames } from "./verbs.js";

// Freezing and silencing: each is a field of the character, or for a guest a record of the address, and so outlasts a logout.

interface Sanction {
  readonly reason: string;
  /** The role of whoever imposed it. No lower one can lift it. */
  readonly role: AccountRole;
  readonly until?: number;
}

interface Kind {
  readonly field: Field<Sanction>;
  /** By the quota of an address, each with the name of the guest who earned it. */
  readonly guests: Table<Sanction & { readonly name: string }>;
  readonly verb: string;
  readonly undo: string;
  /** "frozen". */
  readonly state: "frozen" | "silenced";
  readonly summary: string;
}

const FREEZE: Kind = {
  field: savedField("frozen"),
  guests: savedTable("frozenGuests"),
  verb: "freeze",
  undo: "thaw",
  state: "frozen",
  summary: "Keep a player from doing anything but look, read help, tell staff and quit.",
};

const SILENCE: Kind = {
  field: savedField("silenced"),
  guests: savedTable("silencedGuests"),
  verb: "silence",
  undo: "unsilence",
  state: "silenced",
  summary: "Keep a player from speaking or writing to anyone but staff.",
};

const MAX_REASON = 200;
const OPEN_TO_THE_FROZEN = new Set(["look", "help", "quit", "who", "tell", "reply", "settings", "export"]);
const ALOUD = new Set(["say", "emote", "whisper", "shout", "gtell", "ask", "order"]);

const unexpired = (sanction: Sanction | undefined, now: number): Sanction | undefined =>
  sanction && (sanction.until ?? Infinity) > now ? sanction : undefined;

const inForce = (who: Entity, { field, guests }: Kind, now: number): Sanction | undefined =>
  unexpired(who.get(field), now) ??
  (isPlainGuest(who) ? unexpired(who.world.records.get(guests, String(quotaOf(who))), now) : undefined);

const guestsOf = (world: World, quota: Quota): Entity[] =>
  world.users().filter((user) => isPlainGuest(user) && quotaOf(user) === quota);

const termsOf = ({ until, reason }: Sanction, now: number): string =>
  says.terms({ time: until !== undefined && spellDuration(Math.ceil((until - now) / 1000)), reason });

function sanctionRefusal(who: Entity, kind: Kind, now: number): Refusal | undefined {
  const sanction = inForce(who, kind, now);
  return sanction && refuse[kind.state]({ terms: termsOf(sanction, now), askAnAdmin: askAnAdmin(who.world) });
}

function outranked(
  turn: Turn,
  name: string,
  sanction: Sanction | undefined,
  kind: Kind,
): Refusal | undefined {
  const role = sanction?.role;
  return role && ROLES.indexOf(role) > ROLES.indexOf(roleOf(turn.actor))
    ? refuse.higherSanction({ name, state: kind.state, askAnAdmin: askAnAdmin(turn.world) })
    : undefined;
}

function list(turn: Turn, kind: Kind): void {
  const { world, now } = turn;
  const lines = world.players().flatMap((player) => {
    const sanction = unexpired(player.get(kind.field), now);
    return sanction
      ? says.sanctionLine({ name: player.name, terms: termsOf(sanction, now), isForGuests: false })
      : [];
  });
  for (const sanction of world.records.all(kind.guests).values())
    if (unexpired(sanction, now))
      lines.push(
        says.sanctionLine({ name: sanction.name, terms: termsOf(sanction, now), isForGuests: true }),
      );
  turn.tell(lines.length ? indented(says.sanctions(kind), lines) : says.noSanctions(kind));
}

const imposing = (kind: Kind): Command =>
  defineCommand({
    verb: kind.verb,
    summary: `${kind.summary} Alone, list those who are.`,
    help: `Try "${kind.verb} bob" or "${kind.verb} bob 10m flooding". With no time, it lasts until "${kind.undo} bob". A guest's holds for every guest at that address.`,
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
      if (time !== undefined && !length) return refuse.badTime({ time: excerpt(time) });
      if (reason.length > MAX_REASON) return refuse.reasonLength({ limit: MAX_REASON });
      const sanction = { reason, role: roleOf(actor), until: length ? now + length * 1000 : undefined };
      const refused = outranked(turn, player.name, inForce(player, kind, now), kind);
      if (refused) return refused;
      const quota = isPlainGuest(player) ? String(quotaOf(player)) : undefined;
      for (const [key, each] of [...world.records.all(kind.guests)])
        if (!unexpired(each, now)) world.records.set(kind.guests, key, undefined);
      if (quota) world.records.set(kind.guests, quota, { ...sanction, name: player.name });
      else world.set(player, kind.field, sanction);
      for (const each of quota ? guestsOf(world, quota) : [player]) {
        world.set(each, QUESTION, undefined);
        turn.as(each).tell(says.sanctioned({ state: kind.state, terms: termsOf(sanction, now) }));
      }
      return turn.tell(
        says.sanction({
          player,
          state: kind.state,
          terms: termsOf(sanction, now),
          isForGuests: Boolean(quota),
        }),
      );
    },
  });

function liftFrom(turn: Turn, kind: Kind, player: Entity): Outcome {
  const refused = outranked(turn, player.name, inForce(player, kind, turn.now), kind);
  if (refused) return refused;
  turn.world.set(player, kind.field, undefined);
  turn.as(player).tell(says.lifted(kind));
  return turn.tell(says.lift({ name: player.name, state: kind.state }));
}

function liftFromGuests(turn: Turn, kind: Kind, quota: string, name: string): Outcome {
  const { world } = turn;
  const refused = outranked(turn, name, world.records.get(kind.guests, quota), kind);
  if (refused) return refused;
  world.records.set(kind.guests, quota, undefined);
  for (const guest of guestsOf(world, quota)) turn.as(guest).tell(says.lifted(kind));
  return turn.tell(says.lift({ name, state: kind.state }));
}

const lifting = (kind: Kind): Command =>
  defineCommand({
    verb: kind.undo,
    summary: `Lift a ${kind.verb}.`,
    ...STAFF,
    args: { name: word() },
    complete: userNames,
    perform(turn, { name }) {
      const { actor, world, now } = turn;
      const player = playerNamed(actor, name, canManage);
      if (!isRefusal(player) && inForce(player, kind, now))
        return isPlainGuest(player) && !player.get(kind.field)
          ? liftFromGuests(turn, kind, String(quotaOf(player)), player.name)
          : liftFrom(turn, kind, player);
      // The guest who earned it may have gone.
      for (const [quota, sanction] of world.records.all(kind.guests))
        if (fold(sanction.name) === fold(name) && unexpired(sanction, now))
          return liftFromGuests(turn, kind, quota, sanction.name);
      return isRefusal(player) ? player : refuse[kind === FREEZE ? "notFrozen" : "notSilenced"]({ player });
    },
  });

/** Imposes one that lasts until any member of staff lifts it. */
export const imposeSanction = (player: Entity, state: Kind["state"]): void =>
  player.world.set(player, (state === "frozen" ? FREEZE : SILENCE).field, { reason: "", role: "builder" });

export const isSilenced = (player: Entity, now: number): boolean =>
  inForce(player, SILENCE, now) !== undefined;

export function liftSanctions(player: Entity): void {
  for (const { field } of [FREEZE, SILENCE]) player.world.set(player, field, undefined);
}

export function addSanctions(api: ModuleApi): void {
  const held = (who: Entity, kind: Kind): Refusal | undefined => sanctionRefusal(who, kind, api.now());
  api.on(registered, (ctx, { actor }) => {
    const { world, now } = ctx;
    const sessions = ctx.use(SESSIONS);
    const quota = sessions.guestQuotaAt(sessions.addressOf(actor) ?? "");
    for (const { guests, field } of [FREEZE, SILENCE]) {
      const found = unexpired(world.records.get(guests, quota), now);
      if (found) world.set(actor, field, { reason: found.reason, role: found.role, until: found.until });
    }
  });
  api.verb(...[FREEZE, SILENCE].flatMap((kind) => [imposing(kind), lifting(kind)]));
  api.guard({
    name: "sanctions-on-commands",
    acts: ["command"],
    test: ({ actor, command, verb = command?.verb ?? "" }) =>
      (OPEN_TO_THE_FROZEN.has(verb) ? undefined : held(actor, FREEZE)) ??
      (ALOUD.has(verb) || command?.group === "Socials" ? held(actor, SILENCE) : undefined),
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
