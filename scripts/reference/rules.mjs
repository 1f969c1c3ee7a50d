import { ACTIONS } from "../../src/actions/action.js";
import {
  RULE_ACTIONS,
  RULE_CONDITIONS,
  RULE_EVENTS,
  RULE_VALUES,
} from "../../src/features/behaviour/rules/extending.js";
import { ruleEventsIn } from "../../src/features/behaviour/rules/rule-events.js";
import { meaningOf } from "./actions.mjs";
import { featuresOf } from "./features.mjs";
import * as md from "./markdown.mjs";

const EXAMPLE = `rules:
  - on: take
    unless: paid
    refuse: The stallholder clears her throat.
  - on: look
    if: { chance: 25% }
    do: { tell: Something glints inside it. }`;

function eventRow(event, meaning) {
  const { name, has = [], refusable, reactInstead, isAmbient, onDetails, results } = event;
  return [
    md.code(name),
    md.sentences(
      meaning,
      isAmbient && "Every rule in the room hears of it.",
      onDetails && "A rule may be for a `detail`.",
      results && `Its \`result\` is ${md.either(results.map(md.code))}.`,
      reactInstead && `It can only be refused, so react to ${md.code(reactInstead)} instead.`,
    ),
    has.join(", "),
    refusable ? "yes" : "no",
  ];
}

export function rulesPage(world, keys, exported) {
  const events = ruleEventsIn({ registered: (point) => world.registry(point).all() });
  const meaning = ({ name }) => {
    const event = world.registry(RULE_EVENTS).get(name);
    return event
      ? md.sentence(event.summary ?? "")
      : meaningOf(world, world.registry(ACTIONS).get(name), exported);
  };
  const withFeatures = (id, point) => {
    const features = featuresOf(world, point);
    return keys.list(keys.keysOfPart(id), (key) => {
      const feature = features.get(key) ?? "rules";
      return feature !== "rules" && `(Feature: ${md.code(feature)}.)`;
    });
  };
  const suppliers = featuresOf(world, RULE_VALUES);
  return md.page(
    "Rules",
    `A rule says what a room, a thing or a door does when something happens. It names an ${md.linkTo("Events", "event")}, may have
${md.linkTo("Conditions", "conditions")}, and either runs ${md.linkTo("Steps", "steps")} or refuses. Its *owner* is whatever it is written on, and *the player*
is whoever set it off. Conditions and steps can read ${md.linkTo("Values", "values")} as well as flags.`,
    md.fenced("yaml", EXAMPLE),
    "## The keys of a rule",
    keys.list(keys.keysOfPart("rule")),
    "## Events",
    `These are the words that may follow \`on\`. The third column says which of \`thing\`, \`other\` and \`words\` an event has,
besides its player and its room, and \`ospec-mud check\` refuses a rule that uses any other. Most events are
[actions](actions.md). Where a meaning names two entities, as that of \`put\` does, a rule calls the first \`thing\` and the second \`other\`.`,
    md.table(
      ["event", "meaning", "has", "can be refused"],
      events.sort(md.byName(({ name }) => name)).map((event) => eventRow(event, meaning(event))),
    ),
    "## Conditions",
    "Each item under `if` or `unless` is a mapping with these keys. Text by itself is a test of a flag, as under `flag`.",
    withFeatures("condition", RULE_CONDITIONS),
    "## Steps",
    "Each item under `do` is a mapping with these keys.",
    withFeatures("step", RULE_ACTIONS),
    "## Values",
    `A rule reads these as it does a flag: \`if: coins >= 5\` is about the player, \`me.hp\` about the owner and \`world.hour\` about
the world. Where a value does not apply, as in a world that has not turned its system on, the flag of that name is used.
Each of a world's \`gauges\` is a value too, and a rule can also read any [property](properties.md).`,
    md.table(
      ["value", "meaning", "can be set", "feature"],
      world
        .registry(RULE_VALUES)
        .all()
        .toSorted(md.byName(({ name }) => name))
        .map(({ name, summary = "", set }) => [
          md.code(name),
          md.sentence(summary),
          set ? "yes" : "no",
          suppliers.get(name),
        ]),
    ),
  );
}
