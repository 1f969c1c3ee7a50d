// CodeMirror, set up for area files. It is in a shadow root, where it adopts its stylesheets, since the page's policy
// allows no style element.

import { autocompletion, type CompletionSource } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { yamlLanguage } from "@codemirror/lang-yaml";
import {
  bracketMatching,
  foldGutter,
  foldKeymap,
  HighlightStyle,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { lintKeymap } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { parseMixed } from "@lezer/common";
import { tags } from "@lezer/highlight";
import css from "./editor.css";

const scriptLanguage = (words: ReadonlySet<string>): StreamLanguage<unknown> =>
  StreamLanguage.define({
    token(stream) {
      const isFirst = !stream.string.slice(0, stream.pos).trim();
      if (stream.eatSpace()) return null;
      if (isFirst && stream.match(/^\*.*/)) return "comment";
      if (stream.match(/^%[^%\s][^%]*%/)) return "variableName";
      if (stream.match(/^(?:[=!<>/]=|&&|\|\|)/)) return "operator";
      if (!stream.match(/^\w+/)) stream.next();
      return isFirst && words.has(stream.current()) ? "keyword" : null;
    },
  });

/** YAML, in which the block under a key `script` is a DG script. */
function areaLanguage(words: readonly string[]): typeof yamlLanguage {
  const { parser } = scriptLanguage(new Set(words));
  const wrap = parseMixed(({ name, node }, input) => {
    const key = name === "BlockLiteralContent" && node.parent?.parent?.getChild("Key");
    return key && input.read(key.from, key.to) === "script" ? { parser } : null;
  });
  return yamlLanguage.configure({ wrap });
}

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--blue)" },
  { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
  { tag: tags.string, color: "var(--green)" },
  { tag: [tags.keyword, tags.operator], color: "var(--magenta)" },
  { tag: [tags.variableName, tags.labelName], color: "var(--cyan)" },
  { tag: [tags.separator, tags.punctuation], color: "var(--faint)" },
]);

/** If Chromium itself inserts several lines, as for dictation, a line break is lost at the edge of what is drawn. */
function insertLines({ inputType, data }: InputEvent, view: EditorView): boolean {
  if (inputType !== "insertText" || !data?.includes("\n")) return false;
  view.dispatch(view.state.replaceSelection(data), { scrollIntoView: true, userEvent: "input" });
  return true;
}

interface Options {
  readonly text: string;
  readonly label: string;
  readonly scriptWords: readonly string[];
  readonly completion: CompletionSource;
  onChange(text: string): void;
  onSave(): void;
}

export function createEditor(host: HTMLElement, options: Options): EditorView {
  const root = host.attachShadow({ mode: "open" });
  const save = (): boolean => {
    options.onSave();
    return true;
  };
  const view = new EditorView({
    root,
    parent: root,
    doc: options.text,
    extensions: [
      lineNumbers(),
      foldGutter(),
      history(),
      drawSelection(),
      highlightActiveLine(),
      bracketMatching(),
      areaLanguage(options.scriptWords),
      syntaxHighlighting(COLOURS),
      autocompletion({ override: [options.completion], icons: false }),
      keymap.of([
        { key: "Mod-s", run: save },
        ...defaultKeymap,
        ...historyKeymap,
        ...searchKeymap,
        ...foldKeymap,
        ...lintKeymap,
        indentWithTab,
      ]),
      EditorView.domEventHandlers({ beforeinput: insertLines }),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": options.label, tabindex: "0" }),
      EditorView.updateListener.of(
        ({ docChanged, state }) => docChanged && options.onChange(state.doc.toString()),
      ),
    ],
  });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  root.adoptedStyleSheets.push(sheet);
  return view;
}
