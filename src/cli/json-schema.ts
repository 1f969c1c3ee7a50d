import { z } from "zod";
import type { Extensions } from "../areas/component.js";
import { formatOf } from "../areas/format.js";

type JsonSchema = z.core.JSONSchema.BaseSchema;

/** Admits what the loader admits beyond the zod schema: a number as a key, and one item in place of a list. */
function loosen({ jsonSchema }: { jsonSchema: JsonSchema }): void {
  const node: Record<string, unknown> = jsonSchema;
  // These are for the forms of the web page, and a strict validator would refuse them.
  delete node.refers;
  delete node.language;
  if (jsonSchema.type === "string" && !jsonSchema.enum && !jsonSchema.pattern)
    node.type = ["string", "number"];
  if (jsonSchema.type !== "array") return;
  node.anyOf = [{ type: "array", items: jsonSchema.items }, jsonSchema.items];
  delete node.type;
  delete node.items;
}

/** The area format for editors, as schema/area.schema.json holds it. */
export function areaJsonSchema(extensions: Extensions): string {
  const schema = z.toJSONSchema(formatOf(extensions).schema, {
    target: "draft-7",
    io: "input",
    unrepresentable: "any",
    override: loosen,
  });
  return `${JSON.stringify({ title: "An ospec-mud area", ...schema }, undefined, 2)}\n`;
}
