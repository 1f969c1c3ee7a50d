import type { Command } from "commander";
import type { Engine } from "../../engine/engine.js";
import type { Gate } from "../../transports/sockets/gate.js";
import type { WorldFlags } from "../settings/flags.js";

export interface ServeFlags extends WorldFlags {
  readonly host: string;
}

/** What the parts of a server share. Those that start earlier fill in what later ones need. */
export interface Serving {
  readonly engine: Engine;
  gate?: Gate;
}

/** One thing that `serve` runs, with the flags that belong to it. */
export interface ServePart<Flags = unknown> {
  addFlags(command: Command): void;
  /** Returns the function that stops it. */
  start(serving: Serving, flags: ServeFlags & Flags): Promise<() => Promise<void>>;
}
