import type { Detail, Linked } from "../../../sdk.js";
import { spellFlag } from "../flags.js";
import type { Flag } from "../model.js";
import { notesIn } from "./notes.js";

/** Every detail at any depth, by its full id: `mural.ship`. */
export const detailsById = (details: readonly Detail[] = [], prefix = ""): [string, Detail][] =>
  details.flatMap((detail) => [
    [prefix + detail.key, detail] as [string, Detail],
    ...detailsById(detail.details, `${prefix}${detail.key}.`),
  ]);

/** One thing's flag is `me.` to its own rules, and `thing.` or `here.` to others'. */
export const flagKey = ({ of, name }: Flag): string =>
  spellFlag({ of: of === "player" || of === "world" ? of : "me", name });

/** Whether its holder is only known in play, and so may be a player. */
export const mayBePlayers = ({ of }: Flag): boolean => of === "named" || of === "each" || of === "other";

/** What the checks of one rule need to know of all the others. */
export class Survey {
  static readonly #made = new WeakMap<Linked, Survey>();
  readonly flagsSet = new Set<string>();
  /** The keys and names of what some rule opens or unlocks. */
  readonly unlocked = new Set<string>();
  #names: Set<string> | undefined;

  static of(world: Linked): Survey {
    const survey = Survey.#made.get(world) ?? new Survey(world);
    Survey.#made.set(world, survey);
    return survey;
  }

  private constructor(private readonly world: Linked) {
    const areas = [...world.areas.values()].map((area) => ({ path: area.path, written: area }));
    for (const draft of [...world.drafts.values(), ...areas]) {
      for (const name of Object.keys(Reflect.get(draft.written, "values") ?? {}))
        this.flagsSet.add(`me.${name}`);
      for (const note of notesIn(draft.written)) {
        if (note.kind === "sets") this.flagsSet.add(flagKey(note.flag));
        if (note.kind === "sets" && mayBePlayers(note.flag)) this.flagsSet.add(note.flag.name);
        if (note.kind !== "target" || (note.use !== "open" && note.use !== "unlock")) continue;
        const name = note.target.ospec.toLowerCase().split(".").at(-1) ?? "";
        this.unlocked.add(name === "me" ? draft.path : note.target.path).add(name);
      }
    }
  }

  /** All that anything answers to. */
  get names(): ReadonlySet<string> {
    this.#names ??= new Set(
      [...this.world.blueprints.values()].flatMap(({ ids, details }) => [
        ...ids,
        ...detailsById(details).flatMap(([, detail]) => detail.ids),
      ]),
    );
    return this.#names;
  }
}

/** Whether a rule can open this lock, so that it needs no key. */
export function isUnlockedByRule(world: Linked, path: string): boolean {
  const { unlocked } = Survey.of(world);
  return [path, ...(world.blueprints.get(path)?.ids ?? [])].some((name) => unlocked.has(name));
}
