// The map with its toolbar and its query box, and the list of all that an area defines.

import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Item, Outline } from "../protocol.js";
import { RoomDialog, ThingDialog, type Way, WayDialog } from "./dialogs.js";
import { layOut } from "./layout.js";
import { AreaMap } from "./map.js";
import { Button } from "./parts.js";
import { Query } from "./query.js";
import { isInline, keyOf, says, useStore } from "./store.js";

const ZOOMS = [0.25, 0.7, 1];
const MAX_LISTED = 200;

export function MapView({ outline }: { outline: Outline }): VNode {
  const store = useStore();
  const rooms = useMemo(() => outline.items.filter(({ kind }) => kind === "room"), [outline]);
  const cells = useMemo(() => layOut(rooms), [rooms]);
  const [zoom, setZoom] = useState(ZOOMS.length - 1);
  const [level, setLevel] = useState(0);
  const [open, setOpen] = useState<Way | "room" | "thing" | "character">();
  const find = (path: string | undefined): Item | undefined => rooms.find((each) => each.path === path);
  const room = find(store.lastRoom.value) ?? find(store.here.value) ?? rooms[0];
  const levelOfRoom = cells.get(room?.path ?? "")?.z ?? 0;
  useLayoutEffect(() => setLevel(levelOfRoom), [room?.path, levelOfRoom]);
  const levels = new Set(Array.from(cells.values(), ({ z }) => z));
  const onClose = (): void => setOpen(undefined);
  return (
    <div class="b-stack">
      <div class="b-tools row">
        {room && (
          <>
            <Button onClick={() => setOpen({ from: room })}>{says.dig()}</Button>
            <Button onClick={() => setOpen({ from: room, to: "" })}>{says.link()}</Button>
            <Button onClick={() => setOpen("thing")}>{says.newThing()}</Button>
            <Button onClick={() => setOpen("character")}>{says.newCharacter()}</Button>
          </>
        )}
        <Button onClick={() => setOpen("room")}>{says.newRoom()}</Button>
      </div>
      {room ? (
        <div class="b-chart">
          <AreaMap
            outline={outline}
            cells={cells}
            room={room}
            level={level}
            zoom={ZOOMS[zoom] ?? 1}
            onWay={setOpen}
          />
          <div class="b-corner row">
            {levels.size > 1 && (
              <>
                <Button
                  label={says.levelDown()}
                  disabled={!levels.has(level - 1)}
                  onClick={() => setLevel(level - 1)}
                >
                  ▼
                </Button>
                <span>{says.level({ level })}</span>
                <Button
                  label={says.levelUp()}
                  disabled={!levels.has(level + 1)}
                  onClick={() => setLevel(level + 1)}
                >
                  ▲
                </Button>
              </>
            )}
            <Button label={says.zoomOut()} disabled={!zoom} onClick={() => setZoom(zoom - 1)}>
              −
            </Button>
            <Button
              label={says.zoomIn()}
              disabled={zoom === ZOOMS.length - 1}
              onClick={() => setZoom(zoom + 1)}
            >
              +
            </Button>
          </div>
        </div>
      ) : (
        <p class="b-empty">{says.noArea()}</p>
      )}
      <Query area={outline.path} />
      {open === "room" && <RoomDialog outline={outline} onClose={onClose} />}
      {room && (open === "thing" || open === "character") && (
        <ThingDialog room={room} isLiving={open === "character"} outline={outline} onClose={onClose} />
      )}
      {typeof open === "object" && <WayDialog way={open} outline={outline} onClose={onClose} />}
    </div>
  );
}

export function ListView({ outline }: { outline: Outline }): VNode {
  const store = useStore();
  const [filter, setFilter] = useState("");
  const fits = (item: Item): boolean =>
    !isInline(item) && `${item.name} ${keyOf(item.path)}`.toLowerCase().includes(filter.toLowerCase());
  const section = (title: string, items: readonly Item[]): VNode | false =>
    items.length > 0 && (
      <>
        <h2 class="caption">{title}</h2>
        <ul class="b-rows">
          {items.slice(0, MAX_LISTED).map((item) => (
            <li key={item.path}>
              <button
                type="button"
                aria-current={item.path === store.selected.value?.path}
                onClick={() => store.select(item)}
              >
                <span>{item.name}</span>
                {store.isUnsaved(item) && <em>{says.unsaved()}</em>}
                <code>{keyOf(item.path)}</code>
              </button>
            </li>
          ))}
        </ul>
        {items.length > MAX_LISTED && (
          <p class="aside">{says.moreItems({ count: items.length - MAX_LISTED })}</p>
        )}
      </>
    );
  const ofKind = (kind: string): Item[] => outline.items.filter((item) => item.kind === kind && fits(item));
  return (
    <div class="b-stack">
      <div class="b-tools">
        <input
          type="search"
          aria-label={says.filter()}
          placeholder={says.filter()}
          value={filter}
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
      </div>
      <div class="b-scroll">
        {section(says.area(), [{ path: outline.path, kind: "area", name: outline.title }])}
        {section(says.rooms(), ofKind("room"))}
        {section(says.things(), ofKind("thing"))}
        {section(says.doors(), ofKind("door"))}
      </div>
    </div>
  );
}
