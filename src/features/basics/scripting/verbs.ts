import {
  ask,
  closest,
  type Declaration,
  defineCommand,
  type Entity,
  fold,
  type Interpreter,
  indented,
  type Markup,
  type Outcome,
  optional,
  type Question,
  type Refusal,
  savedField,
  styled,
  type Turn,
  text,
  word,
} from "../../../sdk.js";
import { openEditor, type TextSaver } from "../editor/index.js";
import {
  badAliasName,
  noAlias,
  noSubcommands,
  reservedName,
  secretInScript,
  singleQuotes,
} from "./checks.js";
import { forget, keep, MAX_CHARACTERS, type Macro, macroNamed, macrosOf, noRoomFor } from "./macros.js";
import { says } from "./messages.js";
import { commandsOf, firstWord, hasMeaning, holdsSecret } from "./split.js";

const RESERVED = new Set(["alias", "unalias", "script", "repeat", "for", "quit", "help"]);
/** `script delete tidy` is far likelier a guess at a subcommand than a new name for `tidy`. */
const GUESSED = /^(?:run|show|edit|delete|remove)$/;

const namesOf = (actor: Entity): string[] => macrosOf(actor).map(({ name }) => name);
const unknown = (actor: Entity, name: string): Refusal => noAlias(name, closest(name, namesOf(actor)));

const shown = ({ name, lines }: Macro): Markup =>
  lines.length === 1 ? `${styled("code", name)}: ${lines[0]}` : indented(`${styled("code", name)}:`, lines);

function nameFault(actor: Entity, name: string): Refusal | undefined {
  if (!/^(?!-)[\p{L}\d_-]{1,30}$/u.test(name)) return badAliasName();
  return reservedFault(actor, name);
}

function reservedFault(actor: Entity, name: string): Refusal | undefined {
  const isReserved = RESERVED.has(name) || commandsOf(actor, name).some(({ secret }) => secret);
  return isReserved ? reservedName(name) : undefined;
}

const lineFault = (actor: Entity, macro: Macro): Refusal | undefined =>
  holdsSecret(actor, macro.lines.at(-1) ?? "") ? secretInScript() : noRoomFor(actor, macro);

/** `alias k 'look $1'`, as a shell has it, would only ever say those words. */
function quotesFault(actor: Entity, { name, lines }: Macro): Refusal | undefined {
  const quoted = lines.length === 1 ? /^'(.+)'$/.exec(lines[0] ?? "")?.[1] : undefined;
  return quoted && hasMeaning(actor, firstWord(quoted)) ? singleQuotes(name, quoted) : undefined;
}

function save(turn: Turn, macro: Macro): Outcome {
  const { actor } = turn;
  const fault = nameFault(actor, macro.name) ?? lineFault(actor, macro) ?? quotesFault(actor, macro);
  if (fault) return fault;
  keep(actor, macro);
  const hides = hasMeaning(actor, macro.name);
  turn.tell(says.saved({ name: macro.name, count: macro.lines.length, line: macro.lines[0], hides }));
}

/** Gives a player an alias from another MUD, whose name may hold any sign. */
export function adoptAlias(who: Entity, macro: Macro): Refusal | undefined {
  const fault = reservedFault(who, macro.name) ?? lineFault(who, macro);
  if (!fault) keep(who, macro);
  return fault;
}

function list(turn: Turn): void {
  const macros = macrosOf(turn.actor);
  turn.tell(macros.length ? macros.map(shown).join("\n") : says.noAliases());
}

/** People write `x look`, `x = look`, `x=look` and `x "look; i"`. */
function definitionIn(typed: string): Macro {
  const [, name = "", body = ""] = /^([^\s=]*)\s*(?:=\s*)?(.*)$/.exec(typed) ?? [];
  const line = /^"([^"]*)"$/.exec(body)?.[1]?.trim() ?? body;
  return { name: fold(name), lines: line ? [line] : [] };
}

const DEFINITION = { name: optional(word()), commands: optional(text()) };

/** What `alias` and `script` share. */
const defining = (
  withNameAlone: (turn: Turn, macro: Macro) => Outcome,
  withLines: (turn: Turn, macro: Macro) => Outcome = save,
): Omit<Declaration<typeof DEFINITION, []>, "verb" | "summary"> => ({
  group: "Scripting",
  local: true,
  unrepeatable: true,
  args: DEFINITION,
  complete: namesOf,
  perform(turn, { name, commands = "" }) {
    if (name === undefined) return list(turn);
    const macro = definitionIn(`${name} ${commands}`.trim());
    return macro.lines.length ? withLines(turn, macro) : withNameAlone(turn, macro);
  },
});

export const alias = defineCommand({
  verb: "alias",
  aliases: ["aliases"],
  summary: "Give a name to commands that you often type.",
  help: '"alias stash get $1; put $1 in bag" makes "stash apple" work. Alone it lists your aliases and scripts, and with a name it shows one. See "help scripting".',
  ...defining((turn, macro) => {
    const known = macroNamed(turn.actor, macro.name);
    return known ? turn.tell(shown(known)) : unknown(turn.actor, macro.name);
  }),
});

export const unalias = defineCommand({
  verb: "unalias",
  irreversible: true,
  summary: "Forget an alias or a script.",
  group: "Scripting",
  local: true,
  args: { name: word() },
  complete: namesOf,
  perform(turn, values) {
    const name = fold(values.name);
    if (!macroNamed(turn.actor, name)) return unknown(turn.actor, name);
    forget(turn.actor, name);
    turn.tell(says.forgotten({ name }));
  },
});

/** The script whose lines are being typed. */
const UNFINISHED = savedField<Macro>("scripting.unfinished", { isSecret: () => true });

/** A line that cannot be kept is refused alone, so that those before it are not lost. */
const nextLine = (macro: Macro): Question => ({
  prompt: says.prompt(),
  writing: says.subject({ name: macro.name }),
  answer(turn, typed) {
    const line = typed.trim();
    const isEnd = /^(?:end|\.)$/i.test(line);
    if (isEnd || /^cancel$/i.test(line)) {
      turn.world.set(turn.actor, UNFINISHED, undefined);
      if (isEnd && macro.lines.length) turn.attempt(() => save(turn, macro));
      else turn.tell(says.nothingSaved());
      return;
    }
    const longer = { ...macro, lines: [...macro.lines, line] };
    const isKept = line !== "" && turn.attempt(() => lineFault(turn.actor, longer));
    takeLines(turn, isKept ? longer : macro);
  },
});

function takeLines(turn: Turn, macro: Macro): void {
  turn.world.set(turn.actor, UNFINISHED, macro);
  ask(turn, nextLine(macro));
}

export const scriptMode: Interpreter = {
  name: "script",
  stage: "mode",
  prompt(actor) {
    const macro = actor.get(UNFINISHED);
    return macro && nextLine(macro);
  },
  interpret: (turn, line) => nextLine(turn.actor.get(UNFINISHED) as Macro).answer(turn, line),
  reminder(actor) {
    const { name, lines = [] } = actor.get(UNFINISHED) ?? {};
    return indented(says.stillTyping({ name }), lines);
  },
};

function beginScript(turn: Turn, macro: Macro): Outcome {
  const fault = nameFault(turn.actor, macro.name) ?? noRoomFor(turn.actor, macro);
  if (fault) return fault;
  const replaces = macroNamed(turn.actor, macro.name) !== undefined;
  turn.tell(says.begin({ name: macro.name, replaces }));
  takeLines(turn, macro);
}

export const scriptSaver: TextSaver<string> = {
  name: "script",
  save(turn, text, name) {
    const lines = text
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
    if (lines.some((line) => holdsSecret(turn.actor, line))) return secretInScript();
    return lines.length ? save(turn, { name, lines }) : turn.tell(says.empty());
  },
};

function editScript(turn: Turn, { name, lines }: Macro): void {
  openEditor(turn, {
    subject: says.subject({ name }),
    text: lines.join("\n"),
    limit: MAX_CHARACTERS,
    holdsCommands: true,
    saver: scriptSaver,
    about: name,
  });
}

function saveUnlessGuessed(turn: Turn, macro: Macro): Outcome {
  const meant = GUESSED.test(macro.name) && macroNamed(turn.actor, fold(macro.lines[0] ?? ""));
  if (meant && macro.name === "edit") return editScript(turn, meant);
  return meant ? noSubcommands(meant.name) : save(turn, macro);
}

export const script = defineCommand({
  verb: "script",
  aliases: ["scripts"],
  summary: "Write and save a script of several lines.",
  help: '"script tidy" takes the lines that follow, up to "end". Typing "tidy" then runs them. A script is an alias of several lines: "alias tidy" shows it, "script edit tidy" opens it in the editor, and "unalias tidy" forgets it.',
  ...defining(beginScript, saveUnlessGuessed),
});
