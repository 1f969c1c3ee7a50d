import {
  areaAround,
  authored,
  capitalise,
  clean,
  copyAround,
  defineEvent,
  destinationOf,
  type Entity,
  type Markup,
  plain,
} from "../../../../sdk.js";
import { isAsleep } from "../../../adventure/vitals/index.js";
import { fireActTriggers } from "../act-triggers.js";
import { charge } from "../budget.js";
import { vnumOf } from "../catalogue.js";
import { TBA_COLOUR_CODES } from "../colours.js";
import { genderOf } from "../fields/character.js";
import { characterOrWarn, findRoom, named, notFound, objectsIn, peopleIn } from "../finding.js";
import { notices } from "../firing.js";
import { firstWord, toNumber, unseal } from "../language/words.js";
import type { Run } from "../run.js";

/** What a script has someone read. It reaches those who cannot see, and who are elsewhere. */
const echoed = defineEvent<{ readers: readonly Entity[]; text: (reader: Entity) => string }>({
  type: "echo",
  sense: "remote",
  audience: ({ readers }) => readers,
  render: ({ text }, { who }) => withColours(text(who)),
});

/** A script's `@r` starts a colour and `@n` ends it. A player's words are still sealed here, so theirs do not. */
function withColours(text: string): Markup {
  const tagged = clean(text)
    .replaceAll("{", "{{")
    .replace(/@([a-z@])/gi, (_, code: string) => {
      const colour = TBA_COLOUR_CODES.get(code.toLowerCase());
      return code === "@" ? "@" : colour ? `{${colour}}` : "";
    });
  return unseal(authored(tagged));
}

export const withoutColours = (text: string): string => plain(withColours(text));

/** `~ada` is her name, `|ada` her name's, `^ada` her, `&ada` she, `*ada` her, and a backtick names an object. */
const REFERENCE = /\\(.)|([~|^&*`])\s*(\}\d+|[a-z\d#-]*)/gi;

function reference(sign: string, subject: Entity | undefined, reader: Entity): string {
  if (sign === "`") return subject?.name ?? "something";
  if (subject === reader) return "|^".includes(sign) ? "your" : "you";
  const known = subject && notices(reader, subject) ? subject : undefined;
  if ("~|".includes(sign)) return `${known?.name ?? "someone"}${sign === "|" ? "'s" : ""}`;
  const [, they, them, their] = known ? genderOf(known) : ["", "it", "it", "its"];
  return sign === "&" ? they : sign === "*" ? them : their;
}

function write(run: Run, readers: Iterable<Entity>, text: string, room?: Entity): void {
  const reached = [...readers].filter((who) => who.isPlayer && run.reaches(who));
  if (!text || !reached.length) return;
  const forReader = (reader: Entity): string =>
    text.replace(REFERENCE, (_, escaped: string | undefined, sign: string, name: string) => {
      if (escaped !== undefined || !room) return escaped ?? "";
      return reference(sign, named(name, sign === "`" ? objectsIn(room) : peopleIn(room)), reader);
    });
  charge(run, reached.length * (20 + (text.length >> 2)));
  run.ctx.emit(echoed, { readers: reached, text: room ? forReader : () => text });
}

const awake = (people: Iterable<Entity>): Entity[] => [...people].filter((who) => !isAsleep(who));

/** Only a room's own echoes set off act triggers. */
function echoIn(run: Run, room: Entity, text: string): void {
  if (!run.self.isRoom) write(run, room.occupants, text, room);
  else if (run.reaches(room)) {
    write(run, awake(room.occupants), capitalise(text.replaceAll("$$", "$")));
    fireActTriggers(run.ctx, peopleIn(room).slice(1), () => text, { actor: peopleIn(room)[0] });
  }
}

export function echo(run: Run, text: string): void {
  echoIn(run, run.here, text);
}

export function send(run: Run, text: string): void {
  const [name, message] = firstWord(text);
  const reader = characterOrWarn(run, name);
  if (reader) write(run, [reader], message, reader.outermost);
}

export function echoAround(run: Run, text: string): void {
  const [name, message] = firstWord(text);
  const subject = characterOrWarn(run, name);
  if (subject)
    write(
      run,
      peopleIn(subject.outermost).filter((who) => who !== subject),
      message,
      subject.outermost,
    );
}

export function asound(run: Run, text: string): void {
  const { here } = run;
  for (const exit of here.exits ?? []) {
    const room = destinationOf(here, exit);
    if (room && room !== here) echoIn(run, room, text);
  }
}

export function zoneEcho(run: Run, text: string): void {
  const [name, message] = firstWord(text);
  const room =
    findRoom(run, name) ?? findRoom(run, String(toNumber(name) + 1)) ?? notFound(run, "room", name);
  if (room)
    write(
      run,
      awake(run.world.users()).filter(
        (who) => areaAround(who) === areaAround(room) && copyAround(who) === copyAround(room),
      ),
      message,
    );
}

export function rangeEcho(run: Run, text: string): void {
  const [first, rest] = firstWord(text);
  const [last, message] = firstWord(rest);
  const isInRange = (vnum: number): boolean => vnum >= toNumber(first) && vnum <= toNumber(last);
  write(
    run,
    run.world.users().filter((who) => isInRange(vnumOf(who.outermost.blueprint))),
    message,
  );
}
