/** What the server made of a command or a request. With no link to it, that counts as refused. */
export interface Reply<T> {
  /** Markup, which the scrollback shows too. */
  readonly text: string;
  readonly isRefused: boolean;
  /** The link was down, or broke before the value came. */
  readonly isUnanswered?: boolean;
  readonly value?: T;
}

/** For a panel that must know how something turned out. Any other needs only buttons. */
export interface Server {
  /** Sends a command, as a button would. */
  run(command: string): Promise<Reply<never>>;
  /** Asks the handler of that name among the server's `REQUESTS`. */
  request<T>(name: string, body: object): Promise<Reply<T>>;
}

/** What the page gives a panel. */
export interface PanelFrame {
  readonly server: Server;
  /** The panel's own element, a labelled region whose id is the panel's. */
  readonly body: HTMLElement;
  readonly isInView: boolean;
  /** The name of whoever is playing. */
  readonly player: string | undefined;
  /** A panel is hidden, and has no tab, until it has something to show. */
  show(isShown: boolean): void;
  /** Brings it to the front. For what the player must answer. */
  attract(): void;
  /** Puts a count of what is unread on its tab. */
  badge(count: number): void;
}

export interface PanelView {
  /** A function for each feed that it reads, by name. `isRead` marks what came with a reply, or back after a reload. */
  // biome-ignore lint/suspicious/noExplicitAny: each function names the type of its own feed
  readonly feeds: Readonly<Record<string, (value: any, isRead: boolean) => void>>;
  /** Called when it comes into view. */
  opened?(): void;
  /** Called when it is taken out of the page, as at the end of a session. */
  closed?(): void;
  /** Called when the link is made again, before the feeds are sent afresh. */
  reconnected?(): void;
  /** Whether it draws what this grid of text does, which the scrollback can then leave out. `isOld` text has no feed to go by. */
  draws?(grid: string, isOld: boolean): boolean;
}

export interface Panel {
  readonly id: string;
  /** On its tab, so one short word. Give a label's function, so that it follows the wording. */
  readonly title: string | (() => string);
  /** Lower comes first. On a wide screen, the tabs stand at 0. */
  readonly order: number;
  /**
   * A `pinned` one needs no tab on a wide screen. A `strip` is one line, always above the command line. A `workspace` is
   * for wide screens alone: its button is in the header, and it opens beside the text, in place of the other panels.
   */
  readonly place?: "pinned" | "strip" | "workspace";
  /** Called afresh for each player, so nothing of one is left for the next. */
  open(frame: PanelFrame): PanelView;
}

const panels: Panel[] = [];
let modulePanels: readonly Panel[] = [];

/** A `panel.ts` calls this, in the folder of a feature or of a module. Its `panel.css` is found too. */
export const addPanel = (panel: Panel): void => void panels.push(panel);

export function setModulePanels(now: readonly Panel[]): void {
  modulePanels = now;
}

/** A module's panel takes the place of a feature's that has the same id. */
export const addedPanels = (): readonly Panel[] =>
  [...new Map([...panels, ...modulePanels].map((panel) => [panel.id, panel])).values()].sort(
    (a, b) => a.order - b.order,
  );
