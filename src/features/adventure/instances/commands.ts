import {
  areaOf,
  defineCommand,
  fold,
  link,
  type Markup,
  type Outcome,
  optional,
  phrase,
  spellDuration,
  type Turn,
  travel,
  wholeNumber,
} from "../../../sdk.js";
import { hasInstances, settingsOf } from "./components.js";
import { CLOSING, endCopy } from "./lifetime.js";
import { refuse, says } from "./messages.js";
import { allCopies, IN_WORLD, ownerOf, playersIn, recordOf, roomsOf } from "./state.js";

const MAX_LISTED = 50;
const FOR_STAFF = { group: "Staff", role: "builder", yields: true, isOffered: hasInstances } as const;

function lineFor({ world, now }: Turn, copy: number): Markup {
  const rooms = roomsOf(world, copy);
  const due = world.records.get(CLOSING.table, String(copy))?.due;
  return says.line({
    number: link(String(copy), `copies visit ${copy}`),
    title: rooms[0] ? settingsOf(rooms[0]).title : "",
    owner: ownerOf(world, copy)?.name,
    count: rooms.length,
    players: playersIn(world, copy).map(({ name }) => name),
    left: due !== undefined && spellDuration(Math.max(1, Math.ceil((due - now) / 1000))),
  });
}

function list(turn: Turn, name: string | undefined): void {
  const { world } = turn;
  const all = allCopies(world);
  const isNamed = (copy: number): boolean => {
    const area = areaOf(roomsOf(world, copy)[0]?.path ?? "");
    return [fold(ownerOf(world, copy)?.name ?? ""), area, area.slice(1)].includes(fold(name ?? ""));
  };
  const wanted = name === undefined ? all : all.filter(isNamed);
  const lines = wanted.slice(0, MAX_LISTED).map((copy) => lineFor(turn, copy));
  if (wanted.length > MAX_LISTED) lines.push(says.more({ count: wanted.length - MAX_LISTED }));
  turn.tell(
    [
      ...(lines.length ? lines : [says.none()]),
      says.total({ count: all.length, limit: IN_WORLD.of(world) }),
    ].join("\n"),
  );
}

function end(turn: Turn, number: number): Outcome {
  const players = playersIn(turn.world, number).map(({ name }) => name);
  if (!recordOf(turn.world, number)) return refuse.noSuchCopy({ number });
  if (players.length) return refuse.copyInUse({ players, number });
  endCopy(turn, number);
  return turn.tell(says.ended({ number }));
}

export const copiesVerb = defineCommand({
  verb: "copies",
  summary: "List the copies of areas that players have, or visit or end one.",
  help: 'Try "copies", "copies ada", "copies /crypt", "copies visit 412" or "copies end 412". Players get back what they left in a copy that ends. "goto" with the path of a room takes you to the original, unless you are in a copy of it.',
  ...FOR_STAFF,
  args: { name: optional(phrase()), number: optional(wholeNumber()), doomed: optional(wholeNumber()) },
  natural: ["copies visit {number}", "copies end {doomed}", "copies {name}", "copies"],
  perform(turn, { name, number, doomed }) {
    const { world } = turn;
    if (doomed !== undefined) return end(turn, doomed);
    if (number === undefined) return list(turn, name);
    const room =
      recordOf(world, number) && (playersIn(world, number)[0]?.outermost ?? roomsOf(world, number)[0]);
    return room ? travel(turn, room) : refuse.noSuchCopy({ number });
  },
});
