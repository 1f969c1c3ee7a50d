// Generated worlds and queries, as plain data. The reference evaluator reads the data, and the engine its spelling.
import fc from "fast-check";

export const NAMES = ["box", "bag", "coin", "torch", "rat"];
const pick = (...choices) => fc.constantFrom(...choices);

/** A box may be shut, a torch lit, and a rat carries things. */
export const thingOf = (depth) =>
  fc
    .record({
      name: pick(...NAMES),
      weight: fc.integer({ min: 1, max: 4 }),
      isOn: fc.boolean(),
      locked: fc.boolean(),
      hidden: pick(false, false, false, false, true),
      contents: depth ? fc.array(thingOf(depth - 1), { maxLength: 3 }) : fc.constant([]),
    })
    .map(({ isOn, ...thing }) => ({
      ...thing,
      closed: thing.name === "box" && isOn,
      locked: thing.name === "box" && isOn && thing.locked,
      lit: thing.name === "torch" && isOn,
      contents: ["box", "bag", "rat"].includes(thing.name) ? thing.contents : [],
    }));

/** Gives each thing a blueprint of its own, whose key it notes on the thing. */
export function placed(list, things) {
  return list.map((thing) => {
    const { name, weight, hidden, closed, locked, lit } = thing;
    thing.key = `t${Object.keys(things).length}`;
    const written = { name: `a ${name}`, weight, hidden, ...thing.more };
    things[thing.key] = written;
    if (name === "box" || name === "bag") written.container = { open: !closed, locked };
    if (name === "torch") written.light = { lit };
    if (name === "rat") written.living = true;
    if (thing.contents.length) written.contents = placed(thing.contents, things);
    return thing.key;
  });
}

export function queriesOf(properties, withChance = false) {
  const position = fc.integer({ min: -3, max: 4 });
  const { ospec } = fc.letrec((tie) => {
    const shallow = { depthSize: "small", maxDepth: 3, depthIdentifier: "query" };
    return {
      sum: fc.oneof(
        shallow,
        { weight: 3, arbitrary: fc.record({ property: pick(...properties) }) },
        fc.record({ op: pick("<", ">", ">=", "!="), of: fc.tuple(tie("number"), fc.nat(6)) }),
        fc.record({ op: pick("and", "or", "+", "*", "-"), of: fc.tuple(tie("sum"), tie("sum")) }),
        fc.record({ not: tie("sum") }),
      ),
      number: fc.oneof(
        fc.record({ property: pick("weight", ...properties) }),
        fc.record({ count: pick("i", "**", "coin", "e") }),
        fc.record({ total: pick("i", "**") }),
      ),
      selector: fc.oneof(
        { weight: 3, arbitrary: fc.record({ test: tie("sum") }) },
        { weight: 2, arbitrary: fc.record({ by: tie("number"), isFalling: fc.boolean() }) },
        fc.record({ from: position }),
        fc.record({ from: position, to: position }),
        ...(withChance ? [fc.constant({ isRandom: true })] : []),
      ),
      step: fc.record({
        term: fc.oneof(
          shallow,
          { weight: 6, arbitrary: pick("**", "**", "**", "i", "i", "e", "living", ...NAMES) },
          fc.record({ group: tie("ospec") }),
        ),
        selectors: fc.array(tie("selector"), { maxLength: 2 }),
      }),
      ospec: fc.record({
        paths: fc.array(fc.array(tie("step"), { minLength: 1, maxLength: 2 }), {
          minLength: 1,
          maxLength: 2,
        }),
        except: fc.option(fc.array(pick(...NAMES, "living", "i"), { minLength: 1, maxLength: 2 }), {
          freq: 2,
        }),
      }),
    };
  });
  return ospec;
}

function spellSum(sum) {
  if (typeof sum === "number") return String(sum);
  if (sum.op) return `(${spellSum(sum.of[0])} ${sum.op} ${spellSum(sum.of[1])})`;
  if (sum.not) return `(not ${spellSum(sum.not)})`;
  return sum.property ?? (sum.count ? `count(${sum.count})` : `sum(${sum.total}.weight)`);
}

function spellSelector({ test, by, isFalling, from, to, isRandom }) {
  if (test) return spellSum(test);
  if (by) return `by ${isFalling ? "-" : ""}${spellSum(by)}`;
  return isRandom ? "random" : to === undefined ? from : `${from}..${to}`;
}

const spellStep = ({ term, selectors }) =>
  (term.group ? `(${spell(term.group)})` : term) +
  selectors.map((each) => `[${spellSelector(each)}]`).join("");

export const spell = ({ paths, except }) =>
  paths.map((path) => path.map(spellStep).join(".")).join(",") +
  (except ? ` except ${except.join(",")}` : "");
