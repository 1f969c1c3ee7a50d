import { range } from "../board.js";
import type { Seat } from "../referee.js";
import type { Chance } from "../table/chance.js";
import {
  defineTableGame,
  mention,
  type SeatView,
  type TableEffect,
  type TableMove,
  type TableState,
  type ZoneItem,
} from "../table/game.js";
import { says } from "./liars-dice-messages.js";

interface Bid {
  readonly count: number;
  readonly face: number;
}

interface Open {
  /** How many dice each seat has left. */
  readonly dice: readonly number[];
  readonly turn: Seat;
  readonly bid?: Bid & { readonly by: Seat };
  /** The seats that have lost their last die, first out first. */
  readonly out: readonly Seat[];
}

type Cup = readonly number[];
type View = SeatView<Open, Cup>;

const DICE_EACH = 5;
const WILD = 1;
const FACES = [2, 3, 4, 5, 6];
const NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const PLURALS = ["ones", "twos", "threes", "fours", "fives", "sixes"];
const CALL: TableMove = { kind: "call", args: ["liar"] };

const total = ({ dice }: Open): number => dice.reduce((sum, count) => sum + count);
const rolled = (count: number, chance: Chance): number[] =>
  range(count)
    .map(() => chance.roll())
    .sort();
const showing = (cup: Cup, face: number): number =>
  cup.filter((pips) => pips === face || pips === WILD).length;
const faceName = (face: number, count: number): string => says.face({ face, count });
const spelt = ({ count, face }: Bid): string => says.bid({ count, face: faceName(face, count) });
const bidMove = ({ count, face }: Bid): TableMove => ({ kind: "bid", args: [count, face] });
const bidOf = ([count, face]: readonly (string | number)[] = []): Bid => ({
  count: Number(count),
  face: Number(face),
});
const die = (pips: number, n: number): ZoneItem => ({
  key: `die:${n + 1}`,
  name: NUMBERS[pips - 1] as string,
  value: pips,
});

/** The lowest bid on a face that beats the standing one. */
const raise = ({ bid }: Open, face: number): Bid => ({
  face,
  count: bid ? bid.count + Number(face <= bid.face) : 1,
});

/** The seat itself if it is still in, or else the next that is. */
function firstIn(dice: readonly number[], from: Seat): Seat {
  let seat = from % dice.length;
  while (!dice[seat]) seat = (seat + 1) % dice.length;
  return seat;
}

function bids({ open }: View): Bid[] {
  const all = range(total(open)).flatMap((n) => FACES.map((face) => ({ count: n + 1, face })));
  return all.filter(({ count, face }) => count >= raise(open, face).count);
}

function call(
  { open, secrets }: Required<TableState<Open, Cup, undefined>>,
  caller: Seat,
  chance: Chance,
): TableEffect<Open, Cup, undefined> {
  const bid = open.bid as NonNullable<Open["bid"]>;
  const found = showing(secrets.flat(), bid.face);
  const loser = found >= bid.count ? caller : bid.by;
  const left = (open.dice[loser] as number) - 1;
  const dice = open.dice.with(loser, left);
  const out = left ? open.out : [...open.out, loser];
  const cups = secrets.flatMap((cup, seat) =>
    cup.length ? says.cup({ player: mention(seat), dice: cup.join(" ") }) : [],
  );
  const isOver = out.length === dice.length - 1;
  const next = dice.map((count) => (isOver ? [] : rolled(count, chance)));
  return {
    open: { dice, out, turn: firstIn(dice, loser) },
    secrets: next,
    reports: [
      says.lifted({ cups: cups.join("; ") }),
      says.counted({
        found: spelt({ count: found, face: bid.face }),
        count: bid.count,
        player: mention(loser),
        left,
      }),
    ],
    told: next.map((cup) => (cup.length ? says.rolled({ dice: cup.join(" ") }) : undefined)),
  };
}

/** How many more of the face the seat expects than were bid. A hidden die shows it, or is wild, one time in three. */
const margin = ({ open, secret }: View, { count, face }: Bid): number =>
  showing(secret, face) + (total(open) - secret.length) / 3 - count;

function advise(view: View, chance: Chance): TableMove {
  const { bid } = view.open;
  const raises = FACES.map((face) => raise(view.open, face)).filter(({ count }) => count <= total(view.open));
  const margins = raises.map((each) => margin(view, each) + chance.below(3) / 4);
  const widest = Math.max(...margins);
  const safest = raises[margins.indexOf(widest)];
  return !safest || (bid && widest < -margin(view, bid) - 0.5) ? CALL : bidMove(safest);
}

export const liarsDice = defineTableGame<Open, Cup>({
  type: "liars-dice",
  get title() {
    return says.title();
  },
  help: [
    "Two to six players each roll five dice under a cup. In turn, they bid on how many dice on the whole table show a face: `bid 3 fours`. Ones are wild, and cannot be bid.",
    "Each bid must be of more dice, or of as many with a higher face.",
    "Anyone but the bidder may doubt a bid by typing `liar`, in turn or out of it. The cups are lifted. If the bid was good the caller loses a die, and otherwise the bidder does. Everyone rolls again, and the loser bids first.",
    "The last player with a die wins.",
  ].join("\n"),
  seats: { least: 2, most: 6, usual: 4 },
  verbs: ["bid", "call"],
  start: (seats, chance) => ({
    open: { dice: range(seats).map(() => DICE_EACH), turn: chance.below(seats), out: [] },
    secrets: range(seats).map(() => rolled(DICE_EACH, chance)),
  }),
  rounds: {
    bidding: {
      acting: ({ turn }) => [turn],
      moves: (view) => [...(view.open.bid ? [CALL] : []), ...bids(view).map(bidMove)],
      interruptions: ({ open: { bid, dice }, seat }) => (bid && bid.by !== seat && dice[seat] ? [CALL] : []),
      apply(state, { kind, args }, seat, chance) {
        if (kind === "call") return call(state, seat, chance);
        const { dice, out } = state.open;
        const { count, face } = bidOf(args);
        return { open: { dice, out, turn: firstIn(dice, seat + 1), bid: { count, face, by: seat } } };
      },
      explain({ open }, { kind, args }) {
        if (kind === "call") return open.bid ? says.howToDoubt() : says.noBid();
        const { count, face } = bidOf(args);
        if (args.length !== 2 || !Number.isInteger(count) || !Number.isInteger(face))
          return kind && says.howToBid();
        if (face === WILD) return says.wild();
        if (!FACES.includes(face)) return says.badFace();
        if (count < 1) return says.tooFew();
        if (count > total(open)) return says.tooMany({ count: total(open) });
        return open.bid && says.tooLow({ bid: spelt(open.bid) });
      },
      advise,
      shortlist: (view) => [
        ...(view.open.bid ? [CALL] : []),
        ...FACES.map((face) => raise(view.open, face))
          .map((bid) => ({ ...bid, count: bid.count + Math.max(0, Math.floor(margin(view, bid) - 1)) }))
          .filter(({ count }) => count <= total(view.open))
          .map(bidMove),
      ],
    },
  },
  judge({ dice, out }) {
    if (out.length < dice.length - 1) return undefined;
    const left = Math.max(...dice);
    const ranks = dice.map((count, seat) => (count ? 1 : dice.length - out.indexOf(seat)));
    return { ranks, how: says.won({ count: left }) };
  },
  isOut: ({ dice }, seat) => !dice[seat],
  zones: ({ open: { dice, bid }, seat: own, secret = [] }) => [
    {
      key: "bid",
      kind: "counters",
      minor: true,
      items: bid
        ? [{ key: "count", name: faceName(bid.face, 2), value: bid.count, note: mention(bid.by) }]
        : [],
    },
    ...dice.map((count, seat) => {
      const items = seat === own ? secret.map(die) : [];
      return { key: "dice", kind: "dice", seat, items, hidden: count - items.length } as const;
    }),
  ],
  status: ({ open }) =>
    says.status({
      bid: open.bid && spelt(open.bid),
      player: open.bid && mention(open.bid.by),
      count: total(open),
    }),
  read: (words) =>
    words
      .replace(/^(?:call|liar!?|challenge|doubt)$/, "call liar")
      .replace(/(\d) ?x ?(\d)/, "$1 $2")
      .replace(/(\d)'?s\b/, "$1")
      .replace(/[a-z]+/g, (word) => String(NUMBERS.indexOf(word) + 1 || PLURALS.indexOf(word) + 1 || word)),
  spell: ({ kind, args }) => (kind === "bid" ? spelt(bidOf(args)) : says.call()),
  guess: ({ open, seat: own, secret }, chance) => ({
    open,
    secrets: open.dice.map((count, seat) => {
      if (seat === own) return secret;
      const cup = rolled(count, chance);
      if (open.bid?.by !== seat) return cup;
      // A bidder tends to hold what they bid.
      const other = rolled(count, chance);
      return showing(other, open.bid.face) > showing(cup, open.bid.face) ? other : cup;
    }),
  }),
  evaluate: ({ dice }, seat) => dice[seat] as number,
});
