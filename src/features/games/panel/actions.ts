import { commandButton, labelled, type MenuItem, menuButton } from "#panel-kit";
import type { ActionMessage, GameStateMessage, NearbyGamesMessage } from "../feed-messages.js";
import { LABELS } from "../labels.js";

const says = labelled(LABELS);

/** These are kept in a menu, so that none can move under a finger that meant another. */
const SELDOM = new Set(["draw", "resign", "force-undo", "redo"]);
/** Resigning cannot be taken back, so it asks first. */
export const itemFor = ({ kind, label, command }: ActionMessage): MenuItem =>
  kind === "resign" ? { label: `${label}…`, items: [{ label: says.giveUp(), command }] } : { label, command };

const menuOf = (title: string, items: readonly MenuItem[]): HTMLElement[] =>
  items.length ? [menuButton({ title, items }, {}, `${title}…`)] : [];

/** The buttons for what belongs to no cell or card, and for choosing an opponent or another board. */
export function actionButtons(
  game: GameStateMessage,
  { boards, invitations, opponents }: NearbyGamesMessage,
): HTMLElement[] {
  const answers = invitations.flatMap(({ accept, decline }) => [accept, decline]);
  const actions = game.actions.filter(
    ({ cells, item, pick, command }) => !cells.length && !item && !pick && !answers.includes(command),
  );
  const starts = actions.filter(({ kind }) => kind === "start");
  // Of the ways to start, the first is the likeliest. A game against the computer comes next, unless one has just ended.
  const isLikely = (start: ActionMessage): boolean =>
    start === starts[0] || (game.state === "open" && start.command.endsWith(" against computer"));
  const isSeldom = (action: ActionMessage): boolean =>
    SELDOM.has(action.kind) || (action.kind === "start" && !isLikely(action));
  const groups = [...new Set(actions.flatMap(({ group }) => group ?? []))];
  // A board can be played alone just when another could be asked instead. At a table, no one has two seats.
  const mayInvite = starts.some(({ command }) =>
    command.endsWith(game.cells.length ? " against me" : " against computer"),
  );
  const isSeated = (name: string): boolean =>
    game.state === "open" && game.seats.some((seat) => seat.name === name);
  const invite = ({ name, ospec }: (typeof opponents)[number]): MenuItem => ({
    label: name,
    command: `play ${game.ospec} against ${ospec}`,
  });
  const show = ({ title, name, ospec }: (typeof boards)[number]): MenuItem => ({
    label: says.board({ title, name }),
    command: `look ${ospec}`,
  });
  return [
    ...groups.flatMap((name) => menuOf(name, actions.filter(({ group }) => group === name).map(itemFor))),
    ...actions
      .filter((action) => !action.group && !isSeldom(action))
      .map(({ kind, command, label }) =>
        commandButton(command, { class: kind === "accept" ? "primary" : undefined }, label),
      ),
    ...menuOf(says.invite(), mayInvite ? opponents.filter(({ name }) => !isSeated(name)).map(invite) : []),
    ...menuOf(says.games(), boards.length > 1 ? boards.map(show) : []),
    ...menuOf(says.more(), [
      ...actions.filter((action) => !action.group && isSeldom(action)).map(itemFor),
      { label: says.howToPlay(), command: `look ${game.ospec}.rules` },
    ]),
  ];
}
