import type { CarriedThing } from "../../../../commands/feed-messages.js";
import { byId, commandButton, make, refill, spelled } from "../dom.js";

function branch({ name, ospec, state, inUse, contents }: CarriedThing): HTMLElement {
  const notes = [state, inUse].flatMap((note) => (note ? [" ", make("small", {}, note)] : []));
  const row = commandButton(
    `look ${ospec}`,
    {},
    make("span", {}, name, ...notes),
    " ",
    make("code", { "aria-hidden": "true" }, ...spelled(ospec)),
  );
  return make("li", {}, row, ...(contents ? [tree(contents)] : []));
}

const tree = (things: readonly CarriedThing[]): HTMLElement => make("ul", {}, ...things.map(branch));

export function showInventory(items: readonly CarriedThing[]): void {
  refill(byId("carried"), items.length ? tree(items) : make("p", {}, "Your hands are empty."));
}
