// The config file has no schema of its own: its keys are the flags, and their parsers read its values.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { type Command, InvalidArgumentError, type Option } from "commander";
import { clean } from "../../text/markup.js";
import { closest } from "../../text/suggest.js";
import { UserError } from "../../user-error.js";
import type { Setting } from "./config-file.js";

export const CONFIG_NAME = "ospec-mud.config.yaml";

/** The subcommands whose flags the file may hold. Others read only where the world is. */
const CONFIGURED = ["play", "serve"];
const PLACES = ["areas", "data"];
const SWITCHES = new Map<string, boolean>([
  ...["true", "yes", "on"].map((word) => [word, true] as const),
  ...["false", "no", "off"].map((word) => [word, false] as const),
]);

export const dashed = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
/** `web-port`, `webPort` and `web_port` are one name. */
export const squeezed = (name: string): string => name.replace(/[-_ ]/g, "").toLowerCase();

const takesPairs = (option: Option): boolean => /<\w+=\w+>/.test(option.flags);

/** A flag of `name=value` pairs may be written in the plural: `limits`. */
const spellingsOf = (option: Option): string[] =>
  [option.attributeName(), option.name(), ...(takesPairs(option) ? [`${option.name()}s`] : [])].map(squeezed);

function findConfig({ config, areas }: { config?: string; areas?: string }): string | undefined {
  if (config !== undefined) return config;
  return [".", ...(areas ? [areas] : [])]
    .flatMap((folder) => [CONFIG_NAME, CONFIG_NAME.replace("yaml", "yml")].map((name) => join(folder, name)))
    .find((file) => existsSync(file));
}

function parseValue(option: Option, { key, values }: Setting, file: string): unknown {
  if (!values.length) throw new InvalidArgumentError("It has no value.");
  if (!option.required && !option.optional) {
    const isOn = values.length === 1 ? SWITCHES.get(values[0]?.toLowerCase() ?? "") : undefined;
    if (isOn === undefined) throw new InvalidArgumentError("It takes true or false.");
    return option.negate && squeezed(key) === squeezed(option.name()) ? !isOn : isOn;
  }
  const isPath = /<(?:dir|file)>/.test(option.flags);
  let value: unknown = option.defaultValue;
  for (const each of values) {
    const text = isPath ? resolve(dirname(file), each.replace(/^~(?=\/|$)/, homedir())) : each;
    value = option.parseArg ? option.parseArg(text, value) : option.variadic ? values : text;
  }
  if (values.length > 1 && typeof value !== "object") throw new InvalidArgumentError("It takes one value.");
  return value;
}

/** A flag beats the file. Pairs from both are kept. */
function set(command: Command, option: Option, value: unknown): void {
  const name = option.attributeName();
  const given = command.getOptionValue(name);
  if (command.getOptionValueSource(name) !== "cli") command.setOptionValueWithSource(name, value, "config");
  else if (takesPairs(option))
    command.setOptionValueWithSource(
      name,
      Array.isArray(value) ? [...value, ...given] : { ...(value as object), ...given },
      "cli",
    );
}

/** The flags that the file may hold. */
export function configurable(command: Command): Option[] {
  let program = command;
  while (program.parent) program = program.parent;
  const commands = program.commands.filter((each) => CONFIGURED.includes(each.name()));
  return commands.flatMap(({ options }) => options).filter((option) => option.name() !== "config");
}

function readBytes(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw new UserError(`The config file ${file} cannot be read (${(error as NodeJS.ErrnoException).code}).`);
  }
}

async function applyFile(command: Command, file: string): Promise<void> {
  const { readSettings } = await import("./config-file.js");
  const known = configurable(command);
  const seen = new Set<string>();
  for (const setting of readSettings(file, readBytes(file))) {
    const refuse = (why: string): UserError =>
      new UserError(clean(`${file}:${setting.line}: "${setting.key}": ${why}`));
    const isNamed = (option: Option): boolean => spellingsOf(option).includes(squeezed(setting.key));
    const name = known.find(isNamed)?.attributeName();
    if (!name) {
      const near = closest(
        setting.key,
        known.map((option) => dashed(option.attributeName())),
      );
      throw refuse(
        `There is no such setting. ${near ? `Did you mean "${near}"?` : 'The settings are the flags in "ospec-mud serve --help".'}`,
      );
    }
    if (seen.has(name)) throw refuse("It is set twice.");
    seen.add(name);
    const option = command.options.find(isNamed);
    if (!option || !(CONFIGURED.includes(command.name()) || PLACES.includes(name))) continue;
    try {
      set(command, option, parseValue(option, setting, file));
    } catch (error) {
      throw error instanceof InvalidArgumentError ? refuse(error.message) : error;
    }
  }
}

/** Fills in the flags that were not given. */
export async function applyConfig(command: Command): Promise<void> {
  const file = findConfig(command.opts());
  if (file) await applyFile(command, file);
  const { scratch, data } = command.opts();
  if (!scratch || data === undefined) return;
  const [scratchFrom, dataFrom] = ["scratch", "data"].map((name) => command.getOptionValueSource(name));
  if (scratchFrom === dataFrom)
    throw new UserError("--scratch saves nothing, so it does not go with --data.");
  command.setOptionValue(scratchFrom === "cli" ? "data" : "scratch", undefined);
}
