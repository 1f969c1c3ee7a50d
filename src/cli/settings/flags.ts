// The flags that say which world, and how it is run.

import { resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { FEATURES } from "../../host/features.js";
import { type Route, routeFault } from "../../host/logging/routes.js";
import { LEVELS, type Level } from "../../host/logging/sinks.js";
import { packageFile } from "../../package-files.js";
import { fold } from "../../text/grammar.js";
import { closest } from "../../text/suggest.js";
import { DEFAULT_LIMITS, type Limits } from "../../world/limits.js";
import { wholeNumber } from "../values.js";
import { applyConfig, CONFIG_NAME, dashed, squeezed } from "./config.js";
import { findDataFolder } from "./moved-areas.js";

export interface PlaceFlags {
  readonly areas?: string;
  readonly data?: string;
}

export interface WorldFlags extends PlaceFlags {
  readonly scratch?: boolean;
  readonly fsync?: boolean;
  readonly adoptAreas?: boolean;
  readonly watch?: boolean;
  readonly limit?: Partial<Limits>;
  readonly logLevel?: Level;
  readonly logFile?: string;
  readonly logRoute?: readonly Route[];
  readonly guests?: boolean;
  readonly rateLimit?: boolean;
  readonly registration?: "open" | "invite" | "closed";
}

export const areasFolder = ({ areas }: PlaceFlags): string => areas ?? packageFile("areas");
export const dataFolder = (flags: PlaceFlags): string =>
  resolve(flags.data ?? findDataFolder(areasFolder(flags), console.error));

function path(text: string): string {
  if (text) return text;
  throw new InvalidArgumentError("It takes a path.");
}

function pair(text: string, example: string): [string, string] {
  const at = text.indexOf("=");
  if (at < 1) throw new InvalidArgumentError(`Write it like ${example}.`);
  return [text.slice(0, at).trim(), text.slice(at + 1).trim()];
}

/** The engine's limits, and those that the features declare. */
export const LIMIT_NAMES: readonly string[] = [
  ...Object.keys(DEFAULT_LIMITS),
  ...FEATURES.flatMap(({ limits = [] }) => limits.map(({ name }) => name)),
];

function addLimit(text: string, limits: Partial<Limits> = {}): Partial<Limits> {
  const [name, value] = pair(text, "commands-per-second=100");
  const key = LIMIT_NAMES.find((each) => squeezed(each) === squeezed(name));
  if (key) return { ...limits, [key]: wholeNumber(1)(value) };
  const names = LIMIT_NAMES.map(dashed);
  const near = closest(name, names);
  throw new InvalidArgumentError(
    `There is no such limit. ${near ? `Did you mean ${near}?` : `There are: ${names.join(", ")}.`}`,
  );
}

function addRoute(text: string, routes: readonly Route[] = []): Route[] {
  const [category, ospec] = pair(text, "login=users.devo");
  const route = { category: fold(category), ospec };
  const fault = routeFault(route);
  if (fault) throw new InvalidArgumentError(fault);
  return [...routes, route];
}

/** For every subcommand that touches a saved world. The config file fills in all its flags, whoever added them. */
export const withPlaceFlags = (command: Command): Command =>
  command
    .option("--areas <dir>", "the folder of area files (default: the world shipped in the package)", path)
    .option(
      "--data <dir>",
      "where the world is saved (default: a folder of your own for each areas folder)",
      path,
    )
    .option(
      "--config <file>",
      `a file of settings (default: ${CONFIG_NAME}, here or in the areas folder)`,
      path,
    )
    .hook("preAction", applyConfig);

/** For `play` and `serve`. */
export const withWorldFlags = (command: Command): Command =>
  withPlaceFlags(command)
    .option("--scratch", "a throw-away world: nothing is saved, and anyone may be a builder")
    .option("--no-fsync", "commit without waiting for the disk: safe from a crash, but not from a power cut")
    .option("--adopt-areas", "take the area files even if they look like another world's")
    .option("--watch", "reload whenever the area files or modules change")
    .option(
      "--limit <name=n>",
      "set one of the limits in docs/reference/limits.md; may be repeated",
      addLimit,
    )
    .addOption(new Option("--log-level <level>", "the least that is logged").choices(LEVELS))
    .option("--log-file <file>", "add the log to this file, instead of stderr", path)
    .option(
      "--log-route <category=ospec>",
      "show a category of the log in the game; may be repeated",
      addRoute,
    );
