import { checkSetup } from "../../games/setup.js";
import { closest } from "../../text/suggest.js";
import { spotOf } from "../draft.js";
import type { Linked } from "../link.js";
import type { Problem } from "../problems.js";
import { spelling } from "../yaml/scalars.js";

/** Modules are not run to check a world, so where it has some, a name that they might supply is only doubted if it looks like a slip. */
export function checkGames(world: Linked, hasModules: boolean, problems: Problem[]): void {
  for (const draft of world.drafts.values()) {
    const game = world.blueprints.get(draft.path)?.game;
    if (!game || !draft.written.game) continue;
    if (!game.type) {
      problems.push(spotOf(draft, "game").error('"game" needs a "type", such as tictactoe.'));
      continue;
    }
    for (const { path, message, unknown } of checkSetup(game)) {
      const spot = draft.spots?.[`game.${spelling(String(path[0]))}`] ?? spotOf(draft, "game");
      const meant = unknown && closest(unknown.name, unknown.choices);
      const text = meant ? `${message} Did you mean "${meant}"?` : message;
      if (!unknown || !hasModules || path[0] === "level") problems.push(spot.error(text));
      else if (meant) problems.push(spot.warning(text));
    }
  }
}
