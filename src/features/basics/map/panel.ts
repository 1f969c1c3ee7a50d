import {
  addPanel,
  button,
  labelled,
  make,
  type PanelFrame,
  type PanelView,
  refill,
  setAttributes,
  walkByArrows,
} from "#panel-kit";
import type { MapMessage } from "./feed-messages.js";
import { LABELS } from "./labels.js";
import { Drawing } from "./panel/drawing.js";
import { layOut, type Place } from "./panel/layout.js";

const says = labelled(LABELS);

/** A finger scrolls it by itself. */
function panByMouse(view: HTMLElement): void {
  view.addEventListener("pointermove", ({ buttons, pointerType, movementX, movementY }) => {
    if (buttons === 1 && pointerType === "mouse") view.scrollBy(-movementX, -movementY);
  });
}

function captionFor(level: number, isPartial: boolean): string {
  const count = Math.abs(level);
  if (level) return says.level({ count, isAbove: level > 0 });
  return isPartial ? says.nearest() : "";
}

function openMap(frame: PanelFrame): PanelView {
  let map: MapMessage | null = null;
  let places = new Map<number, Place>();
  const drawing = new Drawing();
  let level = 0;
  const view = make("div", { id: "map-view" });
  const caption = make("p", { class: "caption", "aria-live": "polite" });
  const climb = (levels: number) => (): void => {
    if (hasLevel(level + levels)) level += levels;
    render();
  };
  const up = button(climb(1), { "aria-label": says.above() }, "▲");
  const down = button(climb(-1), { "aria-label": says.below() }, "▼");
  const zoom = button(
    () => {
      const isFar = view.classList.toggle("far");
      setAttributes(zoom, { "aria-label": isFar ? says.zoomIn() : says.zoomOut() }).textContent = isFar
        ? "+"
        : "−";
      centre();
    },
    { "aria-label": says.zoomOut() },
    "−",
  );
  const hasLevel = (wanted: number): boolean => [...places.values()].some(({ z }) => z === wanted);

  function centre(): void {
    const [first] = drawing.buttons.keys();
    if (!first?.isConnected) return;
    const [room, box] = [first.getBoundingClientRect(), view.getBoundingClientRect()];
    view.scrollBy(
      room.x + room.width / 2 - box.x - box.width / 2,
      room.y + room.height / 2 - box.y - box.height / 2,
    );
  }

  /** Only while it is in view, so a hidden map costs a walk nothing. */
  function render(): void {
    if (!frame.isInView) return;
    places = layOut(map?.rooms ?? [], places);
    if (!map) refill(view, make("p", { class: "aside" }, says.unseen()));
    else {
      drawing.show(map.rooms, places, level);
      if (!drawing.sheet.isConnected) refill(view, drawing.sheet);
    }
    caption.textContent = captionFor(level, map?.partial === true);
    for (const [each, levels] of [
      [up, 1],
      [down, -1],
    ] as const) {
      each.hidden = !hasLevel(1) && !hasLevel(-1);
      each.ariaDisabled = String(!hasLevel(level + levels));
    }
    zoom.hidden = !map;
    centre();
  }

  function show(message: MapMessage | null): void {
    map = message;
    level = 0;
    frame.show(true);
    render();
  }

  panByMouse(view);
  walkByArrows(view, () => drawing.buttons);
  new ResizeObserver(centre).observe(view);
  frame.body.append(view, caption, make("div", { id: "map-tools" }, zoom, up, down));
  return { feeds: { "Nearby.Map": show }, opened: render };
}

addPanel({ id: "map", title: says.title, order: 30, open: openMap });
