// What the views share: where the builder is looking, what is unsaved, and the way to the server.

import { effect, type Signal, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { keep, labelled, type Reply, recall, type Server } from "#panel-kit";
import { isSame, type Mapping, named } from "../changes.js";
import type { Kind, Outline } from "../protocol.js";
import { WORKSPACE_LABELS } from "../workspace-labels.js";

export const says = labelled(WORKSPACE_LABELS);

export const VIEWS = ["map", "list", "text", "problems", "history"] as const;

export interface Subject {
  readonly path: string;
  readonly kind: Kind;
}

/** Unsaved work, with the version that it began from. */
export interface Draft<T> {
  readonly before: T;
  readonly after: T;
}

export const areaOf = (path: string): string => path.slice(0, path.lastIndexOf("/"));
export const keyOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** A door that is written within an exit is edited with its room. */
export const isInline = ({ kind, path }: Subject): boolean => kind === "door" && keyOf(path).includes(":");

export const draftKey = ({ kind, path }: Subject): string => `${kind} ${path}`;

export class Store {
  /** Counts the times that the files may have changed, so that each view asks again. */
  readonly edition = signal(0);
  readonly here = signal<string | undefined>();
  /** The reply to the last edit, and the commands that it was. */
  readonly notice = signal<(Reply<unknown> & { readonly commands: readonly string[] }) | undefined>();
  /** The rooms that the query lights up. */
  readonly found = signal<ReadonlySet<string>>(new Set());
  /** Where the editor is to put its cursor next. */
  readonly place = signal<{ readonly line: number } | Subject | undefined>();
  /** The room that was selected last, which stays marked on the map while a thing or a door is edited. */
  readonly lastRoom = signal<string | undefined>();
  readonly isUnkept = signal(false);
  readonly area: Signal<string | undefined>;
  readonly view: Signal<(typeof VIEWS)[number]>;
  readonly selected: Signal<Subject | undefined>;
  readonly forms: Signal<Readonly<Record<string, Draft<Mapping> | undefined>>>;
  readonly texts: Signal<Readonly<Record<string, Draft<string> | undefined>>>;
  readonly #stops: (() => void)[] = [];

  constructor(
    readonly server: Server,
    private readonly player: string,
  ) {
    this.area = this.#kept("sessionStorage", "area", undefined);
    this.view = this.#kept("sessionStorage", "view", "map" as const);
    this.selected = this.#kept("sessionStorage", "selected", undefined);
    this.lastRoom.value = this.selected.value?.path;
    this.forms = this.#kept("localStorage", "forms", {});
    this.texts = this.#kept("localStorage", "texts", {});
  }

  #kept<T>(storage: Parameters<typeof keep>[0], name: string, first: NoInfer<T>): Signal<T> {
    const key = `build:${this.player}:${name}`;
    const kept = signal<T>(JSON.parse(recall(storage, key) ?? "null") ?? first);
    this.#stops.push(
      effect(() => {
        const isKept = keep(storage, key, JSON.stringify(kept.value));
        if (storage === "localStorage") this.isUnkept.value = !isKept;
      }),
    );
    return kept;
  }

  close(): void {
    for (const stop of this.#stops) stop();
  }

  refresh(): void {
    this.edition.value++;
  }

  select({ path, kind }: Subject): void {
    const subject = isInline({ path, kind })
      ? { path: path.replace(/:[^:]*$/, ""), kind: "room" as const }
      : { path, kind };
    this.area.value = kind === "area" ? path : areaOf(path);
    this.selected.value = subject;
    if (subject.kind === "room") this.lastRoom.value = subject.path;
  }

  /** It has been deleted. */
  forget(subject: Subject): void {
    this.forms.value = { ...this.forms.value, [draftKey(subject)]: undefined };
    this.selected.value = undefined;
  }

  goTo(room: string): void {
    void this.server.run(`goto ${named(room)}`);
  }

  showText(place: { readonly line: number } | Subject): void {
    this.place.value = place;
    this.view.value = "text";
  }

  isUnsaved(subject: Subject): boolean {
    const draft = this.forms.value[draftKey(subject)];
    return draft !== undefined && !isSame(draft.before, draft.after);
  }

  /** Waits for an edit, says what became of it, and returns whether it was made. The server may name its commands. */
  async edit(sent: Promise<Reply<readonly string[]>>, commands: readonly string[] = []): Promise<boolean> {
    const reply = await sent;
    this.notice.value = { ...reply, commands: reply.value ?? commands };
    this.refresh();
    return !reply.isRefused;
  }

  run(command: string): Promise<boolean> {
    return this.edit(this.server.run(command), [command]);
  }

  /** Selects what a command has just added to the area that `before` outlines. */
  async selectNew(before: Outline, kind: Kind): Promise<void> {
    const known = new Set(before.items.map(({ path }) => path));
    const { value } = await this.server.request<Outline>("build.outline", { area: before.path });
    const made = value?.items.find((item) => item.kind === kind && !known.has(item.path));
    if (made) this.select(made);
  }
}

export const StoreContext = createContext(undefined as unknown as Store);
export const useStore = (): Store => useContext(StoreContext);

/**
 * The server's reply to a request, which is made again whenever the files may have changed. The last reply to the same
 * body stands meanwhile, and through a broken link. With no body, nothing is asked. A value that
 * `isLasting` is asked for again only with another body.
 */
export function useReply<T>(
  name: string,
  body: object | undefined,
  { delay = 0, isLasting = false } = {},
): Reply<T> | undefined {
  const { server, edition } = useStore();
  const asked = JSON.stringify(body);
  const [last, setLast] = useState<{ asked: string; reply: Reply<T> }>();
  const isSettled = isLasting && last?.asked === asked && last?.reply.value !== undefined;
  useEffect(() => {
    if (isSettled) return;
    let isWanted = true;
    const ask = async (): Promise<void> => {
      const reply = await server.request<T>(name, JSON.parse(asked));
      if (isWanted) setLast((old) => (old?.asked === asked && reply.isUnanswered ? old : { asked, reply }));
    };
    const timer = asked ? setTimeout(ask, delay) : undefined;
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [name, asked, isSettled || edition.value]);
  return last?.asked === asked ? last?.reply : undefined;
}
