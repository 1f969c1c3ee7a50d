// Brings an ordinary player to every shop of a world, hour by hour, to buy a ware or else sell one, and counts those that trade.
// Usage, after `npm run build`: node scripts/shopper.mjs AREAS
import {
  addCoins,
  addEffect,
  costKey,
  effectTable,
  endEffects,
  hourLength,
  leaderOf,
  runWorld,
  shopKey,
  spawn,
} from "ospec-mud/unstable";

const [areas] = process.argv.slice(2);
if (!areas) {
  console.error("Usage: node scripts/shopper.mjs AREAS");
  process.exit(2);
}

const game = await runWorld({ areas, log: { info() {}, warn() {}, error: console.error } });
const { world } = game;
const blueprints = [...world.definitions.blueprints.values()];
const sights = [...effectTable.of(world)].filter(([, { traits }]) =>
  traits?.some((trait) => /^sees-/.test(trait)),
);
const shopper = await game.join("Shopper");

const isTakenBy =
  ({ buys }) =>
  (thing) =>
    costKey.of(thing) >= 10 &&
    !thing.fixed &&
    !thing.contents &&
    (buys === true || buys?.includes(thing.category));

/** Nothing if it traded, or else what the shopper was told. */
async function tryShop(blueprint) {
  const shop = shopKey.of(blueprint);
  const isAtCounter = (keeper) => !shop.rooms || shop.rooms.includes(keeper.outermost.blueprint.path);
  const keepers = [...world.instances(blueprint.path)];
  const keeper = keepers.find(isAtCounter) ?? keepers[0];
  if (!keeper) return "No reset loads its keeper.";
  const goods = blueprints.find(isTakenBy(shop));
  const who = shopper.entity;
  await game.turn((ctx) => {
    const pets = [...world.entities()].filter((each) => each.isLiving && leaderOf(each) === who);
    for (const thing of [...who.contents, ...pets]) world.destroy(thing);
    world.move(who, keeper.outermost);
    addCoins(who, 10_000_000);
    endEffects(ctx, who, () => true);
    for (const [name] of sights) addEffect(ctx, who, name, 1000);
    if (goods) spawn(world, goods, who);
  });
  const replies = [];
  for (const line of ["buy #1", "buy #2", "sell me.i"]) {
    const { events, text } = await shopper.send(line);
    if (events.some(({ type }) => type === "buy" || type === "sell")) return undefined;
    replies.push(text);
  }
  return replies[0];
}

const shops = blueprints.filter(shopKey.of);
const left = new Map(shops.map((shop) => [shop, ""]));
for (let hour = 0; hour < 24 && left.size; hour++) {
  for (const shop of [...left.keys()]) {
    const told = await tryShop(shop);
    if (told) left.set(shop, told);
    else left.delete(shop);
  }
  await game.turn(() => world.move(shopper.entity, world.startRoom));
  await game.wait(hourLength(world));
}
await game.close();
for (const [{ path }, told] of left) console.log(`${path}: ${told}`);
console.log(`${shops.length - left.size} of ${shops.length} shops trade.`);
