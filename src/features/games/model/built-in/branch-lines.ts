import { capitalise, listed } from "../../../../sdk.js";
import { range } from "../board.js";
import type { Seat } from "../referee.js";
import type { Chance } from "../table/chance.js";
import {
  counter,
  defineTableGame,
  mention,
  rankByScore,
  type SeatView,
  type TableEffect,
  type TableMove,
  type TypedMove,
  type Zone,
} from "../table/game.js";
import { says } from "./branch-lines-messages.js";

const COLOURS = ["red", "blue", "green", "yellow"] as const;
type Colour = (typeof COLOURS)[number];

interface Railway {
  readonly price: number;
  readonly treasury: number;
  readonly trains: number;
  readonly towns: readonly string[];
  /** By seat. The bank has the rest. */
  readonly shares: readonly number[];
  readonly president?: Seat;
}

interface Open {
  readonly year: number;
  readonly round: "stock" | "trade" | "operating" | "debt";
  readonly cash: readonly number[];
  readonly railways: Readonly<Record<Colour, Railway>>;
  /** The order of play in this stock round. */
  readonly order: readonly Seat[];
  readonly turn: Seat;
  readonly passes: number;
  /** In this stock round: who has sold what, as "seat colour", and who has made an offer. */
  readonly sold: readonly string[];
  readonly offered: readonly Seat[];
  readonly trade?: { readonly colour: Colour; readonly to: Seat; readonly price: number };
  /** The railways that have yet to finish operating, and how many towns the first has just built to. */
  readonly queue: readonly Colour[];
  readonly built: number;
  /** What this year's die adds to each train's fares. */
  readonly traffic: number;
}

type View = SeatView<Open, undefined>;
type Effect = TableEffect<Open, undefined, undefined>;

const YEARS = 4;
const SHARES = 5;
const BANK = 600;
const PAR = 30;
const STEP = 5;
const HAGGLE = 10;
const TRAIN = 50;
const MAX_TRAINS = 3;
const TOWNS_A_TRAIN = 2;
const BUILDS_A_TURN = 2;
const RAILWAYS_A_TOWN = 2;
/** A line to a town costs what the town pays each year. */
const TOWNS: Readonly<Record<string, number>> = {
  ashby: 40,
  brill: 35,
  corfe: 30,
  deal: 25,
  ely: 25,
  frome: 20,
  goole: 15,
  hythe: 10,
};

const fareOf = (town: string): number => TOWNS[town] ?? 0;
const cashOf = (open: Open, seat: Seat): number => open.cash[seat] as number;
const held = (open: Open, colour: Colour, seat: Seat): number => open.railways[colour].shares[seat] as number;
const unsold = ({ shares }: Railway): number => shares.reduce((left, count) => left - count, SHARES);
const operator = ({ queue }: Open): Colour => queue[0] as Colour;
const linesTo = (open: Open, town: string): Colour[] =>
  COLOURS.filter((colour) => open.railways[colour].towns.includes(town));
const isColour = (word: string | undefined): word is Colour => COLOURS.includes(word as Colour);
const move = (kind: string, ...args: (string | number)[]): TableMove => ({ kind, args });

const worthOf = (open: Open, seat: Seat): number =>
  COLOURS.reduce(
    (sum, colour) => sum + held(open, colour, seat) * open.railways[colour].price,
    cashOf(open, seat),
  );

/** Each train serves two towns, the best first. */
function fares({ towns, trains }: Railway, traffic: number): number {
  const served = towns
    .map(fareOf)
    .sort((a, b) => b - a)
    .slice(0, trains * TOWNS_A_TRAIN);
  return served.reduce((sum, fare) => sum + fare, Math.ceil(served.length / TOWNS_A_TRAIN) * traffic);
}

const paid = (open: Open, seat: Seat, amount: number): Open => ({
  ...open,
  cash: open.cash.with(seat, cashOf(open, seat) + amount),
});

const amended = (open: Open, colour: Colour, change: Partial<Railway>): Open => ({
  ...open,
  railways: { ...open.railways, [colour]: { ...open.railways[colour], ...change } },
});

/** Changes holdings. The president stays in office until someone has more. */
function transferred(open: Open, colour: Colour, from?: Seat, to?: Seat): Open {
  const { shares: before, president: sitting } = open.railways[colour];
  const shares = before.map((count, seat) => count + Number(seat === to) - Number(seat === from));
  const most = Math.max(...shares);
  const president = sitting !== undefined && shares[sitting] === most ? sitting : shares.indexOf(most);
  return amended(open, colour, { shares, president: most ? president : undefined });
}

function newPresident(before: Open, after: Open, colour: Colour): string[] {
  const { president } = after.railways[colour];
  if (president === undefined || president === before.railways[colour].president) return [];
  return [says.newPresident({ player: mention(president), railway: capitalise(colour) })];
}

function sale(open: Open, colour: Colour, seat: Seat): Required<Pick<Effect, "open" | "note" | "reports">> {
  const { price } = open.railways[colour];
  const after = amended(transferred(paid(open, seat, price), colour, seat), colour, {
    price: Math.max(STEP, price - STEP),
  });
  return { open: after, note: says.forPrice({ price }), reports: newPresident(open, after, colour) };
}

// Stock rounds.

function whyNotBuy(open: Open, seat: Seat, colour: Colour): string | undefined {
  const railway = open.railways[colour];
  if (!unsold(railway)) return says.noShareLeft({ railway: capitalise(colour) });
  if (open.sold.includes(`${seat} ${colour}`)) return says.soldAlready({ railway: capitalise(colour) });
  return railway.price > cashOf(open, seat)
    ? says.shareTooDear({ railway: capitalise(colour), price: railway.price, cash: cashOf(open, seat) })
    : undefined;
}

const whyNotSell = (open: Open, seat: Seat, colour: Colour): string | undefined =>
  held(open, colour, seat) ? undefined : says.noShareHeld({ railway: capitalise(colour) });

function askingPrices({ price }: Railway): number[] {
  return range((2 * HAGGLE) / STEP + 1)
    .map((n) => price - HAGGLE + n * STEP)
    .filter((asked) => asked > 0);
}

function whyNotOffer(open: Open, seat: Seat, colour: Colour, to: Seat, price: number): string | undefined {
  if (open.offered.includes(seat)) return says.offeredAlready();
  if (to === seat || open.cash[to] === undefined) return says.offerToWhom();
  const prices = askingPrices(open.railways[colour]);
  if (!prices.includes(price))
    return says.badPrice({ railway: capitalise(colour), prices: prices.join(", ") });
  return (
    whyNotSell(open, seat, colour) ??
    (price > cashOf(open, to)
      ? says.buyerTooPoor({ player: mention(to), cash: cashOf(open, to) })
      : undefined)
  );
}

function stockMoves({ open, seat }: View): TableMove[] {
  const owned = COLOURS.filter((colour) => held(open, colour, seat));
  const offers = (open.offered.includes(seat) ? [] : owned).flatMap((colour) =>
    open.order.flatMap((to) =>
      askingPrices(open.railways[colour])
        .filter((price) => !whyNotOffer(open, seat, colour, to, price))
        .map((price) => move("offer", colour, to + 1, price)),
    ),
  );
  return [
    ...COLOURS.filter((colour) => !whyNotBuy(open, seat, colour)).map((colour) => move("buy", colour)),
    ...owned.map((colour) => move("sell", colour)),
    move("pass"),
    ...offers,
  ];
}

function explainStock(
  { open, seat }: View,
  { kind, args: [colour, to, price] }: TypedMove,
): string | undefined {
  if (!kind) return undefined;
  if (!["buy", "sell", "offer"].includes(kind) || colour === "train") return says.stockRound();
  if (!isColour(colour)) return says.nameRailway({ railways: COLOURS.join(", ") });
  if (kind !== "offer")
    return (kind === "buy" ? whyNotBuy : whyNotSell)(open, seat, colour) ?? says.oneShare();
  return price ? whyNotOffer(open, seat, colour, Number(to) - 1, Number(price)) : says.howToOffer();
}

const nextInOrder = (open: Open, passes: number): Open => ({
  ...open,
  round: "stock",
  trade: undefined,
  passes,
  turn: open.order[(open.order.indexOf(open.turn) + 1) % open.order.length] as Seat,
});

function dealInStock(open: Open, { kind, args = [] }: TableMove, seat: Seat, chance: Chance): Effect {
  const [colour, to, asked] = args as [Colour, number, number];
  if (kind === "pass")
    return open.passes + 1 < open.order.length
      ? { open: nextInOrder(open, open.passes + 1) }
      : beginOperating(open, chance);
  if (kind === "offer")
    return {
      open: {
        ...open,
        round: "trade",
        offered: [...open.offered, seat],
        trade: { colour, to: to - 1, price: asked },
      },
    };
  if (kind === "sell") {
    const sold = sale(open, colour, seat);
    return { ...sold, open: nextInOrder({ ...sold.open, sold: [...open.sold, `${seat} ${colour}`] }, 0) };
  }
  const { price, treasury } = open.railways[colour];
  const after = amended(transferred(paid(open, seat, -price), colour, undefined, seat), colour, {
    treasury: treasury + price,
  });
  return {
    open: nextInOrder(after, 0),
    note: says.forPrice({ price }),
    reports: newPresident(open, after, colour),
  };
}

function answerTrade(open: Open, { kind }: TableMove): Effect {
  const { colour, to, price } = open.trade as NonNullable<Open["trade"]>;
  if (kind === "decline") return { open: { ...open, round: "stock", trade: undefined } };
  const after = transferred(paid(paid(open, to, -price), open.turn, price), colour, open.turn, to);
  const sold = [...open.sold, `${open.turn} ${colour}`];
  return {
    open: nextInOrder({ ...after, sold }, 0),
    note: says.paying({ price, railway: capitalise(colour) }),
    reports: newPresident(open, after, colour),
  };
}

/** What a share is likely to have brought in by the end, with its last price. */
function promise(open: Open, colour: Colour): number {
  const railway = open.railways[colour];
  const payouts =
    YEARS -
    open.year +
    Number(open.round === "stock" || open.round === "trade" || open.queue.includes(colour));
  const yearly = Math.max(
    fares({ ...railway, trains: Math.max(1, railway.trains) }, 15),
    Math.min(railway.treasury, 70),
  );
  return railway.price + Math.max(0, payouts) * (STEP + (yearly + railway.treasury / 4) / SHARES);
}

// Operating rounds.

function beginOperating(open: Open, chance: Chance): Effect {
  const roll = chance.roll();
  const queue = COLOURS.toSorted((a, b) => open.railways[b].price - open.railways[a].price);
  const traffic = roll * STEP;
  return nextRailway({ ...open, traffic }, queue, [says.operatingBegins({ roll, traffic })]);
}

function nextRailway(open: Open, waiting: readonly Colour[], reports: readonly string[]): Effect {
  const queue = waiting.filter((colour) => open.railways[colour].president !== undefined);
  if (queue[0])
    return {
      open: { ...open, round: "operating", queue, built: 0, turn: open.railways[queue[0]].president as Seat },
      reports,
    };
  const year = open.year + 1;
  const order = open.order.toSorted((a, b) => worthOf(open, a) - worthOf(open, b));
  const next: Open = {
    ...open,
    year,
    round: "stock",
    queue,
    order,
    turn: order[0] as Seat,
    passes: 0,
    sold: [],
    offered: [],
  };
  if (year > YEARS)
    return {
      open: next,
      reports: [
        ...reports,
        says.worths({
          worths: order
            .toReversed()
            .map((seat) => says.worth({ player: mention(seat), worth: worthOf(open, seat) }))
            .join(", "),
        }),
      ],
    };
  const wears = year === YEARS - 1;
  const worn = COLOURS.reduce(
    (all, colour) => amended(all, colour, { trains: Math.max(0, all.railways[colour].trains - 1) }),
    next,
  );
  const begins = says.yearBegins({ year, wears, players: order.map(mention).join(", ") });
  return { open: wears ? worn : next, reports: [...reports, begins] };
}

function whyNotBuild(open: Open, town: string): string | undefined {
  const { towns, treasury } = open.railways[operator(open)];
  if (!Object.hasOwn(TOWNS, town))
    return says.nameTown({ towns: Object.keys(TOWNS).map(capitalise).join(", ") });
  if (open.built === BUILDS_A_TURN) return says.builtEnough();
  if (towns.includes(town))
    return says.builtAlready({ railway: capitalise(operator(open)), town: capitalise(town) });
  if (linesTo(open, town).length === RAILWAYS_A_TOWN) return says.townFull({ town: capitalise(town) });
  return fareOf(town) > treasury
    ? says.lineTooDear({ town: capitalise(town), cost: fareOf(town), treasury })
    : undefined;
}

function whyNoTrain(open: Open): string | undefined {
  const { trains, treasury } = open.railways[operator(open)];
  if (trains === MAX_TRAINS) return says.trainsEnough();
  return treasury < TRAIN ? says.trainTooDear({ cost: TRAIN, treasury }) : undefined;
}

const townsInReach = (open: Open): string[] => Object.keys(TOWNS).filter((town) => !whyNotBuild(open, town));

function operatingMoves({ open }: View): TableMove[] {
  if (!open.railways[operator(open)].trains) return [{ ...move("buy", "train"), forced: true }];
  return [
    ...townsInReach(open).map((town) => move("build", town)),
    ...(whyNoTrain(open) ? [] : [move("buy", "train")]),
    move("pay"),
    move("withhold"),
  ];
}

/** The president pays what the treasury cannot, and the bank forgives what no sale could raise. */
function buyTrain(open: Open): Effect {
  const colour = operator(open);
  const { treasury, trains } = open.railways[colour];
  const short = Math.max(0, TRAIN - treasury);
  const bought = paid(
    amended(open, colour, { trains: trains + 1, treasury: treasury + short - TRAIN }),
    open.turn,
    -short,
  );
  const note = says.boughtTrain({ railway: capitalise(colour), trains, short });
  return { open: collected(bought), note };
}

function collected(open: Open): Open {
  const { turn } = open;
  if (cashOf(open, turn) < 0 && COLOURS.some((colour) => held(open, colour, turn)))
    return { ...open, round: "debt" };
  return { ...paid(open, turn, Math.max(0, -cashOf(open, turn))), round: "operating" };
}

function operate(open: Open, { kind, args = [] }: TableMove): Effect {
  const colour = operator(open);
  const railway = open.railways[colour];
  if (kind === "buy") return buyTrain(open);
  if (kind === "build") {
    const town = args[0] as string;
    const after = amended(open, colour, {
      towns: [...railway.towns, town],
      treasury: railway.treasury - fareOf(town),
    });
    return {
      open: { ...after, built: open.built + 1 },
      note: says.built({ railway: capitalise(colour), cost: fareOf(town) }),
    };
  }
  const earned = fares(railway, open.traffic);
  const each = kind === "pay" ? earned / SHARES : 0;
  const price = each ? railway.price + STEP : Math.max(STEP, railway.price - STEP);
  const treasury = railway.treasury + (each ? each * unsold(railway) : earned);
  const cash = open.cash.map((amount, seat) => amount + each * held(open, colour, seat));
  const report = says.earned({ railway: capitalise(colour), earned, each, price });
  return nextRailway({ ...amended(open, colour, { price, treasury }), cash }, open.queue.slice(1), [report]);
}

function adviseOperator(view: View): TableMove {
  const { open } = view;
  const { trains, towns } = open.railways[operator(open)];
  const [town] = townsInReach(open);
  if (!trains) return move("buy", "train");
  if (towns.length < trains * TOWNS_A_TRAIN) return town ? move("build", town) : move("pay");
  return !whyNoTrain(open) && (town || towns.length > trains * TOWNS_A_TRAIN)
    ? move("buy", "train")
    : move("pay");
}

function railwayZone(open: Open, colour: Colour): Zone {
  const railway = open.railways[colour];
  const { price, treasury, trains, president } = railway;
  return {
    key: colour,
    kind: "counters",
    items: [
      {
        ...counter("price", price, says.price()),
        colour,
        note: president === undefined ? undefined : says.runBy({ player: mention(president) }),
      },
      counter("unsold", unsold(railway), says.unsold()),
      counter("treasury", treasury, says.treasury()),
      counter("trains", trains, says.trains()),
      counter("fares", fares(railway, 0), says.fares()),
    ],
  };
}

export const branchLines = defineTableGame<Open>({
  type: "branch-lines",
  get title() {
    return says.title();
  },
  help: [
    "Three to five players invest in four railways for four years. Whoever then has most in cash and shares wins. Each year is a stock round and an operating round.",
    "In a stock round, take turns until everyone passes in a row. `buy red` buys one of a railway's five shares, and the money goes to its treasury. `sell red` sells one to the bank and lowers the price by 5; you cannot buy it back in that round. `pass` does nothing. From the second year, the poorest plays first.",
    "Once a round you may `offer red to NAME for 35`, within 10 of the price and in fives. They must `accept` or `decline`, and if they decline it is still your turn.",
    "Whoever holds most of a railway is its president. In an operating round a die sets the traffic, and presidents run their railways, dearest first. `build ashby` lays a line to a town, twice a year at most, and costs what the town pays. A town takes two railways. `buy train` costs 50, up to three. Each train earns the fares of two towns, and the traffic.",
    "End the turn with `pay`, which shares out the earnings and raises the price by 5, or `withhold`, which keeps them and lowers it by 5. Unsold shares pay the treasury.",
    "A railway with no train must buy one. Its president pays what the treasury cannot, and must sell shares if that takes more cash than they have. Every railway scraps a train as the third year begins.",
  ].join("\n"),
  seats: { least: 3, most: 5, usual: 4 },
  verbs: ["buy", "sell", "offer", "pass", "accept", "decline", "build", "pay", "withhold"],
  start(seats, chance) {
    const order = chance.shuffle(range(seats));
    const railway = { price: PAR, treasury: 0, trains: 0, towns: [], shares: order.map(() => 0) };
    const railways = { red: railway, blue: railway, green: railway, yellow: railway };
    const cash = order.map(() => BANK / seats - PAR);
    return {
      open: {
        year: 1,
        round: "stock",
        cash,
        railways,
        order,
        turn: order[0] as Seat,
        passes: 0,
        sold: [],
        offered: [],
        queue: [],
        built: 0,
        traffic: 0,
      },
    };
  },
  round: ({ round }) => round,
  rounds: {
    stock: {
      get task() {
        return says.stockTask();
      },
      acting: ({ turn }) => [turn],
      moves: stockMoves,
      apply: ({ open }, chosen, seat, chance) => dealInStock(open, chosen, seat, chance),
      explain: explainStock,
      advise({ open, seat }, chance) {
        const gain = (colour: Colour): number => promise(open, colour) / open.railways[colour].price;
        const [colour] = chance
          .shuffle(COLOURS.filter((each) => !whyNotBuy(open, seat, each)))
          .sort((a, b) => gain(b) - gain(a));
        return colour ? move("buy", colour) : move("pass");
      },
      shortlist: (_, moves) => moves.filter(({ kind }) => kind !== "offer"),
    },
    trade: {
      get task() {
        return says.answerTask();
      },
      acting: ({ trade }) => [trade?.to as Seat],
      moves: () => [move("accept"), move("decline")],
      apply: ({ open }, chosen) => answerTrade(open, chosen),
      explain: (_, { kind }) => kind && says.answerFirst(),
      advise: ({ open, open: { trade } }) =>
        move(trade && trade.price < promise(open, trade.colour) ? "accept" : "decline"),
    },
    operating: {
      get task() {
        return says.operatingTask();
      },
      acting: ({ turn }) => [turn],
      moves: operatingMoves,
      apply: ({ open }, chosen) => operate(open, chosen),
      explain({ open }, { kind, args: [what = ""] }) {
        if (kind === "build") return whyNotBuild(open, what);
        if (kind === "buy" && what === "train") return whyNoTrain(open);
        return kind && says.operatingRound();
      },
      advise: adviseOperator,
    },
    debt: {
      get task() {
        return says.debtTask();
      },
      acting: ({ turn }) => [turn],
      moves: ({ open, seat }) =>
        COLOURS.filter((colour) => held(open, colour, seat)).map((colour) => ({
          ...move("sell", colour),
          forced: true,
        })),
      apply({ open }, { args = [] }, seat) {
        const sold = sale(open, args[0] as Colour, seat);
        return { ...sold, open: collected(sold.open) };
      },
      explain: ({ open, seat }, { kind }) => kind && says.owing({ debt: -cashOf(open, seat) }),
    },
  },
  judge(open) {
    if (open.year <= YEARS) return undefined;
    const worths = open.cash.map((_, seat) => worthOf(open, seat));
    return { ranks: rankByScore(worths), how: says.won({ worth: Math.max(...worths) }) };
  },
  zones: ({ open }) => [
    ...COLOURS.map((colour) => railwayZone(open, colour)),
    {
      key: "towns",
      kind: "counters",
      minor: open.round !== "operating",
      items: Object.keys(TOWNS).map((town) => ({
        ...counter(town, fareOf(town), capitalise(town)),
        note: listed(linesTo(open, town).map(capitalise)) || undefined,
      })),
    },
    ...open.cash.map((cash, seat): Zone => {
      const shares = COLOURS.filter((colour) => held(open, colour, seat)).map((colour) => ({
        ...counter(colour, held(open, colour, seat), capitalise(colour)),
        colour,
      }));
      return {
        key: "holdings",
        kind: "counters",
        seat,
        items: [
          counter("cash", cash, says.cash()),
          ...shares,
          counter("worth", worthOf(open, seat), says.worthCounter()),
        ],
      };
    }),
  ],
  status({ open, open: { year, round, trade, turn } }) {
    const when = says.year({ year, years: YEARS });
    if (trade)
      return says.offerStatus({
        when,
        player: mention(turn),
        price: trade.price,
        railway: capitalise(trade.colour),
      });
    return round === "stock"
      ? says.stockStatus({ when })
      : says.operatingStatus({ when, railway: capitalise(operator(open)), traffic: open.traffic });
  },
  read: (words) => words.replace(/\b(?:shares?|line|dividends?)\b/g, ""),
  spell({ kind, args: [what, to, price] = [] }) {
    if (kind === "build") return says.toTown({ town: capitalise(String(what)) });
    if (what === "train") return says.aTrain();
    return says.share({ railway: capitalise(String(what)), isOffer: kind === "offer", seat: to, price });
  },
  evaluate: (open, seat) =>
    worthOf(open, seat) -
    Math.max(...open.order.filter((each) => each !== seat).map((each) => worthOf(open, each))),
  horizon: Infinity,
});
