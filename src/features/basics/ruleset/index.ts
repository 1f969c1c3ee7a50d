import {
  defineModule,
  defineService,
  type Entity,
  extensionPoint,
  FEEDS,
  type Markup,
  type ModuleApi,
  valueFeed,
  type World,
} from "../../../sdk.js";

const NOW = defineService<ModuleApi["now"]>("now");

/**
 * The engine's time, for what is worked out from it outside a turn's own code, as in a description. A feed that reads
 * it is worked out again every second, or else at the time that `nextChange` gives.
 */
export const timeIn = (world: World, nextChange?: (now: number) => number | undefined): number =>
  world.registry(NOW).all()[0]?.(nextChange) ?? 0;

/** A part of a character's sheet. It only reads. */
export interface SheetPart {
  readonly name: string;
  /** For `score`. */
  lines?(who: Entity): Markup[];
  /** What `score` says that they are doing, such as "fighting the rat", in place of their position. */
  activity?(who: Entity): string | undefined;
  /** For the feed `Char.Status`, which is sent if any part has a field. */
  fields?(who: Entity): object;
}
export const SHEET_PARTS = extensionPoint<SheetPart>("sheet", ({ name }) => name);

/** All that the parts of the sheet say of a character. */
export const sheetFieldsOf = (who: Entity): Record<string, unknown> =>
  Object.assign(
    {},
    ...who.world
      .registry(SHEET_PARTS)
      .all()
      .map((part) => part.fields?.(who)),
  );

const statusFeed = valueFeed("Char.Status", (who) => {
  const fields = sheetFieldsOf(who);
  return Object.keys(fields).length ? { name: who.name, ...fields } : undefined;
});

/** What the features of an adventure game share: tables of data, dice and the time. */
export const rulesetFeature = defineModule({
  name: "ruleset",
  setup(api) {
    api.add(NOW, api.now);
    api.add(FEEDS, statusFeed);
  },
});

export * from "./dice.js";
export * from "./formulas.js";
export * from "./import.js";
export * from "./messages.js";
export * from "./tables.js";
