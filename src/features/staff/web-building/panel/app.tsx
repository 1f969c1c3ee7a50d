// All that the Build button opens: the choice of an area, and its views.

import { render, type VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type PanelFrame, plain } from "#panel-kit";
import type { Access, Areas, Checked, Format, Outline, Source } from "../protocol.js";
import { RoomDialog } from "./dialogs.js";
import formCss from "./form.css";
import { Form } from "./form.js";
import { HistoryView } from "./history.js";
import mapCss from "./map.css";
import { ListView, MapView } from "./map-view.js";
import { Button, Findings, Styled } from "./parts.js";
import { Shapes } from "./shapes.js";
import { areaOf, draftKey, Store, StoreContext, says, useReply, useStore, VIEWS } from "./store.js";
import { TextView } from "./text-view.js";
import workspaceCss from "./workspace.css";

export interface Workspace {
  follow(access: Access): void;
  /** The area files may have changed. */
  refresh(): void;
  close(): void;
}

function AreaViews({
  area,
  exists,
  format,
  picker,
}: {
  area: string;
  exists: boolean;
  format?: Format;
  picker: VNode;
}): VNode {
  const store = useStore();
  const view = exists ? store.view.value : "map";
  const shapes = useMemo(() => format && new Shapes(format.schema), [format]);
  const outline = useReply<Outline>("build.outline", { area })?.value;
  const source = useReply<Source>("build.text", view === "text" ? { area } : undefined)?.value;
  const problems = useReply<Checked["problems"]>("build.problems", exists ? { area } : undefined, {
    delay: 200,
  })?.value;
  const selected = store.selected.value;
  const subject =
    selected && (selected.kind === "area" ? selected.path : areaOf(selected.path)) === area
      ? selected
      : undefined;
  const textDraft = store.texts.value[area];
  const hasForm = view === "map" || view === "list";
  return (
    <>
      <div class="b-bar">
        {picker}
        <nav aria-label={says.views()}>
          {VIEWS.map((each) => (
            <button
              key={each}
              type="button"
              aria-current={each === view}
              disabled={!exists && each !== "map"}
              onClick={() => (store.view.value = each)}
            >
              {says[each]()}
              {each === "problems" && <span class="badge">{problems?.length || ""}</span>}
              {each === "text" && textDraft && textDraft.before !== textDraft.after && (
                <em>{says.unsaved()}</em>
              )}
            </button>
          ))}
        </nav>
      </div>
      <div class={`b-view ${hasForm ? "b-with-form" : ""}`}>
        {outline && view === "map" && <MapView key={area} outline={outline} />}
        {outline && view === "list" && <ListView outline={outline} />}
        {outline &&
          hasForm &&
          (subject ? (
            shapes && <Form key={draftKey(subject)} subject={subject} outline={outline} shapes={shapes} />
          ) : (
            <p class="b-empty b-form">{exists && says.chooseOne()}</p>
          ))}
        {outline && source && shapes && format && (
          <TextView key={area} source={source} outline={outline} shapes={shapes} words={format.words} />
        )}
        {view === "problems" &&
          problems &&
          (problems.length ? (
            <div class="b-scroll">
              <Findings problems={problems} />
            </div>
          ) : (
            <p class="b-empty">{says.noProblems()}</p>
          ))}
        {view === "history" && <HistoryView key={area} area={area} />}
      </div>
    </>
  );
}

function App(): VNode | null {
  const store = useStore();
  const reply = useReply<Areas>("build.areas", {});
  const format = useReply<Format>("build.format", reply?.value && { revision: reply.value.keysRevision }, {
    isLasting: true,
  })?.value;
  const [isAdding, setAdding] = useState(false);
  const known = reply?.value;
  const notice = store.notice.value;
  const paths = [...(known?.areas.map(({ path }) => path) ?? []), known?.home];
  const area = [store.area.value, areaOf(store.here.value ?? ""), paths[0]].find((path) =>
    paths.includes(path),
  );
  // Once an area is shown it stays, wherever the builder then walks.
  useLayoutEffect(() => {
    store.area.value ??= area;
  }, [area]);
  if (!known || !area)
    return reply ? (
      <p class="b-empty">
        <Styled markup={reply.text} />
      </p>
    ) : null;
  const titles = new Map(
    [...known.areas, { path: known.home, title: "" }].reverse().map(({ path, title }) => [path, title]),
  );
  const picker = (
    <div class="b-line">
      <select
        aria-label={says.area()}
        value={area}
        onChange={(event) => (store.area.value = event.currentTarget.value)}
      >
        {[...titles].sort().map(([path, title]) => (
          <option key={path} value={path}>
            {title && title !== path ? `${path} · ${title}` : path}
          </option>
        ))}
      </select>
      {known.mayAddAreas && (
        <Button class="quiet" onClick={() => setAdding(true)}>
          {says.newArea()}
        </Button>
      )}
    </div>
  );
  return (
    <>
      <AreaViews
        area={area}
        exists={known.areas.some(({ path }) => path === area)}
        format={format}
        picker={picker}
      />
      <p class="b-notice" role="status">
        {store.isUnkept.value && <strong>{says.notKept()} </strong>}
        {notice?.isRefused ? <Styled markup={notice.text} /> : plain(notice?.text ?? "").split("\n", 1)}
        {notice && !notice.isRefused && <code>{notice.commands.join("; ")}</code>}
      </p>
      {isAdding && <RoomDialog onClose={() => setAdding(false)} />}
    </>
  );
}

const sheet = new CSSStyleSheet();
sheet.replaceSync(workspaceCss + formCss + mapCss);
document.adoptedStyleSheets.push(sheet);

/** Elsewhere in the page, a letter begins a command. Here only an Escape that nothing else wanted goes there. */
function keepKeys(event: KeyboardEvent): void {
  const isTaken = event.defaultPrevented || (event.target as Element).closest("dialog");
  if (event.key !== "Escape" || isTaken) event.stopPropagation();
}

export function openWorkspace({ body, server, player }: PanelFrame, access: Access): Workspace {
  const store = new Store(server, player ?? "");
  const follow = ({ here }: Access): void => {
    store.here.value = here;
  };
  follow(access);
  if (access.here && !store.selected.value) store.select({ path: access.here, kind: "room" });
  body.replaceChildren();
  body.addEventListener("keydown", keepKeys);
  render(
    <StoreContext.Provider value={store}>
      <App />
    </StoreContext.Provider>,
    body,
  );
  return {
    follow,
    refresh: () => store.refresh(),
    close() {
      render(null, body);
      store.close();
    },
  };
}
