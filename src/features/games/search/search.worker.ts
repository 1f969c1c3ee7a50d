// The thread in which the computer thinks.

import type { Replicate } from "../../../sdk.js";
import { BUILT_IN } from "../model/built-in/catalogue.js";
import { solve } from "../model/computer/puzzle.js";
import { decided } from "../model/computer/think.js";
import type { Game, Strategy, TurnOrder } from "../model/game.js";
import { Rules } from "../model/rules.js";
import { TableRules } from "../model/table/rules.js";
import type { Ingredient, Recipe, SearchJob } from "./job.js";

const replicas = new Map<string, ReturnType<Replicate>>();

async function made<T>(
  { point, name, source }: Ingredient,
  builtIn: readonly T[],
  nameOf: (value: T) => string,
): Promise<T> {
  if (source && !replicas.has(source.id))
    replicas.set(
      source.id,
      import(source.loader).then((loader: { default: Replicate }) => loader.default(source)),
    );
  const value = source
    ? (await replicas.get(source.id))?.get(point)?.get(name)
    : builtIn.find((each) => nameOf(each) === name);
  if (!value) throw new Error(`Set up again, its module did not add "${name}".`);
  return value as T;
}

async function rulesFrom({ game, board }: Recipe): Promise<Rules | TableRules> {
  if (!board) return new TableRules(await made(game, BUILT_IN.tables, ({ type }) => type));
  return new Rules(
    await made<Game>(game, BUILT_IN.games, ({ type }) => type),
    await made<TurnOrder>(board.order, BUILT_IN.orders, ({ name }) => name),
    await Promise.all(
      board.strategies.map((each) => made<Strategy>(each, BUILT_IN.strategies, ({ name }) => name)),
    ),
    board.size,
    board.run,
  );
}

export default async function search({ recipe, puzzle }: SearchJob): Promise<string> {
  return decided(solve(await rulesFrom(recipe), puzzle));
}
