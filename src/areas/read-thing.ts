import { seconds } from "../text/durations.js";
import { fold } from "../text/grammar.js";
import type { GameSetup } from "../world/blueprint.js";
import { readConduct } from "./conduct.js";
import type { Draft, Written } from "./draft.js";
import { checkIds, idsFromName, misreading } from "./ids.js";
import { oneLine, readClosure, readContents, readDetails, readIds, readWas } from "./read-parts.js";
import type { AreaReader } from "./reader.js";
import type { GameInput, ThingInput } from "./schema.js";
import { compact } from "./values.js";
import type { Spot } from "./yaml/source.js";

function readContainer(reader: AreaReader, input: ThingInput["container"]): Written["container"] {
  if (typeof input !== "object") return input && {};
  if (input.closable === false && (input.open === false || input.locked))
    reader.error(reader.keyAt(input, "closable"), "A container with no lid cannot be closed or locked.");
  return { ...input, ...readClosure(reader, input) };
}

function readGame(input: GameInput): Partial<GameSetup> {
  const { type, size, run, strategies, grace, level } = input;
  return compact({
    type: type && fold(type),
    size,
    run,
    strategies:
      strategies && compact({ add: strategies.add?.map(fold), remove: strategies.remove?.map(fold) }),
    order: input.order && fold(input.order),
    timeLimit: input["time-limit"] ? seconds(input["time-limit"]) : undefined,
    onTimeout: input["on-timeout"],
    grace: grace ? seconds(grace) : undefined,
    level: level && fold(level),
  });
}

function spotsOf(reader: AreaReader, input: ThingInput): Record<string, Spot> {
  const { container, game } = input;
  const spots: Record<string, Spot> = {};
  for (const key of ["extends", "contents", "game", "surface", "was"] as const)
    if (input[key]) spots[key] = reader.keyAt(input, key);
  if (typeof container === "object" && container.locked) spots.lock = reader.keyAt(container, "locked");
  if (typeof game === "object") for (const key in game) spots[`game.${key}`] = reader.valueAt(game, key);
  return spots;
}

export function readThing(reader: AreaReader, path: string, spot: Spot, input: ThingInput): Draft {
  const { description, weight, fixed, hidden, living, surface, game } = input;
  const { seat, wearable, wieldable, text, edible, drinkable } = input;
  const name = oneLine(input.name);
  if (!input.extends && !reader.has(input, "name"))
    reader.warn(spot, 'This thing has no "name", so its key is shown instead.');
  if (name && !input.ids?.length && idsFromName(name).every(misreading))
    checkIds(reader, idsFromName(name).slice(0, 1), () => reader.valueAt(input, "name"));
  const written: Written = compact({
    was: readWas(reader, path, input.was),
    name,
    plural: oneLine(input.plural),
    ids: readIds(reader, input.ids),
    description,
    presence: input.presence,
    details: readDetails(reader, input.details),
    contents: readContents(reader, input.contents),
    ...{ weight, fixed, hidden, living, seat, wearable, wieldable, text, edible, drinkable },
    container: readContainer(reader, input.container),
    surface: surface === true ? {} : surface,
    game: game === undefined ? undefined : readGame(typeof game === "string" ? { type: game } : game),
    extra: input.extra && { ...input.extra },
    ...readConduct(input, reader),
  });
  const parent = input.extends && reader.refer("thing", input, "extends");
  return { path, kind: "thing", spot, extends: parent, written, spots: spotsOf(reader, input) };
}
