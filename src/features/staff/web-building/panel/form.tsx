// The form of one room, thing, door or area: its draft, what others have done to it meanwhile, and saving it.

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { authored, capitalise } from "#panel-kit";
import {
  type Change,
  changesBetween,
  clashesWith,
  commandsFor,
  inBrackets,
  isSame,
  type Mapping,
  valueAt,
  withValueAt,
} from "../changes.js";
import type { Kind, Outline } from "../protocol.js";
import { DeleteDialog } from "./dialogs.js";
import { Keys } from "./fields.js";
import { Button, Clash, Commands, Styled, useSubmit } from "./parts.js";
import { FormContext } from "./scalar.js";
import type { Shapes } from "./shapes.js";
import { type Draft, draftKey, type Subject, says, useReply, useStore } from "./store.js";

const USUAL: Readonly<Record<Kind | "character" | "heir", readonly string[]>> = {
  area: ["title", "credits"],
  room: ["title", "description", "exits", "contents", "details"],
  thing: ["name", "description", "fixed"],
  character: ["name", "description", "living", "topics"],
  // An empty box would say that it is not so, though it may be by what it extends.
  heir: ["name", "description"],
  door: ["name", "description", "locked", "key"],
};

/** The builder's changes, laid over a later version. */
const laidOver = (current: Mapping, { after }: Draft<Mapping>, changes: readonly Change[]): Mapping =>
  changes.reduce((value, { guard }) => withValueAt(value, guard, valueAt(after, guard)) as Mapping, current);

export function Form({
  subject,
  outline,
  shapes,
}: {
  subject: Subject;
  outline: Outline;
  shapes: Shapes;
}): VNode | null {
  const store = useStore();
  const { path, kind } = subject;
  const key = draftKey(subject);
  const reply = useReply<Mapping>("build.form", { path, kind });
  const current = reply?.value;
  const draft = store.forms.value[key];
  const [clashes, setClashes] = useState<readonly Change[]>([]);
  const [discards, setDiscards] = useState(0);
  const [isDeleting, setDeleting] = useState(false);
  const changes = draft ? changesBetween(draft.before, draft.after) : [];

  const setDraft = (next: Draft<Mapping> | undefined): void => {
    store.forms.value = { ...store.forms.value, [key]: next };
  };
  const rebase = (onto: Mapping, mine: readonly Change[]): void => {
    const after = draft ? laidOver(onto, draft, mine) : onto;
    setDraft(isSame(after, onto) ? undefined : { before: onto, after });
    setClashes([]);
  };
  useLayoutEffect(() => {
    if (!draft || !current) return;
    const differs = ({ guard }: Change): boolean =>
      !isSame(valueAt(current, guard), valueAt(draft.after, guard));
    const found = clashesWith(current, draft.before, changes).filter(differs);
    if (found.length) setClashes(found);
    else rebase(current, changes);
  }, [current]);

  const commands = draft
    ? commandsFor(subject, draft.before, draft.after, outline.items[0]?.path ?? "here")
    : [];
  const save = useSubmit(async () => {
    if (!draft || !changes.length || clashes.length) return;
    if (!(await store.edit(store.server.request("build.save", { path, kind, ...draft }), commands))) return;
    // What was typed while the save was on its way is a change from what was saved.
    setDraft({ before: draft.after, after: store.forms.value[key]?.after ?? draft.after });
  });
  const discard = (): void => {
    setDraft(undefined);
    setClashes([]);
    setDiscards(discards + 1);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "s" && (event.ctrlKey || event.metaKey)) void save(event);
  };

  const value = draft?.after ?? current;
  if (!value)
    return reply ? (
      <p class="b-empty">
        <Styled markup={reply.text} />
      </p>
    ) : null;
  const item = outline.items.find((each) => each.path === path);
  const name = String(value.title ?? value.name ?? item?.name ?? outline.title);
  const places = new Set(clashes.map(({ guard }) => guard.join(".")));
  const theirs = (place: string): string => {
    const now = valueAt(current, clashes.find(({ guard }) => guard.join(".") === place)?.guard ?? []);
    return `${place}: ${now === undefined ? says.notSet() : typeof now === "string" ? now : inBrackets(now)}`;
  };
  return (
    <>
      <form class="b-form" aria-label={says.form()} onSubmit={save} onKeyDown={onKeyDown}>
        <div class="b-scroll">
          <p class="b-path">
            <span class="caption">{says[kind]()}</span> <code>{path}</code>
          </p>
          <figure class="b-preview prose" aria-label={says.asPlayersRead()}>
            <h2>{capitalise(name)}</h2>
            <p>
              <Styled markup={authored(String(value.description ?? "").trimEnd())} />
            </p>
          </figure>
          <div class="row">
            {kind === "room" && <Button onClick={() => store.goTo(path)}>{says.goThere()}</Button>}
            <Button onClick={() => store.showText(subject)}>{says.asText()}</Button>
            {item && <Button onClick={() => setDeleting(true)}>{says.delete()}</Button>}
          </div>
          <FormContext.Provider value={{ shapes, outline }}>
            <Keys
              key={discards}
              shape={shapes.ofKind(kind)}
              usual={USUAL[value.extends ? "heir" : item?.isLiving ? "character" : kind]}
              label=""
              value={value}
              onChange={(after) => setDraft({ before: draft?.before ?? value, after: after as Mapping })}
            />
          </FormContext.Provider>
        </div>
        <div class="b-foot">
          {current && clashes.length > 0 && (
            <Clash
              why={says.clash()}
              keep={() => rebase(current, changes)}
              take={() =>
                rebase(
                  current,
                  changes.filter(({ guard }) => !places.has(guard.join("."))),
                )
              }
            >
              {[...places].map(theirs).join("\n")}
            </Clash>
          )}
          <Commands commands={commands} />
          <div class="row">
            <button
              type="submit"
              class={changes.length ? "primary" : ""}
              aria-disabled={!changes.length || clashes.length > 0}
            >
              {says.save()}
            </button>
            <Button disabled={!changes.length} onClick={discard}>
              {says.discard()}
            </Button>
          </div>
        </div>
      </form>
      {isDeleting && item && <DeleteDialog item={item} onClose={() => setDeleting(false)} />}
    </>
  );
}
