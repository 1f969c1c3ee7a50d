// An area's file in the editor: its draft, the problems in that, what others have done meanwhile, and saving it.

import { setDiagnostics } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Checked, Format, Merged, Outline, Source } from "../protocol.js";
import { completionFor, keysAbove } from "./completion.js";
import { createEditor } from "./editor.js";
import { Button, Clash, Commands, Findings, Styled, useSubmit } from "./parts.js";
import type { Shapes } from "./shapes.js";
import { type Draft, keyOf, type Subject, says, useReply, useStore } from "./store.js";

const CHECK_AFTER_MS = 400;

/** The one stretch of `before` that must be replaced to give `after`. */
function stretchBetween(before: string, after: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(before.length, after.length);
  let [from, tail] = [0, 0];
  while (from < shorter && before[from] === after[from]) from++;
  while (from + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}

function lineOf(doc: Text, { path, kind }: Subject): number {
  const starts = [`${keyOf(path)}:`, `"${keyOf(path)}":`];
  for (let number = 1; number <= doc.lines; number++) {
    const { text } = doc.line(number);
    if (!starts.some((start) => text.trimStart().toLowerCase().startsWith(start))) continue;
    if (keysAbove(doc, number, text.search(/\S/)).join() === `${kind}s`) return number;
  }
  return 1;
}

interface Props {
  readonly source: Source;
  readonly outline: Outline;
  readonly shapes: Shapes;
  readonly words: Format["words"];
}

export function TextView({ source, outline, shapes, words }: Props): VNode {
  const store = useStore();
  const { path: area } = outline;
  const { version } = source;
  const draft = store.texts.value[area];
  const text = draft?.after ?? source.text;
  const [theirs, setTheirs] = useState<string>();
  const setDraft = (next: Draft<string> | undefined): void => {
    store.texts.value = { ...store.texts.value, [area]: next };
  };
  const rebase = (after: string): void => {
    setDraft(after === source.text ? undefined : { before: source.text, after });
    setTheirs(undefined);
  };
  const isCurrent = !draft || draft.before === source.text;
  const change = { area, version, ...stretchBetween(source.text, text) };
  const checked = useReply<Checked>("build.check", change, { delay: CHECK_AFTER_MS })?.value;
  const [shown, setShown] = useState<Checked>();

  const merged = useReply<Merged>(
    "build.merge",
    isCurrent || theirs ? undefined : { area, version, base: draft.before, mine: text },
  )?.value;
  useLayoutEffect(() => {
    if (draft && (draft.before === draft.after || text === source.text)) rebase(source.text);
    else setTheirs(undefined);
  }, [version]);
  useLayoutEffect(() => {
    if (merged?.text !== undefined) rebase(merged.text);
    else if (merged) setTheirs(merged.theirs);
  }, [merged]);

  const save = useSubmit(async () => {
    if (!isCurrent || text === source.text) return;
    if (await store.edit(store.server.request("build.write", change)))
      // What was typed while the save was on its way is a change from what was saved.
      setDraft({ before: text, after: store.texts.value[area]?.after ?? text });
  });

  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const now = {
    outline,
    save,
    text,
    onChange: (after: string) => setDraft({ before: draft?.before ?? source.text, after }),
  };
  const latest = useRef(now);
  latest.current = now;
  useLayoutEffect(() => {
    const view = createEditor(host.current as HTMLElement, {
      text,
      label: says.editorFor({ file: source.file }),
      scriptWords: Object.values(words).flat(),
      completion: completionFor(shapes, words, () => latest.current.outline),
      onChange: (after) => after !== latest.current.text && latest.current.onChange(after),
      onSave: () => void latest.current.save(),
    });
    editor.current = view;
    return () => view.destroy();
  }, []);
  useLayoutEffect(() => {
    const typed = editor.current?.state.doc.toString() ?? text;
    if (typed !== text) editor.current?.dispatch({ changes: stretchBetween(typed, text) });
  }, [text]);
  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || !checked) return;
    const { doc } = view.state;
    const diagnostics = checked.problems.map(({ severity, message, line, column }) => {
      const { from, to } = doc.line(Math.min(line, doc.lines));
      const start = Math.min(from + column - 1, to);
      return {
        severity,
        message,
        from: start,
        to: start + (/^[^\s,\]}]*/.exec(doc.sliceString(start, to))?.[0].length ?? 0),
      };
    });
    view.dispatch(setDiagnostics(view.state, diagnostics));
    setShown(checked);
  }, [checked]);
  const place = store.place.value;
  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || !place) return;
    const { doc } = view.state;
    const { from } = doc.line(Math.min("line" in place ? place.line : lineOf(doc, place), doc.lines));
    view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
    view.focus();
    store.place.value = undefined;
  }, [place]);

  const isChanged = text !== source.text;
  return (
    <div class="b-stack">
      <div class="b-editor" ref={host} />
      <div class="b-foot">
        {theirs !== undefined && (
          <Clash why={says.textClash()} keep={() => rebase(text)} take={() => rebase(source.text)}>
            <Styled markup={theirs} />
          </Clash>
        )}
        <div class="b-remarks">
          <div aria-live="polite">
            {shown &&
              (shown.problems.length ? (
                <Findings problems={shown.problems} />
              ) : (
                <p class="aside">{says.noProblems()}</p>
              ))}
          </div>
          <Commands commands={(isChanged && shown?.commands) || []} />
        </div>
        <div class="row">
          <button
            type="button"
            class={isChanged ? "primary" : ""}
            aria-disabled={!isChanged || !isCurrent}
            onClick={save}
          >
            {says.save()}
          </button>
          <Button disabled={!isChanged} onClick={() => rebase(source.text)}>
            {says.discard()}
          </Button>
          <small class="b-keys">{says.editorKeys()}</small>
        </div>
      </div>
    </div>
  );
}
