import { areaOf, type Blueprint, type Definitions, type Exit } from "../../world/blueprint.js";
import { append } from "../../world/lists.js";

export interface MapRoom {
  /** Safe as a name in every format. */
  readonly id: string;
  readonly blueprint: Blueprint;
  readonly isStart: boolean;
}

/** An exit, together with the one that leads back, if any does. */
export interface Passage {
  readonly from: MapRoom;
  readonly to: MapRoom;
  readonly exit: Exit;
  back?: Exit;
}

export interface MapGraph {
  readonly areas: readonly { readonly title: string; readonly rooms: readonly MapRoom[] }[];
  readonly passages: readonly Passage[];
}

/** The rooms of the areas that `wanted` accepts, and the rooms elsewhere that their exits lead to. */
export function graphOf(definitions: Definitions, wanted: (area: string) => boolean = () => true): MapGraph {
  const { blueprints, start } = definitions;
  const own = [...blueprints.values()].filter(({ kind, path }) => kind === "room" && wanted(areaOf(path)));
  const rooms = new Map<string, MapRoom>();
  const byArea = new Map<string, MapRoom[]>();
  const roomAt = (path: string): MapRoom => {
    let room = rooms.get(path);
    if (room) return room;
    room = {
      id: `r${rooms.size + 1}`,
      blueprint: blueprints.get(path) as Blueprint,
      isStart: path === start,
    };
    rooms.set(path, room);
    append(byArea, areaOf(path), room);
    return room;
  };
  const passages: Passage[] = [];
  const unanswered = new Map<string, Passage[]>();
  for (const from of own.map(({ path }) => roomAt(path))) {
    for (const exit of from.blueprint.exits ?? []) {
      if (!exit.to) continue;
      const to = roomAt(exit.to);
      const outward = to === from ? undefined : unanswered.get(`${to.id} ${from.id}`)?.shift();
      if (outward) outward.back = exit;
      else {
        const isOutside = !wanted(areaOf(exit.to));
        const back = isOutside
          ? to.blueprint.exits?.find((way) => way.to === from.blueprint.path)
          : undefined;
        const passage = { from, to, exit, back };
        passages.push(passage);
        append(unanswered, `${from.id} ${to.id}`, passage);
      }
    }
  }
  const areas = [...byArea].map(([path, rooms]) => ({
    title: definitions.areas.get(path)?.title ?? path,
    rooms,
  }));
  return { areas, passages };
}

export const hasDoor = ({ exit, back }: Passage): boolean => Boolean(exit.door ?? back?.door);
export const isSecret = ({ exit, back }: Passage): boolean => Boolean(exit.hidden ?? back?.hidden);

/** "north / south (door)". */
export const labelOf = (passage: Passage): string =>
  `${passage.exit.name}${passage.back ? ` / ${passage.back.name}` : ""}${hasDoor(passage) ? " (door)" : ""}`;
