import { existsSync } from "node:fs";
import { type Command, InvalidArgumentError } from "commander";
import { checkEncoding } from "../areas/yaml/encoding.js";
import { fold, tally } from "../text/grammar.js";
import { cleanLines } from "../text/markup.js";
import { UserError } from "../user-error.js";
import type { Definitions } from "../world/blueprint.js";
import { areasFolder, dataFolder, type PlaceFlags, withPlaceFlags } from "./settings/flags.js";

type Pairs = readonly (readonly [string, string])[];

interface Options extends PlaceFlags {
  readonly dryRun?: boolean;
  readonly encoding?: string;
  readonly rename?: Pairs;
  readonly board?: Pairs;
}

const pairs =
  (form: RegExp, example: string) =>
  (text: string, earlier: Pairs = []): Pairs => {
    const [, left, right] = form.exec(text) ?? [];
    if (!left || !right) throw new InvalidArgumentError(`Write it like ${example}.`);
    return [...earlier, [left, right]];
  };

async function run(source: string, options: Options): Promise<void> {
  const { dryRun = false, encoding, rename = [], board = [] } = options;
  const { findLib, readLib } = await import("../importers/players/read/lib.js");
  const { hashPasswords, importPlayers, requireCircle } = await import("../importers/players/index.js");
  const { changeStoppedWorld } = await import("../host/saving/stopped-world.js");
  if (encoding !== undefined) checkEncoding(encoding);
  if (!existsSync(source)) throw new UserError(`There is no file or folder at ${source}.`);
  const folder = findLib(source);
  if (!folder)
    throw new UserError(
      `${source} holds no players that can be imported. Name a tbaMUD's lib folder, which has plrfiles/A-E/NAME.plr and the like. The binary etc/players of CircleMUD 3.1, and the players of ROM, Merc and SMAUG, are not read.`,
    );
  const lib = readLib(folder, encoding);
  for (const line of lib.damage) console.error(cleanLines(line));
  if (!lib.players.length)
    throw new UserError(`No player's file in ${folder} could be read. Nothing was written.`);
  const place = {
    areas: areasFolder(options),
    data: dataFolder(options),
    dryRun,
    checkAreas: (definitions: Definitions) => requireCircle(definitions, options.areas),
  };
  const report = await changeStoppedWorld(place, async (world) => {
    const names = new Map(rename.map(([from, to]) => [fold(from), to]));
    const boards = new Map(board.map(([name, vnum]) => [name, Number(vnum)]));
    const hashes = dryRun ? undefined : await hashPasswords(world, lib);
    return () => importPlayers(world, lib, { names, boards, hashes });
  });
  for (const line of report.lines) console.log(cleanLines(line));
  console.log(dryRun ? `Would import ${report.totals}. Nothing was written.` : `Imported ${report.totals}.`);
  if (lib.damage.length)
    console.log(
      `Passed over ${tally(lib.damage.length, "damaged part")}, as listed above. Mend the files and run this again: nothing comes twice.`,
    );
  if (report.importedBefore)
    console.log(
      `${place.data} already had ${tally(report.importedBefore, "player")} from an earlier import. Whatever they have gained, lost or changed on the old MUD since then was NOT brought. To bring them as they are now, import into a new data folder.`,
    );
}

export function registerImportPlayers(program: Command): void {
  withPlaceFlags(program.command("import-players"))
    .description(
      "bring a tbaMUD's players, with their things, mail, boards and houses, into its imported world",
    )
    .argument("<lib>", "the tbaMUD's lib folder")
    .option("-n, --dry-run", "list what would happen, and write nothing")
    .option("--encoding <name>", "the encoding of the files, such as windows-1252")
    .option(
      "--rename <old=new>",
      "give a player another name (repeatable)",
      pairs(/^(.+)=(.+)$/, "North=Boreas"),
    )
    .option(
      "--board <name=vnum>",
      "the object that shows etc/board.NAME, if it is not a stock one (repeatable)",
      pairs(/^(.+)=(\d+)$/, "clan=4001"),
    )
    .action(run);
}
