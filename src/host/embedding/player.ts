import type { EventRecord, Output } from "../../engine/client.js";
import type { Engine } from "../../engine/engine.js";
import { checkName } from "../../engine/login/names.js";
import { Session } from "../../engine/session.js";
import { plain } from "../../text/markup.js";
import { UserError } from "../../user-error.js";
import type { AccountRole } from "../../world/accounts.js";
import type { Entity } from "../../world/entity.js";
import { findPlayer } from "../../world/players.js";

/** This is what a player has been sent: its text without colour, and its events. */
export interface Heard {
  /** Without colour, in lines joined by "\n". */
  readonly text: string;
  readonly events: readonly EventRecord[];
}

/** This is all that one line from a player brought back. */
export interface Reply extends Heard {
  readonly refused: boolean;
  /** Absent if the line ended the connection. */
  readonly prompt: string | undefined;
}

/** A player whom a program plays. */
export interface Player {
  readonly name: string;
  readonly entity: Entity;
  /** What the player read on joining. */
  readonly arrival: Reply;
  /** The prompt now showing; absent once the player has left. */
  readonly prompt: string | undefined;
  /** Types one line, and resolves once all that it set off is done. Lines sent together run in order. */
  send(line: string): Promise<Reply>;
  /** What others and the passing of time have caused since this was last called. */
  heard(): Heard;
  leave(): Promise<void>;
}

/** These say how a player joins. */
export interface JoinOptions {
  /** `player`, by default. */
  readonly role?: AccountRole;
  /** A new character is asked the world's questions. By default, it takes their default answers. */
  readonly asked?: boolean;
}

const gather = (outputs: readonly Output[]): Heard => ({
  text: outputs.flatMap(({ text }) => (text ? plain(text) : [])).join("\n"),
  events: outputs.flatMap(({ events = [] }) => events),
});

export async function joinAs(
  engine: Engine,
  name: string,
  { role = "player", asked = false }: JoinOptions,
  letPass: (milliseconds: number) => Promise<void>,
): Promise<Player> {
  const overheard: Output[] = [];
  let replying: Output[] | undefined;
  let prompt: string | undefined;
  let connected = true;
  const session = new Session(
    engine,
    {
      address: "local",
      wantsEvents: true,
      deliver(output) {
        (replying ?? overheard).push(output);
        if (!output.prompt) return;
        prompt = output.prompt.text;
        replying = undefined;
      },
      close() {
        connected = false;
        prompt = undefined;
      },
    },
    { name, role, guest: false, isAsked: asked, prepare: () => checkName(engine.world, name) },
  );
  engine.sessions.add(session);
  let passing = Promise.resolve();
  session.onPause = (milliseconds) => {
    passing = passing.then(() => letPass(milliseconds));
  };

  const exchange = async (line?: string): Promise<Reply> => {
    if (!connected) throw new UserError(`${name} is no longer connected.`);
    const outputs: Output[] = [];
    replying = outputs;
    if (line !== undefined) session.input(line);
    await session.idle();
    await passing;
    await engine.settled();
    return { ...gather(outputs), refused: outputs.some(({ refused }) => refused), prompt };
  };
  const arrival = await exchange();
  const entity = findPlayer(engine.world, name);
  if (!entity || !connected) throw new UserError(arrival.text);
  let queue: Promise<unknown> = Promise.resolve();
  return {
    name: entity.name,
    entity,
    arrival,
    get prompt() {
      return prompt;
    },
    send(line) {
      if (/[\r\n]/.test(line)) return Promise.reject(new UserError("Send one line at a time."));
      const reply = queue.then(() => exchange(line));
      queue = reply.catch(() => {});
      return reply;
    },
    heard: () => gather(overheard.splice(0)),
    async leave() {
      await queue;
      session.end("quit");
      await engine.settled();
    },
  };
}
