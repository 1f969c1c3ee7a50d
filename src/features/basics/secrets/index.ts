import { IMPORT_MAPPINGS } from "../../../import-kit/index.js";
import {
  defineComponent,
  defineModule,
  doorOf,
  type Entity,
  type Exit,
  entered,
  eyesOf,
  markAnswered,
  mayBuild,
  opened,
  oppositeOf,
  REVEALED,
  SIGHT_RULES,
  usableExits,
} from "../../../sdk.js";
import { searched } from "../exploration/index.js";
import { says } from "./messages.js";

const secretKey = defineComponent({
  key: "secret",
  on: ["exit"],
  schema: ({ flag }) =>
    flag.describe("It is listed only for those who have found it, though anyone may name it and use it."),
});

const revealedAs = (room: Entity, exit: Exit): string => `${room.blueprint.path} ${exit.name}`;

const isUnfound = (who: Entity, room: Entity, exit: Exit): boolean =>
  secretKey.of(exit) === true && !mayBuild(who, room) && !who.get(REVEALED)?.includes(revealedAs(room, exit));

/** Returns those that are news to them. */
function discover(who: Entity, room: Entity, isMeant: (exit: Exit) => boolean): Exit[] {
  const found = who.isPlayer
    ? usableExits(eyesOf(who), room).filter((exit) => isUnfound(who, room, exit) && isMeant(exit))
    : [];
  if (found.length)
    who.world.set(who, REVEALED, [
      ...(who.get(REVEALED) ?? []),
      ...found.map((exit) => revealedAs(room, exit)),
    ]);
  return found;
}

/** Exits that are found by searching, or by using them. */
export const secretsFeature = defineModule({
  name: "secrets",
  requires: ["exploration"],
  components: [secretKey],
  setup(api) {
    api.add(SIGHT_RULES, { name: "secrets", unlists: isUnfound });
    api.on(searched, (ctx, { actor, thing }) => {
      const room = actor.outermost;
      for (const exit of discover(actor, room, (each) => thing === room || thing === doorOf(room, each))) {
        const door = doorOf(room, exit);
        ctx.as(actor).tell(says.found({ exit: exit.name, door }));
        markAnswered(actor);
      }
    });
    api.on(
      opened,
      (_, { actor, thing }) =>
        void discover(actor, actor.outermost, ({ door }) => door === thing.blueprint.path),
    );
    api.on(entered, (_, { actor, from, to, exit }) => {
      if (!exit) return;
      discover(actor, from, ({ name }) => name === exit.name);
      discover(actor, to, (back) => back.to === from.blueprint.path && back.name === oppositeOf(exit.name));
    });
    api.add(IMPORT_MAPPINGS, {
      name: "secrets",
      exit: (flags) => ({ secret: flags.includes("hidden") || undefined }),
    });
  },
});
