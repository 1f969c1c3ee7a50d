import type { Entry, Tree } from "../../../areas/yaml/tree.js";

const SECTIONS = new Set(["rooms", "things", "doors", "steps", "help"]);
/** A key with nothing after it on its line, so that its value is all on the lines below. */
const BARE_KEY = /^[^\n#[{]*:\n/;

/**
 * The text with most rooms and things blanked out, so that the full parser, which is slow, has little to read.
 * Every key stays, at the same offset. So do the values of `key`, of its neighbours and of the last two in each
 * section, since an edit measures itself against those. The text must have no anchors.
 */
export function focusedOn(text: string, tree: Tree, key: string | number | undefined): string {
  const entriesOf = (each: Tree): readonly Entry[] => (each.kind === "map" ? each.entries : []);
  let focused = "";
  for (const section of entriesOf(tree)) {
    const entries = entriesOf(section.value);
    if (!SECTIONS.has(section.key) || text[section.value.at] === "{") continue;
    for (const [index, { at }] of entries.slice(0, -2).entries()) {
      if ([index - 1, index, index + 1].some((near) => entries[near]?.key === key)) continue;
      const end = text.lastIndexOf("\n", (entries[index + 1] as Entry).at);
      const head = BARE_KEY.exec(text.slice(at, end))?.[0];
      if (head) focused += text.slice(focused.length, at + head.length).padEnd(end - focused.length);
    }
  }
  return focused + text.slice(focused.length);
}
