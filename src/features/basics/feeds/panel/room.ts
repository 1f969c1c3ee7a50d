import {
  commandButton,
  draw,
  fullDirection,
  labelled,
  make,
  type PanelFrame,
  type PanelView,
  type RoomInfo,
  refill,
  thingButton,
} from "#panel-kit";
import type { NearbyThing } from "../feed-messages.js";
import { LABELS } from "../labels.js";

const says = labelled(LABELS);

/** The compass along its rows, with nothing in the middle. */
const POINTS = ["nw", "n", "ne", "w", "", "e", "sw", "s", "se"];

const rose = (): SVGElement =>
  draw(
    "svg",
    { viewBox: "-10 -10 20 20", "aria-hidden": "true" },
    draw("path", { d: "M0-10 2-2 10 0 2 2 0 10-2 2-10 0-2-2z" }),
  );

function exitButton(exit: string, text?: string): HTMLElement {
  const full = fullDirection(exit) ?? exit;
  const name = says.exit({ name: full });
  return commandButton(`walk ${full}`, { "aria-label": name }, text ?? name);
}

/** The room's name, its ways out, and what is in it. */
export function openRoom(frame: PanelFrame): PanelView {
  const area = make("p", { class: "caption" });
  const name = make("h2", { id: "room-name" });
  const otherExits = make("div", { id: "other-exits", class: "row" });
  const compass = make("div", { id: "compass" });
  const things = make("div", { id: "things", class: "row" });
  frame.body.append(compass, area, name, otherExits, things);

  function showRoom(room: RoomInfo): void {
    const exits = Object.keys(room.exits);
    const isSeen = room.num >= 0;
    const point = (exit: string): HTMLElement => {
      // In the dark, any way can be groped for.
      return exits.includes(exit) || !isSeen ? exitButton(exit, says.point({ name: exit })) : make("span");
    };
    area.textContent = room.area;
    refill(name, isSeen ? thingButton("here", {}, room.name) : room.name);
    refill(compass, ...POINTS.map((exit) => (exit ? point(exit) : rose())));
    const others = isSeen ? exits.filter((exit) => !POINTS.includes(exit)) : ["up", "down", "back"];
    refill(otherExits, ...others.map((exit) => exitButton(exit)));
    frame.body.classList.toggle("unseen-room", !isSeen);
    frame.show(true);
  }

  const showThings = (all: readonly NearbyThing[]): void =>
    refill(things, ...all.map(({ name, ospec, kind }) => thingButton(ospec, { class: kind }, name)));

  return { feeds: { "Room.Info": showRoom, "Nearby.Things": showThings } };
}
