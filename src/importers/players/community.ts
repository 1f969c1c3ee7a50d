// What players share: mail, boards and houses.
import { setHouse } from "../../features/diku/houses/index.js";
import { lettersOf, setLetters } from "../../features/social/mail/index.js";
import { notices, pin } from "../../features/social/notices/index.js";
import { fold, tally } from "../../text/grammar.js";
import { capitalise } from "../../text/markup.js";
import type { Entity } from "../../world/entity.js";
import { isAtHome } from "../../world/stock.js";
import type { World } from "../../world/world.js";
import { heirOf, keyed, keyOf, noteImported, wasImported } from "./ledger.js";
import type { Board, Lib } from "./read/lib.js";
import type { Report } from "./report.js";
import { plain } from "./text.js";
import { giveThings, prototypeOf, roomAt } from "./things.js";

function characterWith(world: World, { names }: Lib, id: number): Entity | undefined {
  const name = names.get(id);
  return name === undefined ? undefined : heirOf(world, keyOf(name, id));
}

const nameOf = ({ names }: Lib, id: number): string =>
  names.has(id) ? capitalise(plain(names.get(id) as string)) : `player ${id}`;

export function deliverMail(world: World, lib: Lib, report: Report): void {
  for (const [key, { to, from, at, text }] of keyed("letter", lib.letters)) {
    if (wasImported(world, key)) continue;
    const owner = characterWith(world, lib, to);
    if (!owner) {
      report.about("Mail")(`a letter to ${nameOf(lib, to)}, who is not here`);
      continue;
    }
    const sender = characterWith(world, lib, from)?.name ?? nameOf(lib, from);
    setLetters(owner, [...lettersOf(owner), { from: sender, words: plain(text), at: at * 1000 }]);
    noteImported(world, key);
    report.count("letter");
  }
}

/** Which object shows each file is written only in the server's code. These are the stock ones. */
const BOARDS = new Map(
  Object.entries({
    mortal: 3099,
    immortal: 3098,
    immort: 3098,
    mort: 3099,
    freeze: 3097,
    social: 3096,
    builder: 1226,
    staff: 1227,
    advertising: 1228,
  }),
);

const HEADING = /^\w{3} (\w{3}) +(\d+)(?: [\d:]{8})?(?: (\d{4}))? +\((.+?)\) *:: ?(.*)$/s;

/** Older servers leave out the year, which is then the last that will fit before the file was written. */
function postingIn(heading: string, { written }: Board): { at: number; author: string; subject: string } {
  const [, month, day, year, author = "someone", subject = heading] = HEADING.exec(heading) ?? [];
  const latest = new Date(written).getUTCFullYear();
  const times = (year ? [year] : [latest, latest - 1]).map((each) =>
    Date.parse(`${day} ${month} ${each} UTC`),
  );
  const at = times.find((time) => (year ? time >= 0 : time <= written)) ?? Math.floor(written);
  return { at, author: plain(author), subject: plain(subject).trim() || "(no subject)" };
}

export function fillBoards(world: World, lib: Lib, report: Report, named: ReadonlyMap<string, number>): void {
  const ids = new Map(Array.from(lib.names, ([id, name]) => [fold(name), id]));
  for (const board of lib.boards.filter(({ postings }) => postings.length)) {
    const name = board.file.slice(board.file.indexOf("board.") + "board.".length);
    const vnum = named.get(name) ?? BOARDS.get(name);
    const blueprint = vnum === undefined ? undefined : prototypeOf(world, vnum);
    const fresh = keyed(`notice ${name}`, board.postings).filter(([key]) => !wasImported(world, key));
    if (!blueprint || !notices.of(blueprint)) {
      const cure = blueprint
        ? `give ${blueprint.path} the key "notices: true"`
        : `name its object, as in --board ${name}=VNUM`;
      if (fresh.length)
        report.about(board.file)(`${tally(fresh.length, "notice")}, with no board to go on: ${cure}`);
      continue;
    }
    for (const [key, { heading, body }] of fresh) {
      const { at, author, subject } = postingIn(heading, board);
      const poster = characterWith(world, lib, ids.get(fold(author)) ?? 0);
      const notice = {
        subject,
        words: plain(body),
        from: poster?.name ?? author,
        quota: poster?.id ?? 0,
        at,
      };
      pin({ world, blueprint }, notice);
      noteImported(world, key);
      report.count("notice");
    }
  }
}

export function buildHouses(world: World, lib: Lib, report: Report): void {
  for (const { vnum, owner: id, guests, things } of lib.houses) {
    const key = `house ${vnum}`;
    const lose = report.about(`House ${vnum}`);
    const room = roomAt(world, vnum);
    const owner = characterWith(world, lib, id);
    if (wasImported(world, `${key} things`)) continue;
    if (!room || !owner) {
      lose(
        `all of it, as ${room ? `its owner, ${nameOf(lib, id)}, is not here` : "this world has no such room"}`,
      );
      continue;
    }
    if (!wasImported(world, key)) {
      const invited = guests.flatMap((guest) => characterWith(world, lib, guest)?.id ?? []);
      for (const guest of guests)
        if (!characterWith(world, lib, guest)) lose(`its guest ${nameOf(lib, guest)}, who is not here`);
      setHouse(room, { owner: owner.id, guests: invited });
      noteImported(world, key);
      report.count("house");
    }
    if (!things) {
      lose("its things, until their file is mended");
      continue;
    }
    // The file also lists what resets put in the room, which is there already.
    const placed = room.descendants().filter((thing) => isAtHome(thing) && !thing.env?.isLiving);
    const own = things.filter((saved) => {
      const index = placed.findIndex(({ blueprint }) => blueprint === prototypeOf(world, saved.vnum));
      return index < 0 || !placed.splice(index, 1);
    });
    report.count("thing", giveThings(room, own, lose));
    noteImported(world, `${key} things`);
  }
}
