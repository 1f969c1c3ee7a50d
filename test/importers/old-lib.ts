// A small lib folder in tbaMUD's formats. The hashes are the C library's crypt of "abc", "thunderbolt99" and "sneaky1",
// the last cut to ten characters as CircleMUD keeps it.

const object = (vnum, name, type, wear, values, rest = "") =>
  `#${vnum}\n${name}~\na ${name}~\nA ${name} lies here.~\n~\n${type} 0 0 0 0 ${wear} 0 0 0 0 0 0 0\n${values}\n1 40 0 0 0\n${rest}`;
const room = (vnum, title, exit) =>
  `#${vnum}\n${title}~\nBare.\n~\n30 0 0 0 0 0\nD${exit[0]}\n~\n~\n0 -1 ${exit[1]}\nS\n`;

export const WORLD = {
  "world/zon/30.zon":
    "#30\nTest~\nHarbour~\n3000 3099 30 2 0 0 0 0 -1 -1\nO 0 3099 1 3001\nO 0 3008 9 3002\nS\n$\n",
  "world/wld/30.wld": `${room(3001, "The Quay", [0, 3002])}${room(3002, "The Loft", [2, 3001])}$~\n`,
  "world/mob/30.mob":
    "#3000\nclerk~\nthe clerk~\nA clerk waits.\n~\nInky.\n~\nbd 0 0 0 0 0 0 0 0 E\n1 20 9 1d1+9 1d1+0\n0 0\n8 8 1\nE\n$\n",
  "world/qst/30.qst":
    "#3000\nTo the loft~\nClimb.~\nGo up.\n~\nDone.\n~\nPity.\n~\n1 3000 0 3002 -1 -1 -1\n5 0 0 34 -1 -1 1\n0 0 65535\nS\n$~\n",
  "world/obj/30.obj": `${[
    object(3001, "cutlass", 5, "an", "0 2 4 3"),
    object(3002, "sack", 15, "a", "50 1 -1 0"),
    object(3003, "biscuit", 19, "a", "4 0 0 0"),
    object(3004, "candle", 1, "ao", "0 0 20 0"),
    object(3005, "flask", 17, "a", "8 8 0 0"),
    object(3006, "wand", 3, "ao", "10 5 5 32"),
    object(3007, "ring", 11, "ab", "0 0 0 0", "A\n2 1\n"),
    object(3008, "stool", 12, "a", "0 0 0 0"),
    object(3099, "board", 12, "0", "0 0 0 0"),
  ].join("")}$~\n`,
};

export const BRENNA = `Name: Brenna
Pass: BribTmMEXxPVY
Titl: the \tRUnbowed\tn
Desc:
Salt in her hair.
* And a scar.
~
Sex : 2
Clas: 3
Levl: 12
Id  : 2
Brth: 1600000000
Plyd: 7200
Last: 1700000000
Alin: 400
Act : g 0 0 0
Aff : 0 0 0 0
Pref: ehnA 0 0 0
Thr5: -2
Wimp: 15
Room: 3001
Lern: 7
Hung: 20
Thir: 11
Hit : 120/165
Mana: 100/100
Move: 90/104
Str : 16/0
Int : 10
Wis : 11
Dex : 14
Con : 13
Cha : 7
Ac  : 100
Gold: 4321
Bank: 90000
Exp : 9
Qstp: 17
Qest:
3000
65535
Skil:
134 63
190 5
0 0
Affs:
39 21 2 1 0 0 0 0
36 4 0 0 256 0 0 0
0 0 0 0 0 0 0 0
Alis: 2
 **
 say $* is mine;say truly
1
 snack
 eat biscuit
0
Vars: 1
favour 0 high indeed
`;

const THINGS = `2 1700000000 0 4321 90000 0\r
#3004
Loc : 1
Vals: 0 0 3 0

#3007
Loc : 3
Aff : 1 1 1

#3001
Loc : 17
Flag: 64 0 0 0
Shrt: the @YTidecutter@n
Name: cutlass tidecutter
Aff : 0 18 2
Aff : 1 19 3

#3005
Vals: 8 2 2 0
Wght: 3

#65535
Name: letter
Shrt: a creased letter
Desc: A letter lies here.
ADes:
Come {red}home.
~
Type: 16
Wear: 1 0 0 0

#3006
Loc : -1
Vals: 10 5 1 32

#3003
Loc : -2

#3002
Loc : -1
Vals: 50 5 -1 0

#3002

#3003
Loc : -1

#4242

$~
`;

export const character = (name, id, level, pass, more = "") =>
  `Name: ${name}\nPass: ${pass}\nLevl: ${level}\nId  : ${id}\nHit : 20/20\nMove: 80/80\nStr : 11/0\nCha : 9\nAc  : 100\n${more}`;

/** Little-endian numbers at their offsets, as a C struct of this size holds them. */
function struct(size, fields) {
  const bytes = Buffer.alloc(size);
  for (const [at, value] of Object.entries(fields)) bytes.writeInt32LE(value, Number(at));
  return bytes;
}

function board(bits, postings) {
  const records = postings.flatMap((texts) => {
    const [heading, body] = texts.map((text) => Buffer.from(text && `${text}\0`));
    const lengths =
      bits === 64
        ? { 8: 77, 16: 34, 20: heading.length, 24: body.length }
        : { 4: 77, 8: 34, 12: heading.length, 16: body.length };
    return [struct(bits === 64 ? 32 : 20, lengths), heading, body];
  });
  return Buffer.concat([struct(4, { 0: postings.length }), ...records]);
}

export const playersIn = (bits = 64) => ({
  "plrfiles/index": "1 zeus 34 0 0\n2 brenna 12 0 0\n3 tik 1 0 0\n~\n",
  "plrfiles/A-E/brenna.plr": BRENNA,
  "plrfiles/U-Z/zeus.plr": character("Zeus", 1, 34, "ZekopnNSP4APY"),
  "plrfiles/P-T/tik.plr": character("Tik", 3, 1, "Tik9RWEkmg", "Act : i 0 0 0\n"),
  "plrobjs/A-E/brenna.objs": THINGS,
  "plrvars/P-T/tik.mem": "debt 0 12\n",
  "etc/plrmail": "### 2 1 1700000000\nMind the ~ tide.\r\nZ.\r\n~\n### 9 1 1700000000\nToo late.\r\n~\n",
  "etc/board.mortal": board(bits, [
    ["Tue Nov 14 2023 (Zeus)       :: Regatta", "At \tRnoon\tn.\r\nBring oars.\r\n"],
    ["Tue Nov 14 (Gone)       :: Wordless", ""],
  ]),
  "etc/hcontrol":
    bits === 64
      ? struct(192, { 0: 3002, 8: 5, 24: 2, 32: 1, 40: 1 })
      : struct(100, { 0: 3002, 8: 5, 16: 2, 20: 1, 24: 1 }),
  "house/3002.house": "#3008\n\n#3008\n\n#3003\n",
});
