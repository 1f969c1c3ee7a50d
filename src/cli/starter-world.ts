import { copyFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { listAreaFiles } from "../areas/files.js";
import { packageFile } from "../package-files.js";
import { capitalise } from "../text/markup.js";
import { UserError } from "../user-error.js";

const SCHEMA = ".area.schema.json";

const firstArea = (title: string): string => `# yaml-language-server: $schema=${SCHEMA}
# This file is the area /village. Add more files beside it as the world grows.
title: ${JSON.stringify(title)}
start: green

rooms:
  green:
    title: The Village Green
    description: Short grass surrounds an old oak. A cottage stands to the north.
    details:
      oak: Generations of initials are cut into its bark.
    exits:
      north: { to: cottage, door: cottage-door }
    contents: [board]

  cottage:
    title: The Cottage
    description: One low room, swept clean and waiting to be furnished.
    exits:
      south: { to: green, door: cottage-door }
    contents: [basket]

doors:
  cottage-door:
    name: a cottage door
    open: true

things:
  board:
    name: a tic-tac-toe board
    description: Nine squares are scratched into a tree stump.
    fixed: true
    game: { type: tictactoe }

  basket:
    name: a basket
    description: It is woven from willow.
    container: { closable: false, capacity: 10 }
    contents: [apple]

  apple:
    name: a red apple
    description: It was picked this morning.
    edible: true
`;

/** Starts a world in `dir`, which may exist but may not hold areas. Returns the file to edit. */
export function createWorld(dir: string): string {
  const [existing] = existsSync(dir) ? listAreaFiles(dir) : [];
  if (existing)
    throw new UserError(`${dir} already holds area files, such as ${existing}. Name a new or empty folder.`);
  const file = join(dir, "village.yaml");
  try {
    mkdirSync(dir, { recursive: true });
    copyFileSync(packageFile("schema/area.schema.json"), join(dir, SCHEMA));
    writeFileSync(file, firstArea(capitalise(basename(resolve(dir)).replace(/[-_]+/g, " "))), { flag: "wx" });
  } catch (error) {
    throw new UserError(`${dir} cannot be written to (${(error as NodeJS.ErrnoException).code}).`);
  }
  return file;
}
