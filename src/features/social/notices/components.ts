import { defineComponent, type Entity } from "../../../sdk.js";

const USUAL_CAPACITY = 50;

export const notices = defineComponent({
  key: "notices",
  safe: true,
  on: ["thing"],
  schema: ({ z, flag, keys, whole }) => {
    const role = z.enum(["guest", "player", "author", "builder", "admin"]);
    return z
      .union([
        flag,
        keys({
          capacity: whole(1, 500).describe(
            `How many notices it holds. ${USUAL_CAPACITY} by default. A full board drops its oldest, and one player may fill a fifth.`,
          ),
          post: role.describe("The lowest role that may post. By default, any player with an account."),
          read: role.describe("The lowest role that may read it. By default, anyone."),
        }),
      ])
      .describe("It is a notice board. Its notices outlast a reset, and every clone shows the same ones.");
  },
  read: (input) => (input === true ? {} : input || undefined),
});

export const capacityOf = (board: Entity): number => notices.of(board)?.capacity ?? USUAL_CAPACITY;
