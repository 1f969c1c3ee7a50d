// One level of an area. Only what is in view is drawn, so a thousand rooms cost no more than fifty.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "#panel-kit";
import type { Item, Outline } from "../protocol.js";
import type { Way } from "./dialogs.js";
import { type Cell, directionTo, STEPS } from "./layout.js";
import { areaOf, keyOf, says, useStore } from "./store.js";

/** In pixels, at full size. */
const [WIDTH, HEIGHT] = [136, 84];
const ARROWS: Readonly<Record<string, string>> = {
  ArrowLeft: "west",
  ArrowRight: "east",
  ArrowUp: "north",
  ArrowDown: "south",
};

interface Props {
  readonly outline: Outline;
  readonly cells: ReadonlyMap<string, Cell>;
  /** The room that the toolbar acts on, and that the keyboard comes to. */
  readonly room: Item;
  readonly level: number;
  readonly zoom: number;
  onWay(way: Way): void;
}

export function AreaMap({ outline, cells, room, level, zoom, onWay }: Props): VNode {
  const store = useStore();
  const view = useRef<HTMLDivElement>(null);
  const [box, setBox] = useState({ left: 0, top: 0, width: 0, height: 0 });
  const [drag, setDrag] = useState<{ from: Item; to: Point }>();
  const [width, height] = [WIDTH * zoom, HEIGHT * zoom];
  const cellOf = ({ path }: Item): Cell => cells.get(path) as Cell;
  // There is half a view of margin, so that any room can be brought to the middle.
  const pointOf = ({ x, y }: Point): Point => ({
    x: x * width + box.width / 2,
    y: y * height + box.height / 2,
  });
  const rooms = outline.items.filter(({ path }) => cells.get(path)?.z === level);
  const most = (axis: "x" | "y"): number =>
    [...cells.values()].reduce((high, cell) => Math.max(high, cell[axis]), 0);
  const size = { width: most("x") * width + box.width, height: most("y") * height + box.height };
  const focus = cellOf(room).z === level ? room : rooms[0];

  const measure = (): void => {
    const { scrollLeft: left, scrollTop: top, clientWidth, clientHeight } = view.current as HTMLElement;
    setBox({ left, top, width: clientWidth, height: clientHeight });
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    observer.observe(view.current as HTMLElement);
    return () => observer.disconnect();
  }, []);

  const isNear = (cell: Point, margin: number): boolean => {
    const { x, y } = pointOf(cell);
    return (
      Math.abs(x - box.left - box.width / 2) < box.width / 2 + margin * width &&
      Math.abs(y - box.top - box.height / 2) < box.height / 2 + margin * height
    );
  };
  const centre = (): void => {
    if (!focus) return;
    // The room comes as near to the middle as it can without leaving one side of the view empty.
    const along = (axis: "x" | "y", step: number, span: number): number => {
      const whole = most(axis) * step;
      const least = Math.min(whole / 2, span / 2 - step * 0.6);
      return Math.max(least, Math.min(cellOf(focus)[axis] * step, whole - least));
    };
    view.current?.scrollTo(along("x", width, box.width), along("y", height, box.height));
    measure();
  };
  useLayoutEffect(centre, [zoom, level, box.width, box.height, size.width, size.height]);
  useLayoutEffect(() => {
    if (focus && !isNear(cellOf(focus), -0.4)) centre();
  }, [focus?.path]);

  function onKeyDown(event: KeyboardEvent, from: Item): void {
    const step = STEPS.get(ARROWS[event.key] ?? "");
    if (!step) return;
    event.preventDefault();
    const distance = (other: Item): number => {
      const [dx, dy] = [cellOf(other).x - cellOf(from).x, cellOf(other).y - cellOf(from).y];
      const ahead = dx * step.x + dy * step.y;
      return ahead > 0 ? ahead + 3 * Math.abs(dx * step.y + dy * step.x) : Infinity;
    };
    const [next] = rooms
      .filter((other) => distance(other) < Infinity)
      .sort((a, b) => distance(a) - distance(b));
    if (!next) return;
    store.select(next);
    requestAnimationFrame(() => view.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus());
  }

  /** The cell under the pointer. */
  function cellAt({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = (view.current as HTMLElement).getBoundingClientRect();
    return {
      x: Math.round((clientX - left + box.left - box.width / 2) / width),
      y: Math.round((clientY - top + box.top - box.height / 2) / height),
    };
  }
  function onDrop(): void {
    setDrag(undefined);
    if (!drag) return;
    const { from, to } = drag;
    const target = rooms.find((each) => cellOf(each).x === to.x && cellOf(each).y === to.y);
    if (target !== from)
      onWay({
        from,
        exit: directionTo(to.x - cellOf(from).x, to.y - cellOf(from).y),
        to: target && keyOf(target.path),
      });
  }
  function onPointerMove(event: PointerEvent): void {
    if (drag) setDrag({ ...drag, to: cellAt(event) });
    else if (event.buttons === 1 && event.target instanceof SVGSVGElement)
      view.current?.scrollBy(-event.movementX, -event.movementY);
  }

  const byPath = new Map(outline.items.map((item) => [item.path, item]));
  function passagesOf(from: Item): VNode[] {
    return (from.exits ?? []).flatMap(({ name, to, door }) => {
      const [here, step] = [cellOf(from), STEPS.get(name)];
      const there = cells.get(to)?.z === level && to !== from.path ? cells.get(to) : undefined;
      // An exit to another area is a stub, and stairs have a mark in the room's corner.
      const stub = step && {
        x: here.x + (step.z ? 0.5 : step.x * 0.62),
        y: here.y + (step.z ? -step.z * 0.48 : step.y * 0.58),
      };
      const end = there ?? (step?.z && !door ? undefined : stub);
      if (!end || !(isNear(here, 1) || isNear(end, 1))) return [];
      const [a, b] = [pointOf(here), pointOf(end)];
      const middle = there ? { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 } : b;
      const isOneWay = there && !byPath.get(to)?.exits?.some((back) => back.to === from.path);
      const turn = `translate(${middle.x} ${middle.y}) rotate(${(Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI}) scale(${zoom})`;
      const item = door ? byPath.get(door) : undefined;
      return (
        <g key={`${from.path} ${name}`}>
          <title>{item?.name ?? (areaOf(to) === outline.path ? name : to)}</title>
          <line class={there && step ? "" : "b-dashed"} x1={a.x} y1={a.y} x2={b.x} y2={b.y} />
          {isOneWay && <path class="b-arrow" transform={turn} d="M-4 -6L8 0L-4 6z" />}
          {door && (
            <rect
              class={`b-door ${item?.isLocked ? "b-locked" : ""}`}
              transform={turn}
              x={-4}
              y={-11}
              width={8}
              height={22}
              rx={2}
              onPointerUp={() => item && store.select(item)}
            />
          )}
        </g>
      );
    });
  }

  function buttonOf(each: Item): VNode {
    const { path, name, exits = [] } = each;
    const { x, y } = pointOf(cellOf(each));
    const state = {
      isHere: store.here.value === path,
      isFound: store.found.value.has(path),
      isUnsaved: store.isUnsaved(each),
    };
    const stairs = exits.map((exit) => ({ up: "▲", down: "▼" })[exit.name] ?? "").join("");
    return (
      <button
        key={path}
        type="button"
        class={`b-room ${state.isHere ? "b-here" : ""} ${state.isFound ? "b-found" : ""} ${state.isUnsaved ? "b-unsaved" : ""}`}
        style={{ left: `${x}px`, top: `${y}px` }}
        title={name}
        aria-label={says.roomOnMap({ name, ...state })}
        aria-current={each === room}
        data-stairs={stairs}
        tabIndex={each === focus ? 0 : -1}
        onClick={() => store.select(each)}
        onDblClick={() => store.goTo(path)}
        onKeyDown={(event) => onKeyDown(event, each)}
        onPointerDown={(event) => {
          if (event.button) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          setDrag({ from: each, to: cellOf(each) });
        }}
      >
        <span>{name}</span>
      </button>
    );
  }

  const [start, end] = drag ? [pointOf(cellOf(drag.from)), pointOf(drag.to)] : [];
  return (
    <div
      ref={view}
      class="b-map"
      onScroll={measure}
      onPointerMove={onPointerMove}
      onPointerUp={onDrop}
      onPointerCancel={() => setDrag(undefined)}
    >
      <div
        class={zoom < 0.5 ? "b-far" : ""}
        style={{ width: `${size.width}px`, height: `${size.height}px`, "--zoom": zoom }}
      >
        <svg aria-hidden="true" width={size.width} height={size.height}>
          {rooms.flatMap(passagesOf)}
          {start && end && (
            <g class="b-drag">
              <line x1={start.x} y1={start.y} x2={end.x} y2={end.y} />
              <rect
                x={end.x - width * 0.4}
                y={end.y - height * 0.32}
                width={width * 0.8}
                height={height * 0.64}
                rx={8}
              />
            </g>
          )}
        </svg>
        {rooms.filter((each) => each === focus || isNear(cellOf(each), 1)).map(buttonOf)}
      </div>
    </div>
  );
}
