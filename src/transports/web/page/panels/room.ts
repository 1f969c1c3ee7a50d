import type { RoomInfo } from "../../../../commands/feed-messages.js";
import { fullDirection } from "../../../../world/directions.js";
import { byId, commandButton, draw, make, refill } from "../dom.js";

/** The compass along its rows, with nothing in the middle. */
const POINTS = ["nw", "n", "ne", "w", "", "e", "sw", "s", "se"];

const rose = (): SVGElement =>
  draw(
    "svg",
    { viewBox: "-10 -10 20 20", "aria-hidden": "true" },
    draw("path", { d: "M0-10 2-2 10 0 2 2 0 10-2 2-10 0-2-2z" }),
  );

export function showRoom({ name, area, exits }: RoomInfo): void {
  const names = Object.keys(exits);
  const exitButton = (exit: string, text?: string): HTMLElement => {
    const full = fullDirection(exit) ?? exit;
    return commandButton(`walk ${full}`, { "aria-label": full }, text ?? full);
  };
  byId("room-name").textContent = name;
  byId("area").textContent = area;
  const points = POINTS.map((point) => {
    if (!point) return rose();
    return names.includes(point) ? exitButton(point, point) : make("span");
  });
  refill(byId("compass"), ...points);
  refill(
    byId("other-exits"),
    ...names.filter((exit) => !POINTS.includes(exit)).map((exit) => exitButton(exit)),
  );
}
