import { programOf } from "../../src/cli/main.js";
import { CONFIG_NAME, configurable, dashed } from "../../src/cli/settings/config.js";
import * as md from "./markdown.mjs";

const CONFIG = `\`play\` and \`serve\` read their settings from \`${CONFIG_NAME}\`, in the current folder or in the areas folder, or from the file
that \`--config\` names. Its keys are their flags without the leading dashes, and a flag on the command line beats the file. A
switch takes \`true\` or \`false\`, and a path is relative to the file. Other subcommands take only \`areas\` and \`data\` from it.`;

const EXAMPLE = `port: 4000
guests: false
limits:
  commands-per-second: 20`;

const pathOf = (command) => (command.parent ? `${pathOf(command.parent)} ${command.name()}` : command.name());
function listed(command) {
  const visible = command.createHelp().visibleCommands(command);
  return command.commands.filter((each) => visible.includes(each));
}
const descendants = (command) => listed(command).flatMap((each) => [each, ...descendants(each)]);

/** For an option or an argument. */
function meaningOf({ description, argChoices, defaultValue, defaultValueDescription }) {
  const usual = defaultValueDescription ?? (typeof defaultValue === "object" ? undefined : defaultValue);
  return md.sentences(
    md.sentence(description),
    argChoices && `It is ${md.either(argChoices.map(md.code))}.`,
    usual !== undefined && `The default is ${md.code(usual)}.`,
  );
}

function section(command) {
  const options = command.options.filter(({ hidden }) => !hidden);
  const described = command.registeredArguments.filter(({ description }) => description);
  return [
    `${command.parent.parent ? "###" : "##"} ${pathOf(command)}`,
    md.sentence(command.description()),
    md.fenced("text", `${pathOf(command)} ${command.usage()}`),
    md.bullets([
      ...described.map((argument) => `${md.code(argument.name())}: ${meaningOf(argument)}`),
      ...options.map((option) => `${md.code(option.flags)}: ${meaningOf(option)}`),
    ]),
  ];
}

export function flagsPage() {
  const program = programOf();
  const keys = [...new Set(configurable(program).map((option) => dashed(option.attributeName())))].sort();
  return md.page(
    "Subcommands, flags and the config file",
    `The program is run as \`ospec-mud SUBCOMMAND\`, and \`--help\` after any subcommand prints what this page says of it. The names that
\`--limit\` takes are in [Limits](limits.md), and ${md.linkTo("The config file", "a config file")} can hold the flags of a server.`,
    md.bullets(
      program.commands.map(
        (each) => `${md.linkTo(pathOf(each), each.name())}: ${md.sentence(each.description())}`,
      ),
    ),
    descendants(program).map(section),
    "## The config file",
    CONFIG,
    md.fenced("yaml", EXAMPLE),
    `The keys are ${md.listed(keys.map(md.code))}. One whose flag takes \`NAME=VALUE\` holds a mapping, and may be written in the plural.`,
  );
}
