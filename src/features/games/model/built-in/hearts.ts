import { range } from "../board.js";
import type { Seat } from "../referee.js";
import { playingCards, type Suit, suitName } from "../table/cards.js";
import type { Chance } from "../table/chance.js";
import {
  counter,
  defineTableGame,
  mention,
  rankByScore,
  type SeatView,
  type TableEffect,
  type TableMove,
  type TableState,
  type Zone,
} from "../table/game.js";
import { says } from "./hearts-messages.js";

interface Trick {
  readonly leader: Seat;
  readonly cards: readonly string[];
}

interface Open {
  /** From 0. */
  readonly deal: number;
  readonly scores: readonly number[];
  /** The points that each seat has taken in this deal. */
  readonly taken: readonly number[];
  /** The seats that have yet to pass. */
  readonly passing: readonly Seat[];
  readonly trick: Trick;
  readonly last?: Trick;
  /** Every card played in this deal. */
  readonly played: readonly string[];
  readonly broken: boolean;
  /** For each seat, the suits that it has failed to follow. */
  readonly voids: readonly (readonly Suit[])[];
}

interface Secret {
  readonly hand: readonly string[];
  readonly passed: readonly string[];
}

type View = SeatView<Open, Secret>;
type State = Required<TableState<Open, Secret, undefined>>;
type Effect = TableEffect<Open, Secret, undefined>;

const { pack, rank, suit, spell, sorted, item } = playingCards;
const SEATS = range(4);
const HAND = 13;
const PASSED = 3;
const QUEEN = "qs";
const FIRST_LEAD = "2c";
const ALL_POINTS = 26;
const GAME_OVER = 100;
const PASSES = [
  { step: 1, way: "left" },
  { step: 3, way: "right" },
  { step: 2, way: "across" },
];

const passOf = (deal: number): (typeof PASSES)[number] | undefined => PASSES[deal % 4];
const after = (seat: Seat, steps: number): Seat => (seat + steps) % SEATS.length;
const toPlay = ({ trick }: Open): Seat => after(trick.leader, trick.cards.length);
const pointsOf = (card: string): number => (card === QUEEN ? 13 : Number(suit(card) === "hearts"));
const points = (count: number): string => says.points({ count });
const firstTrick = (secrets: readonly Secret[]): Trick => ({
  leader: secrets.findIndex(({ hand }) => hand.includes(FIRST_LEAD)),
  cards: [],
});

/** The first of the cards for which `worth` is greatest. */
const best = (cards: readonly string[], worth: (card: string) => number): string =>
  cards.reduce((top, card) => (worth(card) > worth(top) ? card : top));

const winningCard = (cards: readonly string[]): string =>
  best(cards, (card) => (suit(card) === suit(cards[0] as string) ? rank(card) : 0));

function dealt(deal: number, scores: readonly number[], chance: Chance): { open: Open; secrets: Secret[] } {
  const { hands } = playingCards.deal(
    pack,
    SEATS.map(() => HAND),
    chance,
  );
  const secrets = hands.map((hand) => ({ hand, passed: [] }));
  const passing = passOf(deal) ? SEATS : [];
  // Who holds the two of clubs is a secret until play begins.
  const trick = passing.length ? { leader: 0, cards: [] } : firstTrick(secrets);
  const taken = SEATS.map(() => 0);
  return {
    open: { deal, scores, taken, passing, trick, played: [], broken: false, voids: SEATS.map(() => []) },
    secrets,
  };
}

const passMove = (args: readonly string[]): TableMove => ({
  kind: "pass",
  args,
  from: "hand",
  disguise: says.disguise(),
});
const playMove = (card: string, forced = false): TableMove => ({
  kind: "play",
  args: [card],
  from: "hand",
  forced,
});

function passesFrom(cards: readonly string[]): TableMove[] {
  const moves: TableMove[] = [];
  for (const [a, first] of cards.entries())
    for (const [b, second] of cards.slice(0, a).entries())
      for (const third of cards.slice(0, b)) moves.push(passMove([third, second, first]));
  return moves;
}

function pass({ open, secrets }: State, { args = [] }: TableMove, seat: Seat): Effect {
  const passed = sorted(args as string[]);
  const hand = (secrets[seat] as Secret).hand.filter((card) => !passed.includes(card));
  const chosen = secrets.with(seat, { hand, passed });
  const passing = open.passing.filter((each) => each !== seat);
  if (passing.length) return { open: { ...open, passing }, secrets: chosen };

  const giver = (to: Seat): Seat => after(to, SEATS.length - (passOf(open.deal)?.step ?? 0));
  const gift = (to: Seat): readonly string[] => (chosen[giver(to)] as Secret).passed;
  const swapped = chosen.map((secret, to) => ({ ...secret, hand: sorted([...secret.hand, ...gift(to)]) }));
  return {
    open: { ...open, passing, trick: firstTrick(swapped) },
    secrets: swapped,
    told: SEATS.map((to) => says.passedYou({ player: mention(giver(to)), cards: spell(gift(to)) })),
  };
}

/** The cards that may be played, and the rule that bars the others. */
function playable({ open: { trick, played, broken }, secret: { hand } }: View): {
  cards: readonly string[];
  rule?: string;
} {
  const only = (rule: string, fits: (card: string) => boolean): ReturnType<typeof playable> | undefined => {
    const cards = hand.filter(fits);
    return cards.length ? { cards, rule } : undefined;
  };
  const [led] = trick.cards;
  if (!played.length) return { cards: [FIRST_LEAD], rule: says.firstLead() };
  if (led === undefined)
    return (
      (!broken && only(says.unbroken(), (card) => suit(card) !== "hearts")) || {
        cards: hand,
      }
    );
  const wanted = suit(led);
  return (
    only(says.followSuit({ suit: suitName(wanted) }), (card) => suit(card) === wanted) ||
    (played.length < SEATS.length && only(says.firstTrick(), (card) => !pointsOf(card))) || { cards: hand }
  );
}

function scoreDeal(open: Open, secrets: readonly Secret[], report: string, chance: Chance): Effect {
  const shooter = open.taken.indexOf(ALL_POINTS);
  const added = shooter < 0 ? open.taken : open.taken.map((taken) => ALL_POINTS - taken);
  const scores = open.scores.map((score, seat) => score + (added[seat] as number));
  const reports = [
    report,
    ...(shooter < 0 ? [] : [says.shotMoon({ player: mention(shooter) })]),
    says.dealScored({
      deal: open.deal + 1,
      scores: SEATS.map((seat) =>
        says.score({ player: mention(seat), score: scores[seat], added: added[seat] }),
      ).join(", "),
    }),
  ];
  if (Math.max(...scores) >= GAME_OVER)
    return { open: { ...open, scores, taken: SEATS.map(() => 0) }, secrets, reports };
  return { ...dealt(open.deal + 1, scores, chance), reports };
}

function play(
  { open, secrets: before }: State,
  { args = [] }: TableMove,
  seat: Seat,
  chance: Chance,
): Effect {
  const card = args[0] as string;
  const { hand, passed } = before[seat] as Secret;
  const secrets = before.with(seat, { hand: hand.filter((each) => each !== card), passed });
  const trick = { leader: open.trick.leader, cards: [...open.trick.cards, card] };
  const led = suit(trick.cards[0] as string);
  const lacks = open.voids[seat] ?? [];
  const voids =
    suit(card) === led || lacks.includes(led) ? open.voids : open.voids.with(seat, [...lacks, led]);
  const broken = open.broken || suit(card) === "hearts";
  const note = broken && !open.broken ? says.breaking() : undefined;
  const { deal, scores, passing, last } = open;
  const played = [...open.played, card];
  // Written out, as a search makes thousands of these and a spread is several times slower.
  const next = { deal, scores, taken: open.taken, passing, trick, last, played, broken, voids };
  if (trick.cards.length < SEATS.length) return { open: next, secrets, note };

  const winner = after(trick.leader, trick.cards.indexOf(winningCard(trick.cards)));
  const worth = trick.cards.reduce((sum, each) => sum + pointsOf(each), 0);
  const taken = open.taken.with(winner, (open.taken[winner] as number) + worth);
  const gathered = {
    deal,
    scores,
    taken,
    passing,
    trick: { leader: winner, cards: [] },
    last: trick,
    played,
    broken,
    voids,
  };
  const report = says.tookTrick({ player: mention(winner), worth, points: points(worth) });
  if (played.length < pack.length) return { open: gathered, secrets, note, reports: [report] };
  return { ...scoreDeal(gathered, secrets, report, chance), note };
}

/** How much a card is likely to cost whoever keeps it. */
function danger(card: string): number {
  if (suit(card) === "spades") return rank(card) >= rank(QUEEN) ? 40 - rank(card) : rank(card) - 6;
  return rank(card) + pointsOf(card);
}

const worstFirst = (hand: readonly string[]): string[] => hand.toSorted((a, b) => danger(b) - danger(a));

/** Leads low, stays under the winning card, and throws its worst card when it cannot follow. */
function cautiousCard(view: View, chance: Chance): string {
  const { cards } = playable(view);
  const onTable = view.open.trick.cards;
  if (!onTable.length)
    return best([chance.pick(cards), chance.pick(cards), chance.pick(cards)], (card) => -danger(card));
  const top = winningCard(onTable);
  if (suit(cards[0] as string) !== suit(top)) return best(cards, danger);
  const under = cards.filter((card) => rank(card) < rank(top));
  if (under.length) return best(under, rank);
  const isLast = onTable.length === SEATS.length - 1;
  return best(cards, (card) => (card === QUEEN ? -100 : isLast ? rank(card) : -rank(card)));
}

function handSize({ passing, played, trick }: Open, seat: Seat): number {
  if (passing.length) return passing.includes(seat) ? HAND : HAND - PASSED;
  const isInTrick = after(seat, SEATS.length - trick.leader) < trick.cards.length;
  return HAND - Math.floor(played.length / SEATS.length) - Number(isInTrick);
}

const GUESS_ATTEMPTS = 20;

/** Deals the unseen cards again, minding what the seat passed and who has failed to follow suit. */
function guess({ open, seat: own, secret }: View, chance: Chance): TableState<Open, Secret, undefined> {
  const seen = new Set([...secret.hand, ...secret.passed, ...open.played]);
  const unseen = pack.filter((card) => !seen.has(card));
  const known = SEATS.map((): string[] => []);
  if (!open.passing.length) {
    known[after(own, passOf(open.deal)?.step ?? 0)] = secret.passed.filter(
      (card) => !open.played.includes(card),
    );
    if (!open.played.length && unseen.includes(FIRST_LEAD))
      known[open.trick.leader]?.push(...unseen.splice(unseen.indexOf(FIRST_LEAD), 1));
  }
  const sizes = SEATS.map((seat) => (seat === own ? 0 : open.passing.length ? HAND : handSize(open, seat)));
  const lacks = (seat: Seat, card: string): boolean => open.voids[seat]?.includes(suit(card)) ?? false;
  const isScarce = (card: string): boolean => SEATS.some((seat) => seat !== own && lacks(seat, card));
  const deal = (mindsVoids: boolean): string[][] | undefined => {
    const hands = known.map((cards) => [...cards]);
    const cards = chance.shuffle(unseen);
    for (const card of [...cards.filter(isScarce), ...cards.filter((each) => !isScarce(each))]) {
      const room = hands.map((hand, seat) =>
        mindsVoids && lacks(seat, card) ? 0 : (sizes[seat] as number) - hand.length,
      );
      const total = room.reduce((sum, count) => sum + count);
      if (!total) return undefined;
      let place = chance.below(total);
      let seat = 0;
      while (place >= (room[seat] as number)) place -= room[seat++] as number;
      hands[seat]?.push(card);
    }
    return hands;
  };
  let hands: string[][] | undefined;
  for (let attempt = 0; !hands; attempt++) hands = deal(attempt < GUESS_ATTEMPTS);
  const secrets = hands.map((cards, seat) => {
    const passed =
      open.passing.length && !open.passing.includes(seat) ? worstFirst(cards).slice(0, PASSED) : [];
    return seat === own ? secret : { hand: cards.filter((card) => !passed.includes(card)), passed };
  });
  return { open, secrets };
}

const trickZone = (key: string, name: string, { leader, cards }: Trick): Zone => ({
  key,
  name,
  kind: "cards",
  items: cards.map((card, n) => ({ ...item(card), note: mention(after(leader, n)) })),
});

export const hearts = defineTableGame<Open, Secret>({
  type: "hearts",
  get title() {
    return says.title();
  },
  help: [
    "Four players try not to take points. Each heart in a trick is one point, and the queen of spades is 13.",
    "Each deal starts with everyone passing three cards at once: `pass qs kh 10d`. The pass goes left, right, across and then nowhere, in turn.",
    "The two of clubs leads. Play a card by its name, `play queen of spades` or `play qs`, and follow suit if you can. The highest card of the suit that was led takes the trick, and leads to the next.",
    "No points may be played to the first trick, and no heart led until one has been played, unless you hold nothing else.",
    "Whoever takes all 26 points shoots the moon: each of the others scores 26 instead. Once someone has 100, the lowest score wins.",
  ].join("\n"),
  seats: { least: 4, most: 4 },
  verbs: ["pass", "play"],
  start: (_, chance) =>
    dealt(
      0,
      SEATS.map(() => 0),
      chance,
    ),
  round: ({ passing }) => (passing.length ? "passing" : "playing"),
  rounds: {
    passing: {
      get task() {
        return says.passing();
      },
      acting: ({ passing }) => passing,
      moves: ({ secret }) => passesFrom(secret.hand),
      apply: pass,
      explain(view, typed) {
        if (!typed.kind && !typed.args.some(playingCards.isCard)) return undefined;
        return says.howToPass({ cards: view.secret.hand.slice(-PASSED).join(" ") });
      },
      advise: ({ secret }) => passMove(worstFirst(secret.hand).slice(0, PASSED)),
      shortlist: ({ secret }) => passesFrom(worstFirst(secret.hand).slice(0, 5)),
    },
    playing: {
      get task() {
        return says.playing();
      },
      acting: (open) => [toPlay(open)],
      // Everyone knows that the last card is no choice. Playing any other at once would show that it was none.
      moves: (view) => playable(view).cards.map((card) => playMove(card, view.secret.hand.length === 1)),
      apply: play,
      explain(view, typed) {
        if (typed.kind === "pass") return says.notPassing();
        if (!typed.args.every(playingCards.isCard) || !typed.args.length) return undefined;
        return typed.args.length > 1 ? says.oneCard() : playable(view).rule;
      },
      advise: (view, chance) => playMove(cautiousCard(view, chance)),
    },
  },
  judge({ scores }) {
    if (Math.max(...scores) < GAME_OVER) return undefined;
    return {
      ranks: rankByScore(scores.map((score) => -score)),
      how: says.won({ points: points(Math.min(...scores)) }),
    };
  },
  zones: ({ open, seat: own, secret }) => [
    trickZone("trick", says.trick(), open.trick),
    { ...trickZone("last", says.lastTrick(), open.last ?? { leader: 0, cards: [] }), minor: true },
    ...SEATS.flatMap((seat): Zone[] => {
      const mine = seat === own ? secret : undefined;
      const hidden = mine ? 0 : handSize(open, seat);
      const tally = [
        counter("score", open.scores[seat] as number, says.scoreCounter()),
        counter("taken", open.taken[seat] as number, says.takenCounter()),
      ];
      return [
        { key: "hand", kind: "cards", seat, items: mine?.hand.map(item) ?? [], hidden },
        ...(mine?.passed.length
          ? [
              {
                key: "passed",
                name: says.passedCards(),
                kind: "cards",
                seat,
                items: mine.passed.map(item),
                minor: true,
              } as const,
            ]
          : []),
        { key: "points", kind: "counters", seat, items: tally, minor: true },
      ];
    }),
  ],
  status({ open: { deal, passing, broken } }) {
    if (passing.length) return says.passingStatus({ deal: deal + 1, way: passOf(deal)?.way });
    return says.status({ deal: deal + 1, broken });
  },
  read: playingCards.read,
  spell: ({ args }) => spell(args),
  guess,
  evaluate: ({ scores }, seat) =>
    scores.reduce((sum, score) => sum + score) / SEATS.length - (scores[seat] as number),
});
