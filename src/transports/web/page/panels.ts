import { button } from "../../../panel-kit/buttons.js";
import { byId, make, setAttributes } from "../../../panel-kit/dom.js";
import {
  addedPanels,
  type Panel,
  type PanelFrame,
  type PanelView,
  type Server,
} from "../../../panel-kit/registry.js";
import { says } from "./labels.js";
import { currentLayout } from "./layout.js";
import { TEXT_PANEL_FEEDS, textPanelFor } from "./text-panel.js";

/** A fault in one panel is reported in the console, and the rest of the page carries on. */
function safely<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    reportError(error);
    return undefined;
  }
}

/** A panel, with its place in the page. */
class Slot implements PanelFrame {
  readonly body: HTMLElement;
  readonly tab: HTMLElement;
  readonly view: PanelView;
  isShown = false;
  readonly #badge = make("span", { class: "badge" });

  constructor(
    readonly panel: Panel,
    private readonly panels: Panels,
  ) {
    const { id, place } = panel;
    const title = typeof panel.title === "function" ? panel.title() : panel.title;
    this.body = make("section", { id, "aria-label": title, class: place ?? "tabbed", hidden: "" });
    this.tab = button(() => panels.toggle(this), { "aria-controls": id }, title, this.#badge);
    // One that is being used stays in front, whatever else appears.
    this.body.addEventListener("click", () => place === undefined && panels.bringForward(this), {
      capture: true,
    });
    this.view = safely(() => panel.open(this)) ?? { feeds: {} };
  }

  get isInView(): boolean {
    return !this.body.hidden;
  }

  get server(): Server {
    return this.panels.server;
  }

  get player(): string | undefined {
    return this.panels.player;
  }

  show(isShown: boolean): void {
    if (isShown === this.isShown) return;
    this.isShown = isShown;
    this.panels.arrange();
  }

  attract(): void {
    this.panels.bringForward(this);
  }

  badge(count: number): void {
    this.#badge.replaceChildren(
      ...(count
        ? [`${count > 99 ? "99+" : count}`, make("span", { class: "unseen" }, ` ${says.unread()}`)]
        : []),
    );
  }
}

/** The panels that features and modules have added. One of those with tabs is in front; on an upright phone, none need be. */
export class Panels {
  player: string | undefined;
  #slots: Slot[] = [];
  #chosen: Slot | undefined;
  #workspace: Slot | undefined;

  /** `shifted` is called when the room left for the text may have changed. */
  constructor(
    private readonly shifted: () => void,
    readonly server: Server,
  ) {
    this.reset();
  }

  get feeds(): string[] {
    return [...new Set(this.#slots.flatMap(({ view }) => Object.keys(view.feeds))), TEXT_PANEL_FEEDS];
  }

  /** Forgets all that they have been told. */
  reset(): void {
    for (const { body, tab, view } of this.#slots.splice(0)) {
      safely(() => view.closed?.());
      for (const element of [body, tab]) element.remove();
    }
    this.#chosen = undefined;
    this.#workspace = undefined;
    for (const panel of addedPanels()) this.#add(panel);
    this.arrange();
  }

  reconnected(): void {
    for (const { view } of this.#slots) safely(() => view.reconnected?.());
  }

  receive(name: string, value: unknown, isRead: boolean): void {
    const isNew = name.startsWith(`${TEXT_PANEL_FEEDS}.`) && !this.#readersOf([name]).length;
    if (isNew) this.#add(textPanelFor(name));
    for (const { view } of this.#readersOf([name])) safely(() => view.feeds[name]?.(value, isRead));
    this.shifted();
  }

  /** Whether a panel that reads one of these feeds shows the same as a grid that came with them. */
  draws(grid: string, feeds: readonly string[], isOld: boolean): boolean {
    return this.#readersOf(feeds).some(
      (slot) => (isOld || slot.isInView) && safely(() => slot.view.draws?.(grid, isOld)),
    );
  }

  toggle(slot: Slot): void {
    if (slot.panel.place === "workspace") this.#workspace = slot.isInView ? undefined : slot;
    else this.#chosen = slot.isInView && currentLayout() === "upright" ? undefined : slot;
    this.arrange();
  }

  bringForward(slot: Slot): void {
    if (this.#chosen === slot) return;
    this.#chosen = slot;
    this.arrange();
  }

  arrange(): void {
    const layout = currentLayout();
    const isFixed = ({ panel: { place } }: Slot): boolean =>
      place === "strip" || (place === "pinned" && layout === "wide");
    const isWorkspace = ({ panel }: Slot): boolean => panel.place === "workspace";
    const workspaces = this.#slots.filter((slot) => slot.isShown && isWorkspace(slot) && layout === "wide");
    const workspace = workspaces.find((slot) => slot === this.#workspace);
    const tabbed = this.#slots.filter((slot) => slot.isShown && !isFixed(slot) && !isWorkspace(slot));
    if (!this.#chosen?.isShown) this.#chosen = undefined;
    const front =
      tabbed.find((slot) => slot === this.#chosen) ?? (layout === "upright" ? undefined : tabbed[0]);
    for (const slot of this.#slots) {
      const wasInView = slot.isInView;
      const isFront = slot === (workspace ?? front);
      slot.body.hidden = !isFront && !(slot.isShown && isFixed(slot));
      setAttributes(slot.tab, {
        hidden: tabbed.includes(slot) || workspaces.includes(slot) ? undefined : "",
        "aria-expanded": String(isFront),
      });
      if (slot.isInView && !wasInView) safely(() => slot.view.opened?.());
    }
    document.body.classList.toggle("working", workspace !== undefined);
    byId("tabs").hidden = !tabbed.length;
    this.shifted();
  }

  #readersOf(feeds: readonly string[]): Slot[] {
    return this.#slots.filter(({ view }) => feeds.some((name) => Object.hasOwn(view.feeds, name)));
  }

  #add(panel: Panel): void {
    const slot = new Slot(panel, this);
    const next = this.#slots.find(
      (other) =>
        other.panel.order > panel.order && other.panel.place !== "strip" && other.panel.place !== "workspace",
    );
    this.#slots.splice(next ? this.#slots.indexOf(next) : this.#slots.length, 0, slot);
    if (panel.place === "strip") return void byId("strips").append(slot.body);
    if (panel.place === "workspace") {
      byId("status").before(slot.tab);
      return void byId("panels").after(slot.body);
    }
    byId("tabs").insertBefore(slot.tab, next?.tab ?? null);
    byId("panels").insertBefore(slot.body, panel.order < 0 ? byId("tabs") : (next?.body ?? null));
  }
}
