import { expect, test } from "vitest";
import { checkAreas } from "../../../../src/host/read-areas.js";
import { folderOf } from "../../../support/world.js";
import { playIn } from "./support.js";

test.each([
  [
    "operators split at the first loosest",
    "eval a 10 - 3 - 2\neval b 2 + 3 * 4\neval c 3 * -2\n%send% %actor% %a% %b% %c%",
    "9 14 -2",
  ],
  [
    "numbers are whole and 32 bits wide",
    "eval a -7 / 2\neval b 2147483647 + 1\neval c 1 / 0\n%send% %actor% %a% %b% %c%",
    "-3 -2147483648 0",
  ],
  [
    "texts compare without case",
    "eval a Fig == fIG\neval b a != c\neval c a >= b\neval d aaab /= aab\n%send% %actor% %a% %b% %c% %d%",
    "1 -2 1 0",
  ],
  [
    "a value that starts with 0 is false",
    "if 07\n%send% %actor% a\nelseif x\n%send% %actor% b\nelse\n%send% %actor% c\nend",
    "b",
  ],
  [
    "a loop in a switch",
    "switch b\ncase a\nhalt\ncase b\nwhile %i% != 3\neval i %i% + 1\ndone\ndefault\n%send% %actor% %i%\nbreak\ncase c\n%send% %actor% no\ndone",
    "3",
  ],
  [
    "fields of text",
    "set t ab cd ef\n%send% %actor% %t.cdr.car% %t.toupper% %t.strlen% %t.charat(2)% 5%%",
    "cd Ab cd ef 8 b 5%",
  ],
  ["a field gets the arguments before it", "set t ab\n%send% %actor% %t.contains(a)% %t.contains(a)%", "1 0"],
  ["extract and dg_letter", "extract w 2 one two\ndg_letter l 3 %w%\n%send% %actor% %w% %l%", "two o"],
  [
    "contexts keep globals apart",
    "context 5\nset v five\nglobal v\ncontext 6\nset v six\nglobal v\ncontext 5\n%send% %actor% %v%",
    "five",
  ],
  ["the world has variables", "set v all\nremote v %global%\n%send% %actor% %global.v%", "all"],
  [
    "people are listed newest first",
    "set p %self.people%\n%send% %actor% %p.name%, %p.next_in_room.name% %p.next_in_room.hisher%",
    "Ada, a porter his",
  ],
  [
    "objects are listed oldest first",
    "set o %self.contents%\n%send% %actor% %o.name% %o.next_in_list.shortdesc% %findobj.1(3)%",
    "pebble a cap 1",
  ],
  [
    "names in a message",
    "%send% %actor% ~%actor.name% and ~porter see |porter hat",
    "you and a porter see a porter's hat",
  ],
  ["commands may be cut short", "set c exa\n%send% %actor% %c.mudcommand%", "examine"],
])("%s", async (_, script, wanted) => {
  const { ada, warnings } = await playIn([{ script }]);
  expect(await ada.send("zap")).toBe(wanted);
  expect(warnings).toEqual([]);
});

const FAULTY = `start: 1
rooms:
  1: { title: A Room, attach: [7, 8] }
triggers:
  7:
    name: slips
    for: room
    when: [enter]
    script: |
      * A comment

      if %actor.is_pc%
        %ecko% Hello.
        nop %actor.oset(apply str 1)%
      done
`;

test("check gives the file and line of each fault", async () => {
  const { problems } = await checkAreas(folderOf({ "a.yaml": FAULTY }), false);
  expect(
    problems.map(({ file, line, severity, message }) => `${file}:${line} ${severity} ${message}`),
  ).toEqual([
    'a.yaml:3 warning There is no trigger "8".',
    'a.yaml:12 error Trigger 7 (slips), line 3: This "if" has no "end".',
    'a.yaml:13 warning Trigger 7 (slips), line 4: There is no command "%ecko%". Did you mean "%echo%"?',
    'a.yaml:14 warning Trigger 7 (slips), line 5: The field "oset" is not supported.',
    'a.yaml:15 error Trigger 7 (slips), line 6: This "done" has no "while" or "switch".',
  ]);
});

const SEEDS = [
  "set n 3\nwhile %n% > 0 && (%n% != 7)\nif %actor.has_item(1)%\n%echo% ~%actor% has it\nelse\n%load% obj 1 %actor%\nend\neval n %n% - 1\ndone",
  "switch %random.3%\ncase 1\n%door% 1 east flags ab\nbreak\ndefault\n%at% 2 %load% mob 5\nwait 1\ndone\n%force% %actor% drop all\nreturn 0",
  "set t %self.people.name%\nglobal t\nremote t %actor.id%\n%teleport% porter 2\n%purge% %self.contents%\n%damage% %actor% 3\nattach 1 %self.id%",
];
const SCRAPS = [
  "%",
  "%%",
  "(",
  ")",
  '"',
  ".",
  "\n",
  " ",
  "}",
  "!",
  "-",
  "end\n",
  "done\n",
  "if 1\n",
  "while 1\n",
  "else\n",
  "%self%",
  "%actor%",
  "constructor",
  "9999999999",
];

test("mutated scripts are checked and run without an engine error", async () => {
  let state = 16;
  const below = (count) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  const triggers = Array.from({ length: 400 }, (_, index) => {
    let script = SEEDS[index % SEEDS.length];
    for (let count = 1 + below(5); count > 0; count--) {
      const at = below(script.length);
      script =
        script.slice(0, at) + (below(3) ? SCRAPS[below(SCRAPS.length)] : "") + script.slice(at + below(6));
    }
    return {
      on: ["1", "porter-1", "cap-2"][below(3)],
      number: 7,
      argument: `z${index}z`,
      script: `%send% %actor% ran\n${script}`,
    };
  });
  let ran = 0;
  for (let first = 0; first < triggers.length; first += 40) {
    const { ada, wait, areas, warnings } = await playIn(triggers.slice(first, first + 40));
    for (const { message } of (await checkAreas(areas, false)).problems)
      expect(message).toMatch(/^Trigger \d+, line \d+: |never|no one|nothing/i);
    for (let index = first; index < first + 40; index++)
      if ((await ada.send(`z${index}z`)).startsWith("ran")) ran++;
    await wait(2000);
    for (const warning of warnings) expect(warning).toMatch(/^Trigger \d+, line \d+, on /);
  }
  expect(ran).toBeGreaterThan(100);
});
