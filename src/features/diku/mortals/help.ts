// Imported help was written for another server. What it says of things that are not here is left out as it is read.

import {
  type Command,
  fold,
  fullDirection,
  grammarOf,
  type HelpEditor,
  type HelpEntry,
  type World,
} from "../../../sdk.js";
import { isDiku, isMerc } from "./components.js";
import { commandOrder } from "./order.js";
import { TOGGLES } from "./toggles.js";

const wordsIn = (text: string): string[] => text.split(/\s+/);

/** Commands and subjects of the family's servers, besides those in the order of commands. A module may supply any. */
const OTHERS =
  wordsIn(`oasis hsedit xedit xcopy xlist xname teditor clsolc trackthru slowns syslog poofin autowiz
loadroom delete suicide murder note music answer question quote deaf quiet replay pmote train gain heal outfit
combine blank noloot nofollow disarm berserk dirt trip envenom surrender`);

/** Pages about the other server itself, or about a command that takes other words here and has a page of its own. */
const OUTDATED = new Set(
  wordsIn(`alias aliases automapping bug bugs colorcodes crashes flags history idle inns killers link linkless mxp
offer passwords postoffice prefedit reboot who group ungroup toggles configure config channels happyhour player-shops playerbase
editors text-editor trigger-editors pager offline-editor script-menu helpfiles trigger-testing trigger-testing-2 example-proposal trial-room show-houses show-shops set-examples export mute switch zlist commands areas wizhelp`),
);

/** A page of such a name would be shown in place of its verb. In Merc and ROM that page is the text itself. */
const VERBS_FIRST = ["motd", "news", "quest"];

/** These are no ordinary words, so a paragraph that has one is about the command. */
const TELLTALE =
  /\b(?:[a-z]{1,4}edit|olc|oasis|[morst]copy|z(?:un)?lock|zcheck|vdelete|buildwalk|copyover|saveall)\b/gi;
const USAGE = /^\s*(?:usage|syntax)\s*: *([a-z]+)(?: +([a-z]+))?/gim;
const SEE_ALSO = /^(\s*see also:? *)(.*)$/is;

function editorFor(world: World): (entry: HelpEntry) => HelpEntry | undefined {
  const grammar = grammarOf(world);
  const commandsOf = (word: string): readonly Command[] =>
    grammar.leads().find(([lead]) => lead === word)?.[1] ?? [];
  const leads = new Set(grammar.leads().map(([lead]) => lead));
  const isThere = (word: string): boolean => leads.has(word) || fullDirection(word) !== undefined;
  const absent = new Set([...commandOrder(world), ...OTHERS].filter((word) => !isThere(word)));
  const isAbsent = (id: string): boolean => {
    const [head = ""] = id.split("-");
    return !isThere(id) && [head, head.replace(/(?:s|ing)$/, "")].some((word) => absent.has(word));
  };

  function isTrue({ ids, text, role }: HelpEntry): boolean {
    const [title = ""] = ids;
    if (OUTDATED.has(title) || isAbsent(title)) return false;
    return [...text.matchAll(USAGE)].every(([, written = "", next = ""]) => {
      const verb = fold(written);
      if (verb === "toggle" && next)
        return [...TOGGLES, "wimpy", "color", "pagelength", "screenwidth"].some((name) =>
          name.startsWith(fold(next)),
        );
      // The immortals' tools take other words here. A usage that names no command at all is a script's.
      return role
        ? !absent.has(verb) && !commandsOf(verb).some((each) => each.role)
        : grammar.formsFor(verb).length > 0 || isThere(verb);
    });
  }

  const entries = [...world.definitions.areas.values()].flatMap(({ help = [] }) => help);
  const kept = new Set(entries.filter(isTrue));
  const names = new Set([...kept].flatMap(({ ids }) => ids));
  const hasPage = (name: string): boolean => leads.has(name) || names.has(name) || names.has(`${name}s`);

  function revised(paragraph: string): string | undefined {
    const [, heading, list = ""] = SEE_ALSO.exec(paragraph) ?? [];
    if (!heading)
      return paragraph.match(TELLTALE)?.some((word) => absent.has(fold(word))) ? undefined : paragraph;
    const pages = list.split(/[\s,]+/).filter((name) => hasPage(fold(name)));
    return pages.length ? heading + pages.join(", ") : undefined;
  }

  const edited = new Map(
    [...kept].map((entry) => {
      const text = entry.text
        .split("\n\n")
        .flatMap((paragraph) => revised(paragraph) ?? [])
        .join("\n\n");
      const ids = entry.ids.filter((id) => !isAbsent(id) && (isMerc(world) || !VERBS_FIRST.includes(id)));
      return [entry, ids.length && text.trim() && !SEE_ALSO.test(text) ? { ...entry, ids, text } : undefined];
    }),
  );
  return (entry) => edited.get(entry);
}

const editors = new WeakMap<object, ReturnType<typeof editorFor>>();

export const trueHelp: HelpEditor = {
  name: "diku",
  isNeeded: isDiku,
  edit(entry, world) {
    const grammar = grammarOf(world);
    const edit = editors.get(grammar) ?? editorFor(world);
    editors.set(grammar, edit);
    return edit(entry);
  },
};
