import {
  cannotSee,
  defineCommand,
  destinationOf,
  type Entity,
  exitsOf,
  eyesOf,
  hasVisited,
  type Markup,
  shown,
  styled,
  verbatim,
} from "../../../sdk.js";
import { says } from "./messages.js";

const REACH = 3;
const MAX_ROOMS = 35;
const STEPS = new Map<string, readonly [x: number, y: number, line: string]>([
  ["north", [0, -1, "|"]],
  ["south", [0, 1, "|"]],
  ["east", [1, 0, "-"]],
  ["west", [-1, 0, "-"]],
  ["northeast", [1, -1, "/"]],
  ["southwest", [-1, 1, "/"]],
  ["southeast", [1, 1, "\\"]],
  ["northwest", [-1, -1, "\\"]],
]);

interface Place {
  readonly room: Entity;
  readonly x: number;
  readonly y: number;
  readonly route: readonly string[];
}

function waysFrom(who: Entity, room: Entity): { name: string; to: Entity }[] {
  return exitsOf(eyesOf(who), room).flatMap((exit) => {
    const to = destinationOf(room, exit, who);
    return to ? { name: exit.name, to } : [];
  });
}

/** The visited rooms nearby, nearest first. On a grid, only those that fit it. */
function survey(who: Entity, onGrid: boolean): Place[] {
  const places: Place[] = [{ room: who.outermost, x: 0, y: 0, route: [] }];
  for (const from of places) {
    for (const { name, to } of waysFrom(who, from.room)) {
      const step = STEPS.get(name);
      const place = {
        room: to,
        x: from.x + (step?.[0] ?? 0),
        y: from.y + (step?.[1] ?? 0),
        route: [...from.route, name],
      };
      const isFree = !places.some(({ x, y }) => x === place.x && y === place.y);
      const fits = onGrid
        ? step && isFree && Math.max(Math.abs(place.x), Math.abs(place.y)) <= REACH
        : place.route.length <= REACH;
      const isNew = !places.some(({ room }) => room === to);
      if (fits && isNew && places.length < MAX_ROOMS && hasVisited(who, to)) places.push(place);
    }
  }
  return places;
}

const markOf = (index: number): string => (index ? index.toString(36).toUpperCase() : "@");

function drawn(who: Entity): Markup {
  const places = survey(who, true);
  const centre = REACH + 1;
  const canvas = Array.from({ length: centre * 4 + 1 }, () => Array<string>(centre * 8 + 3).fill(" "));
  const put = (x: number, y: number, text: string): void => {
    const row = canvas[(y + centre) * 2] ?? [];
    const column = (x + centre) * 4 + (text.length > 1 ? 0 : 1);
    if (text.length > 1 || row[column] === " ") row.splice(column, text.length, ...text);
    else if (row[column] !== text && "/\\".includes(text)) row[column] = "X";
  };
  let unexplored = false;
  const legend = places.map(({ room, x, y }, index) => {
    put(x, y, `[${markOf(index)}]`);
    const undrawn = waysFrom(who, room).filter(({ name, to }) => {
      const [dx = 0, dy = 0, line] = STEPS.get(name) ?? [];
      const there = places.find((place) => place.x === x + dx && place.y === y + dy);
      if (!line || (there && there.room !== to)) return true;
      put(x + dx / 2, y + dy / 2, line);
      if (!hasVisited(who, to)) put(x + dx, y + dy, "?");
      unexplored ||= !hasVisited(who, to);
      return false;
    });
    return says.key({ mark: markOf(index), room, exits: undrawn.map(({ name }) => name).join(", ") });
  });
  const rows = canvas.map((row) => row.join("").trimEnd()).filter(Boolean);
  const margin = Math.min(...rows.map((row) => row.search(/\S/)));
  const grid = rows
    .map((row) => `  ${row.slice(margin)}`)
    .join("\n")
    .replace("[@]", styled("title", "[@]"));
  return [verbatim(grid), "", ...legend, ...(unexplored ? [says.unexploredKey()] : [])].join("\n");
}

function spoken(who: Entity): Markup {
  const lines = survey(who, false).map(({ room, route }) => {
    const unexplored = waysFrom(who, room).flatMap(({ name, to }) => (hasVisited(who, to) ? [] : name));
    const steps = route.length ? route.reduce((earlier, step) => says.steps({ earlier, step })) : "";
    return says.route({ room, steps, unexplored: unexplored.join(", ") });
  });
  return lines.join("\n");
}

const mapped = shown<{ actor: Entity }>("map", ({ actor }, { screenReader }) =>
  screenReader ? spoken(actor) : drawn(actor),
);

export const map = defineCommand({
  verb: "map",
  summary: "Draw the rooms nearby that you have been in.",
  help: "You are at @, and ? is a way that you have not tried. Exits such as up and down are named in the key. With a screen reader, the map is a list of routes.",
  group: "Moving",
  local: true,
  perform: (turn) => cannotSee(turn.actor) ?? turn.emit(mapped, { actor: turn.actor }),
});
