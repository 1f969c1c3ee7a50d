// A table's parts: `hand`, `hand.qs`, `trick`, `seat:2`, `seat:2.hand`. Only what the asker can see has a name.

import {
  capitalise,
  type DetailPath,
  type DetailSource,
  type Entity,
  fold,
  type Markup,
  type Viewer,
} from "../../../sdk.js";
import { mayHaveGame, type TableSession, tableSessionAt, waitingFor } from "../boards.js";
import { rulesText } from "../help.js";
import { says } from "../messages.js";
import { turnsPlayed } from "../model/match/history.js";
import { seatsOf } from "../model/match/match.js";
import type { Seat } from "../model/referee.js";
import type { Zone, ZoneItem } from "../model/table/game.js";
import { limitText, reportOfTurn, resultText, seatsText, statusText, withNames } from "../wording.js";
import { seatHeading, tableText, zoneText } from "./drawing.js";
import { gatheringHint } from "./hints.js";
import { faceOf, movesFor, seatKey, seatOfReader, zonesFor } from "./view.js";

const LATEST_MOVES = 40;
const WORK_PER_LOOK = 60;

/** One detail, with those under it. */
interface Part {
  readonly key: string;
  /** What it also answers to the name of. A card works its name out, so that is read only if no key fits. */
  readonly subject?: { readonly name?: string };
  /** It can be named, but completion does not offer it. */
  readonly unlisted?: boolean;
  readonly parts?: () => readonly Part[];
  readonly describe: (viewer: Viewer) => Markup;
}

function itemPart({ match }: TableSession, zone: Zone, item: ZoneItem, unlisted = false): Part {
  const describe = ({ who }: Viewer): Markup => {
    const text =
      zone.kind === "counters"
        ? `${item.name}: ${faceOf(item)}`
        : says.item({ isDie: zone.kind === "dice", name: item.name });
    return `${capitalise(text)}${item.note ? ` (${withNames(match, item.note, who)})` : ""}.`;
  };
  return { key: item.key, subject: item, unlisted, describe };
}

const zonePart = (session: TableSession, zone: Zone): Part => ({
  key: zone.key,
  subject: zone,
  parts: () => zone.items.map((item) => itemPart(session, zone, item)),
  describe: (viewer) => zoneText(session.match, zone, viewer),
});

function seatPart(session: TableSession, zones: readonly Zone[], seat: Seat): Part {
  const owned = zones.filter((zone) => zone.seat === seat);
  return {
    key: seatKey(seat),
    parts: () => owned.map((zone) => zonePart(session, zone)),
    describe: (viewer) =>
      [
        `${seatHeading(session, seat, viewer.who)}.`,
        ...owned.map((zone) => zoneText(session.match, zone, viewer)),
      ].join("\n"),
  };
}

function historyText({ match, rules, state }: TableSession, who: Entity, most: number): Markup {
  if (state === "open") return says.notBegun();
  const from = Math.max(0, turnsPlayed(match) - most);
  const lines = [
    says.historyHeading({ number: match.id, title: rules.game.title, seats: seatsText(match) }),
    from > 0 && says.latestMoves({ most }),
    ...match.turns.slice(from).flatMap((_, n) => reportOfTurn(match, from + n, who)),
    match.result && resultText(match, match.result, who),
  ];
  return lines.filter(Boolean).join("\n");
}

function partsOfTable(session: TableSession, who: Entity | undefined): Part[] {
  const { match, rules } = session;
  const own = seatOfReader(match, who);
  const zones = zonesFor(session, who);
  const near = zones.filter(({ seat }) => seat === undefined || seat === own);
  const cards = near.filter(({ kind }) => kind === "cards");
  return [
    ...near.map((zone) => zonePart(session, zone)),
    ...seatsOf(match).map((seat) => seatPart(session, zones, seat)),
    {
      key: "history",
      parts: () => [{ key: "whole", describe: (viewer) => historyText(session, viewer.who, Infinity) }],
      describe: (viewer) => historyText(session, viewer.who, LATEST_MOVES),
    },
    {
      key: "rules",
      describe: () => [rulesText(rules.game), limitText(match)].filter(Boolean).join("\n"),
    },
    ...cards.flatMap((zone) => zone.items.map((item) => itemPart(session, zone, item, true))),
  ];
}

/** A move is a detail too, by its key, so that `play` can name it. */
function movePart(session: TableSession, who: Entity | undefined, key: string): Part | undefined {
  const { rules } = session;
  if (!rules.game.verbs.includes(key.split(":")[0] ?? "")) return undefined;
  const move = movesFor(session, who).find((each) => rules.keyOf(each) === key);
  return move && { key, describe: () => says.isAMove({ move: rules.nameOf(move) }) };
}

function partsUnder(session: TableSession, who: Entity | undefined, path: DetailPath): readonly Part[] {
  session.board.world.work.spend(WORK_PER_LOOK);
  return path.reduce<readonly Part[]>(
    (parts, key) => parts.find((part) => part.key === key)?.parts?.() ?? [],
    partsOfTable(session, who),
  );
}

const isCalled = (own: string | undefined, name: string): boolean => Boolean(own) && fold(own ?? "") === name;

function partNamed(
  session: TableSession,
  who: Entity | undefined,
  parent: DetailPath,
  name: string,
): Part | undefined {
  const parts = partsUnder(session, who, parent);
  const read = session.rules.game.read?.(name);
  return (
    parts.find(({ key }) => key === name) ??
    parts.find(({ key, subject }) => key === read || isCalled(subject?.name, name)) ??
    (parent.length ? undefined : movePart(session, who, name))
  );
}

function describeTable(session: TableSession, viewer: Viewer): Markup {
  const { board, match, state } = session;
  const waiting = waitingFor(board).map((who) => who.name);
  const lines = [
    ...(state === "open" ? [] : tableText(session, viewer)),
    statusText(session, viewer.who),
    state === "open" && gatheringHint(session, viewer.who),
    state !== "over" && limitText(match),
    waiting.length > 0 && says.queue({ waiting }),
  ];
  return lines.filter(Boolean).join("\n");
}

/** The zones at a path: one that it names, those of a seat, or for the table itself the asker's own. */
function zonesAt(session: TableSession, who: Entity | undefined, path: DetailPath): Zone[] {
  session.board.world.work.spend(WORK_PER_LOOK);
  const own = seatOfReader(session.match, who);
  const [first, second, deeper] = path;
  return zonesFor(session, who).filter(({ key, seat }) => {
    if (first === undefined) return seat === own;
    if (seat !== undefined && first === seatKey(seat)) return !deeper && (second ?? key) === key;
    return !second && key === first && (seat === undefined || seat === own);
  });
}

/** The card, die or counter at a path, if the asker can see it. */
export function itemAt(
  session: TableSession,
  who: Entity | undefined,
  path: DetailPath,
): { zone: Zone; item: ZoneItem } | undefined {
  const zones = zonesAt(session, who, path.slice(0, -1));
  return zones
    .flatMap((zone) => zone.items.map((item) => ({ zone, item })))
    .find(({ item }) => item.key === path.at(-1));
}

export const tableDetails: DetailSource = {
  name: "tables",
  concerns: mayHaveGame,

  find(owner, parent, name, who) {
    const session = tableSessionAt(owner);
    return session && partNamed(session, who, parent, name)?.key;
  },

  list(owner, parent, who) {
    const session = tableSessionAt(owner);
    return session
      ? partsUnder(session, who, parent).flatMap(({ key, unlisted }) => (unlisted ? [] : key))
      : [];
  },

  members(owner, of, who) {
    const session = mayHaveGame(owner) ? tableSessionAt(owner) : undefined;
    return (session ? zonesAt(session, who, of) : []).flatMap(({ key, kind, items }) => {
      if (of.at(-1) === key) return items.map((item) => [...of, item.key]);
      return kind === "counters" ? [] : items.map((item) => [...of, key, item.key]);
    });
  },

  nameOf(owner, path, who) {
    const session = mayHaveGame(owner) ? tableSessionAt(owner) : undefined;
    return session && itemAt(session, who, path)?.item.name;
  },

  describe(owner, path, viewer) {
    const session = tableSessionAt(owner);
    const key = path.at(-1);
    if (!session || key === undefined) return session && describeTable(session, viewer);
    return partNamed(session, viewer.who, path.slice(0, -1), key)?.describe(viewer);
  },
};
