import { addressOf, contentsSeen, type Entity, eyesOf, isInView, valueFeed } from "../../sdk.js";
import { acceptanceOf, hostOf, sessionAt } from "./boards.js";
import { plays } from "./components.js";
import type { NearbyGamesMessage } from "./feed-messages.js";
import { invitationsTo } from "./invitations.js";
import { says } from "./messages.js";
import { MARKS } from "./model/board.js";
import { boardsSeen } from "./nearby.js";
import { limitText } from "./wording.js";

const MAX_LISTED = 30;

function invitationsFor(who: Entity, seen: readonly Entity[]): NearbyGamesMessage["invitations"] {
  return invitationsTo(who, seen).map((session) => {
    const { board, match } = session;
    const host = hostOf(match)?.name ?? says.someone();
    const address = isInView(eyesOf(who), board) ? ` ${addressOf(who, board)}` : "";
    const text = says.invites({
      host,
      isHost: false,
      guest: undefined,
      isGuest: true,
      title: session.rules.game.title,
      room: undefined,
    });
    return {
      text: [text, limitText(match)].filter(Boolean).join(" "),
      accept: acceptanceOf(session),
      decline: `decline${address}`,
    };
  });
}

function opponentsFor(who: Entity): NearbyGamesMessage["opponents"] {
  return contentsSeen(eyesOf(who), who.outermost)
    .filter((other) => other !== who && (other.isPlayer || plays.of(other)))
    .slice(0, MAX_LISTED)
    .map((other) => ({ name: other.name, ospec: addressOf(who, other) }));
}

function nearbyGames(who: Entity): NearbyGamesMessage {
  const seen = boardsSeen(who);
  const boards = seen.slice(0, MAX_LISTED).flatMap((board) => {
    const session = sessionAt(board);
    if (!session) return [];
    const { rules, match, state } = session;
    const invited = match.seats.flatMap((seat, side) =>
      seat?.invited && state === "playing" ? (MARKS[side] ?? []) : [],
    );
    return { title: rules.game.title, name: board.name, ospec: addressOf(who, board), invited };
  });
  return {
    boards,
    invitations: invitationsFor(who, seen),
    opponents: boards.length ? opponentsFor(who) : [],
  };
}

export const nearbyGamesFeed = valueFeed("Nearby.Games", nearbyGames);
