// The engine against a plain evaluator that is written from docs/play/ospec.md, and shares no code with it.
import fc from "fast-check";
import { expect, test } from "vitest";
import { expandObjects } from "../../src/index.js";
import { openWorld } from "../support/world.js";
import { placed, queriesOf, spell, thingOf } from "./generated.js";

const PROPERTIES = [
  "weight",
  "living",
  "container",
  "open",
  "closed",
  "locked",
  "empty",
  "lit",
  "player",
  "room",
];

function evaluator(isBuilder) {
  const isShown = (thing) => isBuilder || !(thing.hidden || thing.env.closed || thing.env.name === "rat");
  const inside = (thing) => thing.contents.filter(isShown);
  const deep = (thing) => inside(thing).flatMap((inner) => [inner, ...deep(inner)]);
  const isLiving = ({ name }) => name === "rat" || name === "ada";

  function property(thing, name) {
    const isRoom = !thing.env;
    const hasLid = thing.name === "box" || thing.name === "bag";
    return {
      weight: isRoom ? undefined : deep(thing).reduce((sum, each) => sum + each.weight, thing.weight),
      living: isLiving(thing),
      player: thing.name === "ada",
      room: isRoom,
      container: hasLid,
      open: hasLid ? !thing.closed : undefined,
      closed: hasLid ? thing.closed : undefined,
      locked: hasLid && isBuilder ? thing.locked : undefined,
      empty: (hasLid && (isBuilder || !thing.closed)) || isRoom ? !inside(thing).length : undefined,
      lit: thing.name === "torch" ? thing.lit : undefined,
    }[name];
  }

  function value(sum, member) {
    if (typeof sum === "number") return sum;
    if (sum.property) return property(member.thing, sum.property);
    if (sum.not) return !value(sum.not, member);
    if (sum.count) return term(sum.count, [member]).length;
    if (sum.total)
      return term(sum.total, [member]).reduce((total, { thing }) => total + property(thing, "weight"), 0);
    const [left, right] = sum.of.map((each) => value(each, member) || 0);
    const [a, b] = [Number(left), Number(right)];
    const tests = {
      "<": a < b,
      ">": a > b,
      ">=": a >= b,
      "!=": left !== right,
      and: !!(a && b),
      or: !!(a || b),
    };
    return { ...tests, "+": a + b, "-": a - b, "*": a * b }[sum.op];
  }

  const once = (pool) =>
    pool.filter(({ thing }, at) => pool.findIndex((each) => each.thing === thing) === at);

  function term(word, pool) {
    if (word.group) return ospec(word.group, pool);
    const things = pool.map(({ thing }) => thing);
    const byKeyword = {
      i: () => things.flatMap(inside),
      "**": () => things.flatMap(deep),
      e: () => things.flatMap(({ env }) => env ?? []),
      living: () => things.filter(isLiving),
    }[word];
    if (byKeyword) return once(byKeyword().map((thing) => ({ thing })));
    const own = pool
      .filter(({ thing, isNamed }) => !isNamed && thing.name === word)
      .map(({ thing }) => thing);
    const found = own.length ? own : things.flatMap(inside).filter(({ name }) => name === word);
    return found.map((thing) => ({ thing, isNamed: true }));
  }

  function select(pool, { test, by, isFalling, from, to = from }) {
    if (test) return pool.filter((member) => value(test, member));
    if (by) {
      const valued = pool.filter((member) => value(by, member) !== undefined);
      valued.sort((a, b) => (isFalling ? -1 : 1) * (value(by, a) - value(by, b)));
      return [...valued, ...pool.filter((member) => !valued.includes(member))];
    }
    const place = (number) => (number < 0 ? pool.length + 1 + number : number);
    return pool.filter((_, at) => at + 1 >= place(from) && at + 1 <= place(to));
  }

  function ospec({ paths, except }, input) {
    const step = (pool, { term: word, selectors }) => selectors.reduce(select, term(word, pool));
    const found = once(paths.flatMap((path) => path.reduce(step, input)));
    const isNamedBy = (word, thing) =>
      thing.name === word ||
      (["living", "i"].includes(word) &&
        term(word, word === "i" ? input : found).some((each) => each.thing === thing));
    return found.filter(({ thing }) => !except?.some((word) => isNamedBy(word, thing)));
  }
  return ospec;
}

function linked(holder) {
  for (const thing of holder.contents) linked(Object.assign(thing, { env: holder }));
  return holder;
}

test.each(["guest", "builder"])("generated queries of a %s give what the reference does", async (role) => {
  const worlds = fc.sample(fc.array(thingOf(2), { minLength: 4, maxLength: 7 }), { seed: 26, numRuns: 12 });
  let answered = 0;
  for (const [seed, generated] of worlds.entries()) {
    const [contents, things] = [structuredClone(generated), {}];
    const area = { rooms: { hall: { title: "Hall", contents: placed(contents, things) } }, things };
    const ada = await openWorld({ "t.yaml": JSON.stringify(area) })[role]("ada");
    const me = { key: "ada", name: "ada", weight: 1, contents: [] };
    const hall = linked({ key: "hall", contents: [...contents, me] });
    const reference = evaluator(role === "builder");
    const agrees = (query) => {
      const wanted = reference(query, [{ thing: hall }]).map(({ thing }) => thing.key);
      const found = expandObjects(`here.(${spell(query)})`, ada.entity);
      expect(
        found.map(({ target }) => target.blueprint.path.split("/")[2]),
        spell(query),
      ).toEqual(wanted);
      answered += Number(wanted.length > 0);
    };
    fc.assert(fc.property(queriesOf(PROPERTIES), agrees), { seed, numRuns: 250 });
  }
  expect(answered).toBeGreaterThan(600);
});
