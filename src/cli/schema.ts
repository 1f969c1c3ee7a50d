import type { Command } from "commander";
import { UserError } from "../user-error.js";

async function schema(dir: string): Promise<void> {
  const { areaJsonSchema } = await import("./json-schema.js");
  const { withModules } = await import("../host/read-areas.js");
  const text = await withModules(dir, (world, failures) => {
    if (failures.length) throw new UserError(failures.join("\n"));
    return areaJsonSchema(world);
  });
  process.stdout.write(text);
}

export function registerSchema(program: Command): void {
  program
    .command("schema")
    .description("print the JSON Schema of a world's area files, with its modules' keys")
    .argument("[dir]", "the folder that holds the areas", ".")
    .action(schema);
}
