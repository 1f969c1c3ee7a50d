import { writeFileSync } from "node:fs";
import { extname } from "node:path";
import { type Command, Option } from "commander";
import { UserError, writing } from "../user-error.js";

type Format = "svg" | "mermaid" | "dot";

interface MapOptions {
  readonly format?: Format;
  readonly output?: string;
  readonly area?: readonly string[];
}

const BY_EXTENSION: ReadonlyMap<string, Format> = new Map([
  [".svg", "svg"],
  [".mmd", "mermaid"],
  [".mermaid", "mermaid"],
  [".dot", "dot"],
  [".gv", "dot"],
]);

async function map(dir: string, options: MapOptions): Promise<void> {
  const { output } = options;
  const format = options.format ?? (output ? BY_EXTENSION.get(extname(output).toLowerCase()) : "svg");
  if (!format) throw new UserError(`Name the map .svg, .mmd or .dot, or give --format for ${output}.`);
  const { drawMap } = await import("./map-drawing/draw.js");
  const { definitionsIn } = await import("../host/start.js");
  const drawing = drawMap(await definitionsIn(dir), format, options.area);
  if (!output) return void process.stdout.write(drawing);
  writing(output, () => writeFileSync(output, drawing));
}

export function registerMap(program: Command): void {
  const format = new Option("-f, --format <format>", "by the output's extension, or else svg");
  program
    .command("map")
    .description("draw a world's rooms and exits")
    .argument("[dir]", "the folder that holds the areas", ".")
    .addOption(format.choices(["svg", "mermaid", "dot"]))
    .option("-o, --output <file>", "write the map there, instead of to standard output")
    .option(
      "--area <area>",
      "draw only this area or folder of areas; may be repeated",
      (area, all?: string[]) => [...(all ?? []), area],
    )
    .action(map);
}
