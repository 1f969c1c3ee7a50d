import { BEST } from "../computer/levels.js";
import type { Referee, Seat } from "../referee.js";
import {
  awaitedBy,
  computerAt,
  hasMoves,
  isComputer,
  isContested,
  isTableMatch,
  type Match,
  type Player,
  type Result,
  seatsOf,
} from "./match.js";
import type { Recorder } from "./recorder.js";

function replace(rules: Referee, recorder: Recorder, seat: Seat, how: string): void {
  const { match } = recorder;
  const action = recorder.logAside({ kind: "replace", side: seat, note: how });
  const replaced = {
    player: match.seats[seat] as Player,
    until: action.id,
    wasOut: rules.isOut?.(match.position, seat),
  };
  const isParty = match.offer?.from === seat || awaitedBy(match).includes(seat);
  recorder.update({
    seats: match.seats.with(seat, { ...computerAt(match.setup.level ?? BEST.name, seat), replaced }),
    offer: isParty ? undefined : match.offer,
  });
  recorder.events.push({ type: "replaced", action });
  recorder.ask(rules.acting(match.position).filter((acting) => acting === seat));
}

/** Those still playing share first place, and the leaver's team comes last with whoever was already out. */
function placesWithout(
  rules: Referee,
  match: Match,
  leaver: Seat,
): Pick<Result, "winner" | "ranks" | "teams"> {
  const seats = seatsOf(match);
  const teams = rules.game.teams?.(seats.length);
  const stays = (seat: Seat): boolean =>
    (teams ? teams[seat] !== teams[leaver] : seat !== leaver) && !rules.isOut?.(match.position, seat);
  const staying = seats.filter(stays);
  const winner = staying.length === 1 ? staying[0] : undefined;
  if (!isTableMatch(match)) return { winner };
  return { winner, teams, ranks: seats.map((seat) => (stays(seat) ? 1 : Math.max(2, staying.length + 1))) };
}

/** A seat is given up. In a larger game the computer takes it, as long as another person is there to play on. */
export function lose(
  rules: Referee,
  recorder: Recorder,
  seat: Seat,
  cause: Result["cause"],
  how: string,
): void {
  const { match } = recorder;
  const hasCompany = match.seats.some((player, each) => each !== seat && player && !player.level);
  if (match.seats.length > 2 && hasCompany && !isComputer(match.seats[seat]))
    replace(rules, recorder, seat, how);
  else if (isContested(match) && hasMoves(match))
    recorder.end({ ...placesWithout(rules, match, seat), how }, cause);
  else recorder.end({ how }, "abandoned");
}
