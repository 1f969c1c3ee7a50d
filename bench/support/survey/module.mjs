// A module of the surveyed world. Its verb sets up what would take too long to type, and works by every way in.
import * as mud from "ospec-mud/unstable";

const KIT = "apple bun sword dagger cap wand lamp flask potion scroll key pouch sack".split(" ");

function makeAccount(world, name) {
  const blueprint = { path: `/players/${name}`, kind: "player", name: mud.capitalise(name), ids: [name] };
  if (!world.find(blueprint.path))
    world.park(world.create({ ...blueprint, description: "", living: true }, world.startRoom));
  world.records.set(mud.ACCOUNTS, name, { role: "player" });
}

const make = (world, key, holder) =>
  mud.spawn(world, world.definitions.blueprints.get(`/survey/${key}`), holder);

const ORDERS = {
  verbs(turn) {
    const offered = turn.world
      .registry(mud.VERBS)
      .all()
      .filter((verb) => verb.isOffered?.(turn.world) ?? true);
    turn.tell(offered.map(({ verb, role = "player" }) => `<${verb}:${role}>`).join(" "));
  },
  as: (turn, role) => mud.setRole(turn.actor, role),
  accounts(turn, ...names) {
    for (const name of names) makeAccount(turn.world, name);
  },
  /** Has seen every room. */
  travelled({ world, actor }) {
    for (const { kind, path } of world.definitions.blueprints.values())
      if (kind === "room") mud.noteVisit(actor, world.find(path));
  },
  far: ({ world, actor }) => world.move(actor, world.find("/1-zone/155")),
  corpse(turn) {
    mud.die(turn, make(turn.world, "dummy", turn.actor.env), turn.actor);
  },
  /** Ends any fight, and puts both players in the hall, fit and with what the tour uses up. */
  ready(turn) {
    const { world, actor } = turn;
    const hall = world.find("/survey/hall");
    for (const who of [actor, mud.findPlayer(world, "bo"), ...hall.contents].filter((one) => one?.isLiving)) {
      if (!who.env) continue;
      mud.disengage(who);
      mud.setPosition(who, "standing");
      if (who.env !== hall) world.move(who, hall);
    }
    for (const thing of [...actor.contents, ...hall.contents])
      if (thing.blueprint.extra?.isKit || mud.isCorpse(thing)) world.destroy(thing);
    const sack = KIT.map((key) => make(world, key, actor)).at(-1);
    const { wares } = hall.blueprint.extra;
    for (let index = 0; index < wares; index++) make(world, `trinket${index}`, index % 3 ? sack : actor);
    for (const vital of ["hp", "mana", "moves"]) mud.changeVital(turn, actor, vital, 1e6);
    mud.setCharacter(actor, { conditions: { hunger: 1, thirst: 1 } });
  },
  trained(turn) {
    mud.advanceTo(turn, turn.actor, 30);
    mud.setCharacter(turn.actor, { maximums: { hp: 1e5, mana: 1e5, moves: 1e5 } });
    mud.addCoins(turn.actor, 1e6);
    for (const name of [...mud.skillTable.of(turn.world).keys(), "armor", "invisibility"])
      mud.setSkill(turn.actor, name, 100);
  },
};

export default mud.defineModule({
  name: "survey",
  setup(api) {
    // A skill or a spell would hold up the next line for a few rounds of a fight.
    api.on(mud.commanded, ({ world }, { actor }) => world.set(actor, mud.BUSY_UNTIL, undefined));
    api.verb({
      verb: "survey",
      summary: "Set the scene.",
      args: { order: mud.text() },
      perform(turn, { order }) {
        const [name, ...words] = order.split(" ");
        ORDERS[name](turn, ...words);
      },
    });
  },
});
