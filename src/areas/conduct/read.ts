import { LEVELS } from "../../games/computer/levels.js";
import { excerpt, fold, listed } from "../../text/grammar.js";
import type { Conduct, Wandering } from "../../world/conduct.js";
import type { AreaReader } from "../reader.js";
import { compact } from "../values.js";
import { readPeriod, readRule, readTopics, referAll } from "./read-rules.js";
import type { ConductInput } from "./schema.js";

const WANDER_SECONDS = 60;
const RESET_SECONDS = 30;

function readWander(area: AreaReader, input: ConductInput): Wandering | undefined {
  const { wander } = input;
  if (!wander) return undefined;
  if (wander === true) return { every: WANDER_SECONDS };
  if (typeof wander === "string") return { every: readPeriod(area, input, "wander") };
  return compact({
    every: wander.every ? readPeriod(area, wander, "every") : WANDER_SECONDS,
    leavesArea: wander.within === "world" || undefined,
    rooms: wander.rooms && referAll(area, "room", wander.rooms),
  });
}

function readAccepts(area: AreaReader, input: ConductInput): Conduct["accepts"] {
  const { accepts = true } = input;
  if (accepts === true) return undefined;
  if (typeof accepts === "string") return { only: [area.refer("thing", input, "accepts")] };
  return { only: referAll(area, "thing", accepts || []) };
}

function readPlays(area: AreaReader, { plays }: ConductInput): Conduct["plays"] {
  if (typeof plays !== "object") return plays ? {} : undefined;
  const level = plays.level && fold(plays.level);
  const levels = LEVELS.map(({ name }) => name);
  if (level && !levels.includes(level))
    area.error(
      area.valueAt(plays, "level"),
      `There is no level "${excerpt(level)}". The levels are ${listed(levels)}.`,
    );
  return compact({ level, games: plays.games?.map(fold) });
}

function readResets(area: AreaReader, input: ConductInput): number | undefined {
  if (typeof input.resets === "string") return readPeriod(area, input, "resets");
  return input.resets ? RESET_SECONDS : undefined;
}

/** Converts the behaviour keys of one room or thing. Keys left undefined are inherited or dropped. */
export function readConduct(input: ConductInput, area: AreaReader): Conduct {
  // A draft keeps `false` to switch off what is inherited, and its blueprint drops it.
  const orOff = <T>(written: unknown, value: T): T =>
    written === undefined ? value : (value ?? (false as T));
  return {
    rules: input.rules?.map((rule) => readRule(area, rule)),
    topics: input.topics && readTopics(area, input.topics),
    wander: orOff(input.wander, readWander(area, input)),
    accepts: orOff(input.accepts, readAccepts(area, input)),
    plays: orOff(input.plays, readPlays(area, input)),
    resets: orOff(input.resets, readResets(area, input)),
    personal: input.personal,
    goesHome: input["goes-home"],
  };
}
