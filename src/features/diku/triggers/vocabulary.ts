import type { ScriptLanguage } from "../../../sdk.js";
import { scriptCommandsOf } from "./commands/table.js";
import { TEXT_FIELDS } from "./fields/text.js";
import { COMMAND_VARIABLES, fieldsFor } from "./fields/variables.js";
import { STATEMENTS } from "./statements.js";
import { OWNER_KINDS } from "./types.js";

const BLOCKS = "if elseif else end while done switch case default break".split(" ");
const VARIABLES =
  "actor victim object self speech cmd arg direction amount random time people findmob findobj global".split(
    " ",
  );

/** What an editor completes in a script. */
export const dgLanguage: ScriptLanguage = {
  name: "dg",
  words: () => [
    ...new Set([
      ...BLOCKS,
      ...Object.keys(STATEMENTS),
      ...OWNER_KINDS.flatMap(scriptCommandsOf),
      ...COMMAND_VARIABLES.map((name) => `%${name}%`),
      ...VARIABLES.map((name) => `%${name}`),
      ...[...OWNER_KINDS.map(fieldsFor), TEXT_FIELDS].flatMap(Object.keys).map((field) => `.${field}`),
    ]),
  ],
};
