import { PROPERTIES } from "../../src/ospec/properties.js";
import { featuresOf } from "./features.mjs";
import * as md from "./markdown.mjs";

const INTRODUCTION = `A property is a named fact about a thing, which an ospec's selector can test or sort by: \`all[weight > 2 and not worn]\` keeps
some things, and \`sword[by cost][1]\` picks the cheapest. [Rules](rules.md) and the verb \`stat\` read the same properties.

Builders and rules know every property. A player knows only what the third column allows, and to them any other value
reads as not set. The last column has the plain words that stand for a selector, so that \`get heaviest stone\` means
\`get stone[by -weight][1]\`. A world's modules can add properties.`;

const KNOWN = { seen: "of what they see", never: "never" };

export function propertiesPage(world) {
  const features = featuresOf(world, PROPERTIES);
  const row = (property) => [
    `${md.code(property.name)}${property.for ? `, of ${property.for}` : ""}`,
    md.sentence(property.summary),
    KNOWN[property.known] ?? "of some things",
    features.get(PROPERTIES.nameOf(property)),
    Object.values(property.words ?? {})
      .flat()
      .join(", "),
  ];
  const properties = world.registry(PROPERTIES).all().toSorted(md.byName(PROPERTIES.nameOf));
  return md.page(
    "Properties",
    INTRODUCTION,
    md.table(["property", "meaning", "a player knows it", "feature", "words"], properties.map(row)),
  );
}
