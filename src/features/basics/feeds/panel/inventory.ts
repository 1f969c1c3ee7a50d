import { labelled, make, type PanelFrame, type PanelView, refill, spelled, thingButton } from "#panel-kit";
import type { CarriedThing, InventoryTree } from "../feed-messages.js";
import { LABELS } from "../labels.js";

const says = labelled(LABELS);

/** As `inventory` lists them: like things together, and then each that holds something. */
function inOrder(things: readonly CarriedThing[]): CarriedThing[][] {
  const kinds = new Map<string, CarriedThing[]>();
  for (const thing of things.filter(({ contents }) => !contents)) {
    const kind = JSON.stringify([thing.name, thing.state, thing.inUse, thing.slot]);
    kinds.get(kind)?.push(thing) ?? kinds.set(kind, [thing]);
  }
  return [...kinds.values(), ...things.filter(({ contents }) => contents).map((thing) => [thing])];
}

function branch(alike: readonly CarriedThing[]): HTMLElement {
  const { name, ospec, state, inUse, slot, contents } = alike[0] as CarriedThing;
  const notes = [
    alike.length > 1 && `×${alike.length}`,
    state && says.state({ state }),
    inUse && says.use({ use: inUse, slot }),
  ].flatMap((note) => (note ? [" ", make("small", {}, note)] : []));
  const row = thingButton(
    ospec,
    {},
    make("span", {}, name, ...notes),
    " ",
    make("code", { "aria-hidden": "true" }, ...spelled(ospec)),
  );
  return make("li", {}, row, ...(contents ? [tree(contents)] : []));
}

const tree = (things: readonly CarriedThing[]): HTMLElement => make("ul", {}, ...inOrder(things).map(branch));

const list = (heading: string, things: readonly CarriedThing[]): HTMLElement[] =>
  things.length ? [make("h2", { class: "caption" }, heading), tree(things)] : [];

export function openInventory(frame: PanelFrame): PanelView {
  function show({ items, partial }: InventoryTree): void {
    refill(
      frame.body,
      ...list(
        says.inUse(),
        items.filter(({ inUse }) => inUse),
      ),
      ...list(
        says.carried(),
        items.filter(({ inUse }) => !inUse),
      ),
      ...(partial ? [make("p", { class: "aside" }, says.partial())] : []),
    );
    frame.show(items.length > 0);
  }
  return { feeds: { "Char.Inventory.Tree": show } };
}
