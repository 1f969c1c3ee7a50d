import {
  addGame,
  defineModule,
  defineTableGame,
  mentionSeat,
  playingCards,
  rankByScore,
  zoneCounter,
} from "ospec-mud";

/** What everyone knows. Each seat's secret is its hand. */
interface Open {
  readonly turn: number;
  readonly trick: readonly { readonly seat: number; readonly card: string }[];
  readonly played: readonly string[];
  /** By seat: how many cards it holds, and how many tricks it has won. */
  readonly held: readonly number[];
  readonly won: readonly number[];
}

const { pack, deal, item, rank, read, spell } = playingCards;

export const showdown = defineTableGame<Open, readonly string[]>({
  type: "showdown",
  title: "Showdown",
  help: "Everyone has three cards, and plays one in turn: `play qs`. The first of the highest takes the trick.",
  seats: { least: 2, most: 4 },
  verbs: ["play"],
  start(seats, chance) {
    const held = Array<number>(seats).fill(3);
    const open = { turn: 0, trick: [], played: [], held, won: held.map(() => 0) };
    return { open, secrets: deal(pack, held, chance).hands };
  },
  rounds: {
    playing: {
      acting: ({ turn }) => [turn],
      moves: ({ secret }) => secret.map((card) => ({ kind: "play", args: [card], from: "hand" })),
      apply({ open: before, secrets: hands }, { args = [] }, seat) {
        const card = String(args[0]);
        const secrets = hands.map((hand) => hand.filter((each) => each !== card));
        const held = secrets.map((hand) => hand.length);
        const trick = [...before.trick, { seat, card }];
        const open = {
          ...before,
          held,
          trick,
          played: [...before.played, card],
          turn: (seat + 1) % held.length,
        };
        if (trick.length < held.length) return { open, secrets };

        const best = trick.reduce((top, each) => (rank(each.card) > rank(top.card) ? each : top));
        const won = open.won.map((count, each) => count + Number(each === best.seat));
        const reports = [`${mentionSeat(best.seat)} {take|takes} the trick.`];
        return { open: { ...open, won, trick: [], turn: best.seat }, secrets, reports };
      },
    },
  },
  judge: ({ held, won }) => (held.some(Boolean) ? undefined : { ranks: rankByScore(won), how: "on tricks" }),
  zones: ({ open, seat: own, secret = [] }) => [
    { key: "trick", kind: "cards", items: open.trick.map(({ card }) => item(card)) },
    ...open.held.flatMap((count, seat) => [
      {
        key: "hand",
        kind: "cards",
        seat,
        items: seat === own ? secret.map(item) : [],
        hidden: seat === own ? 0 : count,
      } as const,
      {
        key: "score",
        kind: "counters",
        seat,
        items: [zoneCounter("tricks", open.won[seat] ?? 0)],
        minor: true,
      } as const,
    ]),
  ],
  read,
  spell: ({ args }) => spell(args),
  guess({ open, seat: own, secret }, chance) {
    const unseen = pack.filter((card) => !secret.includes(card) && !open.played.includes(card));
    return {
      open,
      secrets: deal(unseen, open.held, chance).hands.map((hand, seat) => (seat === own ? secret : hand)),
    };
  },
});

export default defineModule({ name: "showdown", setup: (api) => addGame(api, showdown) });
