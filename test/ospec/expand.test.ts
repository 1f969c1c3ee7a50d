import { describe, expect, test } from "vitest";
import {
  expandObjects,
  LIMIT_ONE,
  MATCH_DETAIL,
  OspecError,
  STALE_CLONES,
  UPDATE_CONTEXT,
} from "../../src/index.js";
import { addressOf } from "../../src/ospec/address.js";
import { contextOf } from "../../src/ospec/context.js";
import { openWorld } from "../support/world.js";

/** Ada, a builder, is in the shed and holds the key. Ben is on the porch. */
async function inTheShed(options) {
  const yard = openWorld(undefined, options);
  const [ada, ben] = [await yard.builder("ada"), await yard.guest("ben")];
  await ada.send("north", "get key");
  const expand = async (line) =>
    (await ada.send(`expand ${line}`))
      .replace(/#\d+|\/yard\/|\/players\//g, "")
      .split("\n")
      .join(" | ");
  return { ...yard, ada, ben, expand };
}

const NONE = "No match.";

test.each([
  ['--context "" me', "ada"],
  ['--context "" here', "shed"],
  ['--context "" e', "shed"],
  ['--context "" i', "key"],
  ['--context "" all', "key"],
  ['--context "" living', NONE],
  ['--context "" key', NONE],
  ['--context "" users', "ada | ben"],
  ['--context "" users.ben.e', "porch"],
  ['--context "" users.e.here', "shed"],
  ['--context "" (me,users,me)', "ada | ben"],
  ['--context "" me.i.key', "key"],
  ["i.living", "dog | ada"],
  ["all.living", "dog"],
  ["i.users", "ada"],
  ["i.e", "shed"],
  ["satchel.purse.penny", "penny"],
  ["penny", NONE],
  ["satchel.satchel", NONE],
  ["(satchel.purse,crate).i", "penny | opal"],
  ["bead", "red-bead | blue-bead"],
  ["--one bead", "red-bead"],
  ["bead 2", "blue-bead"],
  ["second bead", "blue-bead"],
  ["2nd bead", "blue-bead"],
  ["here.2.bead", "blue-bead"],
  ["2.(vice,cup)", "cup"],
  ["bead 3", NONE],
  ["bead 0", NONE],
  ["all nail", "nail | nail | nail"],
  ["all.penny", NONE],
  ["satchel.chart no\\.2", "chart"],
  ["\\i", NONE],
  ["hatch", "hatch"],
  ["__proto__.constructor", NONE],
  ["--context /yard/porch pear.label", NONE],
  ["--context /yard/porch --details pear.label", "pear label"],
  ["--context /yard/porch --details blanket.barn.vane", "porch quilt.barn.vane"],
  ["--context /yard/porch --details barn", NONE],
  ["--context /yard/porch --details quilt.e", NONE],
  ["--context /yard/porch --details quilt.pear", NONE],
  ['--context "" /yard/den', "den"],
  ['--context "" /*/DEN', "den"],
  ['--context "" *-bead', "red-bead | blue-bead"],
  ['--context "" /*', NONE],
  ['--context "" /yard/nail.e', "shed | /home/ada/loft.c"],
  ['--context "" ~/loft\\.c', "/home/ada/loft.c"],
  ['--context "" /players/*', "ada | ben"],
  ['--context "" --blueprints /yard/pear', "pear | pear"],
  ['--context "" --blueprints --no-clones /yard/pear', "pear"],
  ['--context "" --no-clones /yard/pear', NONE],
  ["/yard/vice", "vice"],
  ["/yard/pear", NONE],
  ["--context here.satchel.purse chart", "chart"],
  ["--context here.satchel.purse penny,vice", "penny | vice"],
  ["--context here.satchel.purse (penny,crate).e", "purse | shed"],
  ["--context here.satchel.purse key", NONE],
  ["--context here.satchel.purse --root (here,me) key", "key"],
  ["--context here.satchel.purse --root here.satchel vice", NONE],
  ["--context here.(satchel.purse,crate) chart", NONE],
  ["--root users ben", "ben"],
  ["users.ben", NONE],
  ['--root "" users.ben', "ben"],
])("expand %s", async (line, matches) => {
  expect(await (await inTheShed()).expand(line)).toBe(matches);
});

test.each([
  ["satchel.purse", "here.satchel.purse"],
  ["here.VICE", "here.vice"],
  ["--root (here,me) key", "me.key"],
  ["--root (here,me) me", "me"],
  ["--root (here,me) crate,key", "(here.crate,me.key)"],
  ["--root (here,me) crate,unicorn", "here.crate"],
  ["(crate,cup).e", "(here.crate,here.cup).e"],
  ["--context here.all penny", "here.(all).penny"],
  ["unicorn", "here"],
])("expand --update %s sets the context", async (line, context) => {
  const { ada } = await inTheShed();
  await ada.send("get penny", "drop penny", "put penny in cup", `expand --update ${line}`);
  expect(ada.prompt).toBe(`${context}> `);
});

test("a context is cut back when its end stops matching", async () => {
  const { ada, ben } = await inTheShed();
  await ada.send("look satchel.purse.penny");
  await ben.send("north", "get purse");
  await ada.send("");
  expect(ada.prompt).toBe("here.satchel> ");
  await ben.send("get satchel");
  await ada.send("");
  expect(ada.prompt).toBe("here> ");
});

test("a path with a number names one clone, and stale clones need their flag", async () => {
  const { ada, world, engine } = await inTheShed();
  const [, nail] = world.instances("/yard/nail");
  expect(expandObjects(nail.path, world).map(({ target }) => target)).toEqual([nail]);
  const edited = { ...nail.blueprint, description: "Straight." };
  await engine.turn(() =>
    world.define({
      ...world.definitions,
      blueprints: new Map([...world.definitions.blueprints, [edited.path, edited]]),
    }),
  );
  expect(expandObjects("/yard/nail", ada.entity)).toEqual([]);
  expect(expandObjects("/yard/nail", ada.entity, undefined, STALE_CLONES)).toHaveLength(3);
});

describe("expandObjects", () => {
  test("gives the target, the term and the detail", async () => {
    const { ben, world } = await inTheShed();
    expect(expandObjects(["fruit.label", "basket"], ben.entity, "here", MATCH_DETAIL)).toEqual([
      { target: world.find("/yard/pear"), id: "fruit", detailId: "label" },
      { target: world.find("/yard/basket"), id: "basket", detailId: undefined },
    ]);
    expect(expandObjects(["pear", "basket"], ben.entity, "here", LIMIT_ONE | UPDATE_CONTEXT)).toHaveLength(1);
    expect(contextOf(ben.entity)).toBe("here.pear");
  });

  test("never sets a context that repeats here", async () => {
    const { ben } = await inTheShed();
    expandObjects("here.here.pear", ben.entity, "here", UPDATE_CONTEXT);
    expect(contextOf(ben.entity)).toBe("here.pear");
  });

  test("answers for any object, or none", async () => {
    const { world } = await inTheShed();
    const names = (...args) => expandObjects(...args).map(({ target }) => target.name);
    expect(names("e.e", world.find("/yard/penny"))).toEqual(["a satchel"]);
    expect(names("users,me,here")).toEqual(["Ada", "Ben"]);
    expect(() => names("a..b")).toThrow(OspecError);
  });

  test("stops at the limit of work, which LIMIT_ONE need not reach", async () => {
    const { ada } = await inTheShed({ limits: { ospecWork: 1000 } });
    expect(() => expandObjects(`here${".(i,e,i.e)".repeat(50)}`, ada.entity)).toThrow("too much work");
    const many = Array(100).fill("nail").join(",");
    expect(() => expandObjects(many, ada.entity)).toThrow("too much work");
    expect(expandObjects(many, ada.entity, undefined, LIMIT_ONE)).toHaveLength(1);
  });

  test("keeps from a player what they cannot see", async () => {
    const { ada, ben } = await inTheShed();
    const names = (ospec) => expandObjects(ospec, ben.entity, "").map(({ target }) => target.name);
    expect(names("users.ada")).toEqual(["Ada"]);
    expect(names("users.ada.e,users.ada.i,users.e.i.dog,/yard/*")).toEqual([]);
    await ben.send("north");
    expect(names("switch,crate.i,crate.opal,ada.i,ada.key,here.e,/yard/nail")).toEqual([]);
    expect(names("bottle.cork")).toEqual(["a cork"]);
    await ada.send("open crate");
    expect(names("crate.i")).toEqual(["an opal"]);
  });
});

test("each thing's address names it and nothing else", async () => {
  const { ada } = await inTheShed();
  const things = ada.entity.env.descendants();
  expect(things.length).toBeGreaterThan(15);
  for (const thing of things) {
    expect(expandObjects(addressOf(ada.entity, thing), ada.entity, "").map(({ target }) => target)).toEqual([
      thing,
    ]);
  }
});
