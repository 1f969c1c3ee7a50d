import { type Command, Option } from "commander";
import { OspecError } from "../ospec/ast.js";
import { type QueryTable, queryMatches, queryScope, queryTable } from "../ospec/query.js";
import { inColumns } from "../text/columns.js";
import { clean, cleanLines } from "../text/markup.js";
import { UserError } from "../user-error.js";
import type { World } from "../world/world.js";
import { areasFolder, type PlaceFlags } from "./settings/flags.js";

interface QueryOptions extends PlaceFlags {
  readonly show?: string;
  readonly blueprints?: boolean;
  readonly json?: boolean;
  readonly csv?: boolean;
}

/** As with grep, so that a script can tell a mistake from an empty answer. */
const [NO_MATCH, TROUBLE] = [1, 2];

/** `JSON.stringify` leaves some characters as they are that a terminal would obey. */
const asJson = ({ rows }: QueryTable): string =>
  `${JSON.stringify(rows, undefined, 2).replace(/[^\n -~]/g, (each) => clean(each) || `\\u${each.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`;

async function asCsv({ columns, rows }: QueryTable): Promise<string> {
  const { stringify } = await import("csv-stringify/sync");
  return stringify([columns, ...rows.map((row) => columns.map((column) => row[column]))], {
    escape_formulas: true,
    cast: {
      string: (text) => cleanLines(text).trim(),
      boolean: String,
      // A negative number is no formula.
      number: (number) => ({ value: String(number), escape_formulas: false }),
    },
  });
}

const asText = ({ columns, rows }: QueryTable): string =>
  rows.length ? `${inColumns(columns, rows).join("\n")}\n` : "";

async function answer(ospec: string, options: QueryOptions): Promise<void> {
  const { withNewWorld, withSavedWorld } = await import("../host/at-rest.js");
  const { areas, data, show, blueprints, json, csv } = options;
  const ask = (world: World): QueryTable => {
    const matches = queryMatches(queryScope(world, undefined, blueprints), ospec);
    return queryTable(queryScope(world), matches, show);
  };
  const table = await (data === undefined
    ? withNewWorld(areasFolder(options), ask)
    : withSavedWorld(data, areas, ask));
  // A reader such as `head` may stop early.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
  process.stdout.write(json ? asJson(table) : csv ? await asCsv(table) : asText(table));
  if (table.rows.length) return;
  console.error(`Nothing matches.${ospec.includes("/") ? "" : ' Start with a path, as in "/*/*.sword".'}`);
  process.exitCode = NO_MATCH;
}

function withCaret({ message, source, column }: OspecError): string {
  return source === undefined || !column ? message : `${message}\n  ${source}\n  ${"^".padStart(column)}`;
}

async function query(ospec: string, options: QueryOptions): Promise<void> {
  try {
    await answer(ospec, options);
  } catch (error) {
    if (!(error instanceof OspecError || error instanceof UserError)) throw error;
    console.error(cleanLines(`ospec-mud: ${error instanceof OspecError ? withCaret(error) : error.message}`));
    process.exitCode = TROUBLE;
  }
}

export function registerQuery(program: Command): void {
  program
    .command("query")
    .description("list all that an ospec matches in a world, and exit 1 if that is nothing")
    .argument("<ospec>", "such as '/*/*[room and count(exits) = 0]'")
    .option("--areas <dir>", "the folder that holds the areas; by default the shipped world")
    .option("--data <dir>", "ask the world that is saved there, even while it is served")
    .option("--show <keys>", "further columns, with commas between")
    .option("--blueprints", "match definitions, placed or not, in place of clones")
    .addOption(new Option("--json", "print an array of objects").conflicts("csv"))
    .option("--csv", "print CSV")
    .action(query);
}
