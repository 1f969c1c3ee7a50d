import type { Entity } from "../world/entity.js";
import { type ExtensionPoint, extensionPoint } from "../world/registry.js";

/** An interface through which commands reach the layers above them, such as the areas or the store. */
export type Service<T> = ExtensionPoint<T>;

/**
 * Declares a service, which one module provides with `api.add` and others get with `turn.use`. Two modules that
 * declare the same name share the service.
 */
export const defineService = <T>(name: string): Service<T> => extensionPoint(`service:${name}`, () => name);

export interface Sessions {
  /** Logs a player out and hangs up. Call it from `afterCommit`. */
  end(player: Entity, reason: "quit" | "removed"): void;
  /** When a connected player last typed a line. */
  lastActive(player: Entity): number | undefined;
  addressOf(player: Entity): string | undefined;
  /** What `quotaOf` gives for a guest who connects from there. */
  guestQuotaAt(address: string): string;
}

export const SESSIONS = defineService<Sessions>("sessions");

/** The process that runs the world. */
export interface Server {
  /** The folder that the world's files are in, if it came from one. */
  readonly areas?: string;
  /** Logs everyone out and shuts down. Call it from `afterCommit`. */
  stop(farewell: string): void;
}
export const SERVER = defineService<Server>("server");

/** A world's module as it was loaded, in a form that can be sent to another thread. */
export interface ModuleSource {
  /** Differs each time that the module is loaded. */
  readonly id: string;
  /** The URL of a file whose default export is a `Replicate`. */
  readonly loader: string;
  readonly entry: string;
  /** The text of each of its files. */
  readonly files: Map<string, string>;
}

/** Sets a module up again with no world around it, and gives what it added, by extension point and then by name. */
export type Replicate = (source: ModuleSource) => Promise<Map<string, Map<string, unknown>>>;

/** Gives the source of the module that added a value to an extension point, if that came from a file. */
export const MODULE_SOURCES = defineService<(value: object) => ModuleSource | undefined>("module-sources");

/** A category names a part of the server: `engine`, `login`, `store`. */
export type LogMethod = (category: string, message: string, details?: Record<string, unknown>) => void;

/** A log takes messages for the server's operator, at three levels. */
export interface Log {
  readonly info: LogMethod;
  readonly warn: LogMethod;
  readonly error: LogMethod;
}

export const LOG = defineService<Log>("log");
