// The commands of tbaMUD's editor, each as the command of ours that does the same.

import type { EditorDialect } from "../../basics/editor/index.js";
import { isDiku } from "./components.js";
import { says } from "./messages.js";

/** `/r 'old' 'new'`. The editor's `.s` needs a separator that neither text holds. */
function replacement(line: string): string | undefined {
  const [, old, fresh] = /^\/r *'([^']+)' *'([^']*)'$/i.exec(line) ?? [];
  const mark = [..."|/#"].find((each) => !`${old}${fresh}`.includes(each));
  return old && mark && `.s ${mark}${old}${mark}${fresh}`;
}

const COMMANDS: readonly (readonly [typed: RegExp, means: string])[] = [
  [/^(?:@|\/s|\/save)$/i, "."],
  [/^\/(?:a|abort)$/i, ".q"],
  [/^\/(?:c|clear)$/i, ".c"],
  [/^\/(?:[ln](?: *\d[\d -]*)?|list)$/i, ".l"],
  [/^\/d *(\d[\d -]*)$/i, ".d $1"],
  [/^\/e *(\d+(?: .*)?)$/i, ".r $1"],
  [/^\/i *(\d+(?: .*)?)$/i, ".i $1"],
  // Any other command shows the help, so that it does not end up in the text. A path such as /town/square is text.
  [/^\/(?:[a-z?]|fi|ra|help)(?:[ \d'].*)?$/i, ".h"],
];

export const slashCommands: EditorDialect = {
  name: "diku",
  isNeeded: isDiku,
  translate(line) {
    const command = COMMANDS.find(([typed]) => typed.test(line));
    return replacement(line) ?? (command && line.replace(...command));
  },
  help: () => says.editorCommands(),
};
