import type { Client, Connection, Host, Output } from "../../src/engine/client.js";
import { NO_WORLD } from "../../src/text/language.js";

type Answer = (line: string, seat: Seat) => Partial<Output> | undefined;

/** One connection to an EchoHost. It answers one line in each turn of the event loop. */
export class Seat implements Connection {
  name = undefined;
  settings = {};
  lines: string[] = [];
  backlog = 0;
  highestBacklog = 0;
  refreshes = 0;
  gone = false;
  #last = Promise.resolve();

  constructor(
    readonly client: Client,
    private answer: Answer,
  ) {}

  input(line: string) {
    this.highestBacklog = Math.max(this.highestBacklog, ++this.backlog);
    this.#last = this.#last.then(async () => {
      await new Promise(setImmediate);
      this.backlog--;
      if (this.gone) return;
      this.lines.push(line);
      const echo = line.length > 1000 ? "Too long." : line && `[${line}]`;
      this.client.deliver({ text: echo, prompt: { text: "here> " }, ...this.answer(line, this) });
    });
  }

  complete = () => ({ fragment: "", candidates: [] });
  refresh = () => void this.refreshes++;
  idle = () => this.#last;
  disconnect() {
    this.gone = true;
  }
}

/** A host that repeats each line in brackets, for seeing exactly what a transport hands over. */
export class EchoHost implements Host {
  title = "Écho";
  startedAt = 1_700_000_000_500;
  world = NO_WORLD;
  playerCount = 3;
  lineLength = 1000;
  defaultFeeds = ["Room.Info", "Char.Inventory", "Game.State"];
  seats: Seat[] = [];

  constructor(private answer: Answer = () => undefined) {}

  connect(client: Client) {
    const seat = new Seat(client, this.answer);
    this.seats.push(seat);
    client.deliver({ text: "Welcome.", prompt: { text: "name: " } });
    return seat;
  }
}
