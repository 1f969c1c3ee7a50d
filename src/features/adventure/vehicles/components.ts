import { compact, defineComponent, referAll } from "../../../sdk.js";
import { defineRuleCondition } from "../../behaviour/rules/index.js";

export interface Enterable {
  /** How many fit. Any number, by default. */
  readonly seats?: number;
  /** Its description from within. */
  readonly inside?: string;
  /** Those in it can take it through exits. */
  readonly moves?: boolean;
  /** The only rooms that they can take it to. */
  readonly rooms?: readonly string[];
}

export const enterable = defineComponent({
  key: "enterable",
  on: ["thing"],
  schema: ({ z, flag, keys, whole, text, reference }) =>
    z
      .union([
        flag,
        keys({
          seats: whole(1, 1000).describe("How many fit. By default, any number."),
          inside: text.describe("Its description from within."),
          moves: flag.describe("Those in it can take it through exits."),
          rooms: z
            .array(reference("room"))
            .describe("The only rooms that they can take it to. With this it moves."),
        }),
      ])
      .describe("Players can get into this container, or onto this surface."),
  read(input, { reader }): Enterable | undefined {
    if (typeof input === "boolean") return input ? {} : undefined;
    const { seats, inside, moves = input.rooms && true } = input;
    // A room that a vehicle can be taken to is not unreachable.
    const rooms = input.rooms?.map((_, index, all) => reader.refer("room", all, index, true));
    return compact({ seats, inside, moves, rooms });
  },
  check({ uses, problems }) {
    for (const { blueprint, locate } of uses) {
      if (blueprint.living) problems.push(locate().error('A living thing cannot be "enterable".'));
      else if (!blueprint.container && !blueprint.surface)
        problems.push(locate().error('What is "enterable" must be a "container" or a "surface" too.'));
    }
  },
});

export const aboard = defineRuleCondition({
  key: "aboard",
  schema: ({ z, flag, reference }) =>
    z
      .union([flag, reference("thing"), z.array(reference("thing"))])
      .describe("The player is in a thing of one of these keys, or with `true`, in any."),
  read(input, rule, { location, holder, key }) {
    rule.needs("player", location);
    if (typeof input === "boolean") return [{ isIn: input }];
    const { area } = rule;
    return [
      {
        isIn: true,
        paths:
          typeof input === "string" ? [area.refer("thing", holder, key)] : referAll(area, "thing", input),
      },
    ];
  },
  holds({ isIn, paths }: { isIn: boolean; paths?: readonly string[] }, { player }) {
    const path = player?.enclosure?.blueprint.path;
    return isIn === (path !== undefined && (paths?.includes(path) ?? true));
  },
});
