// What a panel of the web page may ask of the server, where a command and its text would not do.

import type { Outcome, Turn } from "../actions/turn.js";
import { commandRefusal, VERBS } from "../parser/command.js";
import { defineRefusals } from "../validation/refusals.js";
import { lacksRole, mayUse } from "../validation/roles.js";
import { transientField } from "../world/fields.js";
import { extensionPoint } from "../world/registry.js";
import type { Part, RequestPart } from "./request-parts.js";

/** In characters. A request may hold two versions of the largest area file. */
const LONGEST_REQUEST = 20_000_000;
/** In characters. A page asks for each further part, so that a slow link is not taken for one that does not read. */
const PART_OF_ANSWER = 200_000;
const MAX_DEPTH = 60;

export interface Types {
  string: string;
  number: number;
  object: Readonly<Record<string, unknown>>;
}
type Fields = Readonly<Record<string, keyof Types>>;

/** Gives the page a value that JSON can hold, once this turn stands. */
export type Answer = (turn: Turn, value: unknown) => void;

export interface RequestHandler<F extends Fields = Fields> {
  readonly name: string;
  /** It is refused to whoever may not now use this verb, as a player or a frozen builder may not use `set`. */
  readonly verb: string;
  /** The keys of its body, each with its type. */
  readonly takes: F;
  perform(turn: Turn, body: { readonly [K in keyof F]: Types[F[K]] }, answer: Answer): Outcome;
}

export const defineRequest = <const F extends Fields>(handler: RequestHandler<F>): RequestHandler =>
  handler as RequestHandler;

/** What a panel's `frame.request` can ask for. Each takes its turn among the player's lines. */
export const REQUESTS = extensionPoint<RequestHandler>("requests", ({ name }) => name);

const refuse = defineRefusals("requests", {
  badRequest: "The page asked for something that this server does not understand. Reload it.",
});

/** The start of a request, or an answer, that is too long for one message. */
const UNFINISHED = transientField<{ readonly name: string; readonly text: string }>("unfinishedRequest");

const isShallow = (value: unknown, depth = 0): boolean =>
  typeof value !== "object" ||
  (depth < MAX_DEPTH && Object.values(value ?? {}).every((inner) => isShallow(inner, depth + 1)));

function bodyOf(json: string, takes: Fields): Parameters<RequestHandler["perform"]>[1] | undefined {
  try {
    const body = JSON.parse(json);
    const fits = ([key, type]: [string, string]): boolean => typeof body[key] === type && body[key] !== null;
    return Object.entries(takes).every(fits) && isShallow(body) ? body : undefined;
  } catch {
    return undefined;
  }
}

export function obeyRequest(turn: Turn, request: RequestPart, send: (part: Part) => void): Outcome {
  const { world, actor } = turn;
  const { name, text, at = 0, more } = request;
  const handler = world.registry(REQUESTS).get(name);
  const verb = handler && world.registry(VERBS).get(handler.verb);
  if (!verb) return refuse.badRequest();
  const refused = mayUse(actor, verb) ? commandRefusal(actor, verb) : lacksRole(actor, verb.role ?? "player");
  if (refused) return refused;

  const sendFrom = (now: Turn, json: string, from: number): void => {
    const to = from + PART_OF_ANSWER;
    world.set(actor, UNFINISHED, to < json.length ? { name, text: json } : undefined);
    now.afterCommit(() => send({ text: json.slice(from, to), more: to < json.length }));
  };
  const unfinished = actor.get(UNFINISHED);
  const earlier = at && unfinished?.name === name ? unfinished.text : "";
  if (!text && earlier) return sendFrom(turn, earlier, at);
  if (earlier.length !== at || at > LONGEST_REQUEST) return refuse.badRequest();
  world.set(actor, UNFINISHED, more ? { name, text: earlier + text } : undefined);
  if (more) return undefined;
  const body = bodyOf(earlier + text, handler.takes);
  if (!body) return refuse.badRequest();
  turn.reads("world");
  return world.causedBy({ by: verb.role ? "staff" : "player", who: actor }, () =>
    handler.perform(turn, body, (now, value) => sendFrom(now, JSON.stringify(value), 0)),
  );
}
