import {
  addPanel,
  capitalise,
  labelAt,
  labelled,
  make,
  menuButton,
  type PanelFrame,
  type PanelView,
  refill,
  thingButton,
} from "#panel-kit";
import type { ShopInfo } from "./feed-messages.js";
import { LABELS } from "./labels.js";

const says = labelled(LABELS);

const coinsText = (count: number): string =>
  labelAt("money.amount")({ count, name: labelAt("money.name")({ count }) });

/** A tap asks first, so that no slip of a finger spends anything. */
function wareRow(
  { name, price, command }: ShopInfo["wares"][number],
  coins: number | undefined,
): HTMLElement {
  const items = [
    { label: says.buy({ price: coinsText(price) }), command },
    { label: says.more(), command: command.replace(/^buy (.+) for .+$/, "list $1") },
  ];
  const attributes = { class: price > (coins ?? Infinity) ? "dear" : undefined, "data-key": command };
  return make(
    "li",
    {},
    menuButton(
      { title: capitalise(name), items },
      attributes,
      make("span", {}, name),
      " ",
      make("span", {}, coinsText(price)),
    ),
  );
}

function sellButton({ buys, isOpen }: ShopInfo): HTMLElement[] {
  const items = buys.map(({ name, price, command }) => ({
    label: capitalise(says.offer({ name, price: coinsText(price) })),
    command,
  }));
  const title = items.length ? says.sell() : says.nothingWanted();
  return isOpen ? [menuButton({ title, items }, {}, `${says.sell()}…`)] : [];
}

function openShop(frame: PanelFrame): PanelView {
  let shop: ShopInfo | null = null;
  let coins: number | undefined;

  function render(): void {
    frame.show(shop !== null);
    if (!shop) return;
    const purse = coins === undefined ? "" : says.purse({ money: coinsText(coins) });
    const remark = !shop.isOpen ? says.closed() : shop.wares.length ? purse : says.empty();
    refill(
      frame.body,
      make(
        "div",
        { class: "row" },
        thingButton(shop.ospec, {}, capitalise(shop.keeper)),
        ...sellButton(shop),
        make("p", { class: "aside" }, remark),
      ),
      make("ul", {}, ...shop.wares.map((ware) => wareRow(ware, coins))),
    );
  }

  function showShop(now: ShopInfo | null): void {
    shop = now;
    render();
  }

  function showPurse(status: { readonly coins?: number }): void {
    if (status.coins === coins) return;
    coins = status.coins;
    render();
  }

  // The feed starts silent where there is no shop, so one that was left meanwhile must be forgotten here.
  return { feeds: { "Room.Shop": showShop, "Char.Status": showPurse }, reconnected: () => showShop(null) };
}

addPanel({ id: "shop", title: says.title, order: 20, open: openShop });
