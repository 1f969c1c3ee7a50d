// Brings the players of a tbaMUD into a world that was imported from it.
import { updateAccount } from "../../engine/login/accounts.js";
import { checkName, isSpokenFor } from "../../engine/login/names.js";
import { circleSettings } from "../../features/diku/circle/index.js";
import { restoreVariables } from "../../features/diku/triggers/index.js";
import { excerpt, fold, tally } from "../../text/grammar.js";
import { capitalise } from "../../text/markup.js";
import { UserError } from "../../user-error.js";
import { nameInUse } from "../../validation/player-names.js";
import type { Definitions } from "../../world/blueprint.js";
import type { Entity } from "../../world/entity.js";
import { createPlayer, findPlayer } from "../../world/players.js";
import type { World } from "../../world/world.js";
import { banSites } from "./bans.js";
import { classOf, giveCharacter, isDeleted, roleOf } from "./character.js";
import { buildHouses, deliverMail, fillBoards } from "./community.js";
import { heirOf, keyOf, noteImported, wasImported } from "./ledger.js";
import { hashOldPassword, kindOfPassword } from "./passwords.js";
import type { Character } from "./read/characters.js";
import type { Lib, Player } from "./read/lib.js";
import { Report } from "./report.js";
import { giveThings, type Lose } from "./things.js";

export interface PlayerOptions {
  /** New names, by the folded old ones. */
  readonly names?: ReadonlyMap<string, string>;
  /** The vnum of each board's object, by what follows "board." in the name of its file. */
  readonly boards?: ReadonlyMap<string, number>;
  /** What `hashPasswords` gave. A dry run needs none. */
  readonly hashes?: ReadonlyMap<Player, string | undefined>;
}

const keyFor = ({ texts, numbers }: Character): string => keyOf(texts.Name as string, numbers.Id as number);

/** `areas` is the folder that the operator named, if they named one. */
export function requireCircle(definitions: Definitions, areas: string | undefined): void {
  if (circleSettings.in(definitions)) return;
  throw new UserError(
    areas === undefined
      ? '--areas is missing, and the world shipped in the package cannot take tbaMUD\'s characters. Add --areas with the folder that "ospec-mud import" wrote. Nothing was written.'
      : `The areas in ${areas} do not have the circle ruleset, which tbaMUD's characters need. Run "ospec-mud import" into a new folder, and give that as --areas. Nothing was written.`,
  );
}

/** What stock tbaMUD keeps in the files that no import reads. */
const CONTENTS: Readonly<Record<string, string>> = {
  "etc/config": "the settings made with cedit",
  "etc/last": "the log of logins",
  "etc/time": "the game's calendar",
  "misc/bugs": "the bugs that players reported",
  "misc/ideas": "the ideas that players sent",
  "misc/typos": "the typos that players reported",
  "misc/xnames": "the words that no name may hold",
};

/** Hashing is slow, so it is done before the transaction, and only for those who are not here yet. */
export async function hashPasswords(world: World, { players }: Lib): Promise<PlayerOptions["hashes"]> {
  const coming = players.filter(({ character }) => !wasImported(world, keyFor(character)));
  const hashes = await Promise.all(coming.map(({ character }) => hashOldPassword(character)));
  return new Map(coming.map((player, index) => [player, hashes[index]]));
}

/** These have files of their own. One that is damaged waits for a later run, and the character comes without it. */
function giveOtherFiles(who: Entity, { character, belongings, variables }: Player, lose: Lose): number {
  const { world } = who;
  const isDue = (part: string, contents: unknown): boolean => {
    const key = `${keyFor(character)} ${part}`;
    if (wasImported(world, key)) return false;
    if (contents) noteImported(world, key);
    else lose(`their ${part}, until that file is mended and this is run again`);
    return Boolean(contents);
  };
  if (isDue("variables", variables)) restoreVariables(who, variables ?? []);
  return isDue("belongings", belongings) ? giveThings(who, belongings ?? [], lose) : 0;
}

function admit(world: World, player: Player, options: PlayerOptions, report: Report): void {
  const { character } = player;
  const key = keyFor(character);
  const old = capitalise(excerpt(character.texts.Name as string));
  const say = (outcome: string): Lose => report.about(old, outcome);
  const name = options.names?.get(fold(old)) ?? (character.texts.Name as string);
  if (wasImported(world, key)) {
    const heir = heirOf(world, key);
    const things = heir ? giveOtherFiles(heir, player, report.about(old)) : 0;
    report.count("thing", things);
    report.importedBefore++;
    return void say(things ? `imported before. ${tally(things, "thing")} came now.` : "imported before.");
  }
  if (isDeleted(character)) return void say("left out, as the character was deleted.");
  const refusal =
    checkName(world, name) ?? (isSpokenFor(world, name) || findPlayer(world, name) ? nameInUse() : undefined);
  if (refusal) return void say(`left out. ${refusal.message} Run this again with --rename ${old}=NEWNAME.`);

  const who = createPlayer(world, name, false);
  const role = roleOf(character);
  const lose = report.about(old);
  updateAccount(world, name, { role, password: options.hashes?.get(player) });
  if (!kindOfPassword(character))
    lose(
      `the password, which is missing or not DES crypt's: give one with "ospec-mud account password ${who.name}"`,
    );
  giveCharacter(who, character, lose);
  const things = giveOtherFiles(who, player, lose);
  noteImported(world, key, who.id);
  report.count("player");
  report.count("thing", things);
  const facts = [
    `level ${character.numbers.Levl ?? 0} ${classOf(character) ?? "warrior"}`,
    role !== "player" && role,
    tally(things, "thing"),
    fold(name) !== fold(old) && `now called ${who.name}`,
    kindOfPassword(character) === "plain" && "with a password that was kept unencrypted",
  ];
  say(`${facts.filter(Boolean).join(", ")}.`);
}

/** Call it within a transaction. */
export function importPlayers(world: World, lib: Lib, options: PlayerOptions = {}): Report {
  const report = new Report();
  for (const player of lib.players) admit(world, player, options, report);
  deliverMail(world, lib, report);
  fillBoards(world, lib, report, options.boards ?? new Map());
  buildHouses(world, lib, report);
  banSites(world, lib, report);
  for (const file of lib.unread)
    report.about("Other files")(CONTENTS[file] ? `${file}, ${CONTENTS[file]}` : file);
  return report;
}
