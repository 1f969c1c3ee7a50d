// The parts of `Game.State` that only a table has.

import { addressOf, alike, asName, type Entity } from "../../../sdk.js";
import { sitsIn, type TableSession } from "../boards.js";
import type { ActionMessage, ZoneMessage } from "../feed-messages.js";
import { says } from "../messages.js";
import { range } from "../model/board.js";
import type { TableMove, Zone } from "../model/table/game.js";
import { commandFor } from "../possible.js";
import { markOf, withNames } from "../wording.js";
import { zoneName } from "./drawing.js";
import { faceOf, movesFor, pathOfZone, seatOfReader, zonesFor } from "./view.js";

/** More moves of one kind than this are offered as a menu. */
const MAX_BUTTONS = 6;

const keyOfItem = (zone: Zone, key: string | number): string => [...pathOfZone(zone), key].join(".");

export function zoneMessages(session: TableSession, who: Entity): ZoneMessage[] {
  const { board, match } = session;
  const address = addressOf(who, board);
  return zonesFor(session, who).map((zone) => ({
    key: pathOfZone(zone).join("."),
    name: zoneName(zone),
    kind: zone.kind,
    seat: zone.seat === undefined ? null : markOf(match, zone.seat),
    ospec: [address, ...pathOfZone(zone).map((key) => (key.includes(":") ? key : asName(who, key)))].join(
      ".",
    ),
    items: zone.items.map((item) => ({
      key: keyOfItem(zone, item.key),
      name: item.name,
      face: faceOf(item),
      value: item.value ?? null,
      colour: item.colour ?? null,
      note: item.note ? withNames(match, item.note, who) : null,
    })),
    hidden: zone.hidden ?? 0,
  }));
}

/** Moves that are any so many of some items, which are too many to list one by one. */
export function pickAmong(moves: readonly TableMove[]): { count: number; from: string[] } | undefined {
  const { from: zone, args = [] } = moves[0] ?? {};
  const from = [...new Set(moves.flatMap((move) => move.args ?? []).map(String))];
  const ways = range(args.length).reduce((product, n) => (product * (from.length - n)) / (n + 1), 1);
  const isAlike = moves.every((move) => move.from === zone && move.args?.length === args.length);
  return zone !== undefined && args.length > 1 && isAlike && ways === moves.length
    ? { count: args.length, from }
    : undefined;
}

export function tableActions(session: TableSession, who: Entity): ActionMessage[] {
  const { board, match, rules } = session;
  const command = commandFor(who, session);
  const own = seatOfReader(match, who);
  const zones = zonesFor(session, who).filter(({ seat }) => seat === undefined || seat === own);
  return alike(movesFor(session, who), ({ kind }) => kind).flatMap((moves): ActionMessage[] => {
    const [{ kind }] = moves;
    const zoneOf = ({ from }: TableMove): Zone | undefined => zones.find(({ key }) => key === from);
    const zone = zoneOf(moves[0]);
    const pick = pickAmong(moves);
    if (zone && pick) {
      const from = pick.from.map((key) => keyOfItem(zone, key));
      return [
        {
          kind,
          label: says.moveLabel({ kind, what: undefined }),
          command: `play ${addressOf(who, board)}.${kind}`,
          cells: [],
          pick: { ...pick, from },
        },
      ];
    }
    return moves.map((move) => {
      const [first, second] = move.args ?? [];
      const source = zoneOf(move);
      const item =
        source && first !== undefined && second === undefined ? keyOfItem(source, first) : undefined;
      const group =
        !item && moves.length > MAX_BUTTONS ? says.moveLabel({ kind, what: undefined }) : undefined;
      return {
        kind,
        label: says.moveLabel({ kind, what: rules.spell(move) }),
        command: command(move),
        cells: [],
        item,
        group,
      };
    });
  });
}

export function tableStarts({ board, match, rules, state }: TableSession, who: Entity): ActionMessage[] {
  const address = addressOf(who, board);
  const isSeated = sitsIn(match, who);
  const isGathered = state === "open" && isSeated;
  const isEnough =
    match.seats.filter(Boolean).length >= (board.blueprint.game?.seats ?? rules.game.seats.least);
  const offers = [
    [state === "over" && isSeated, says.rematchLabel(), `rematch ${address}`],
    [state !== "playing" && !isGathered, says.joinLabel(), `play ${address} --join`],
    [isGathered && isEnough, says.startLabel(), `play ${address} --start`],
    [state !== "playing", says.computerLabel(), `play ${address} against computer`],
    [isGathered, says.leaveLabel(), `resign ${address}`],
    [state === "playing" && !isSeated, says.waitLabel(), `play ${address}`],
  ] as const;
  return offers
    .filter(([fits]) => fits)
    .map(([, label, command]) => ({ kind: "start", label, command, cells: [] }));
}
