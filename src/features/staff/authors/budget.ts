import {
  AUTHOR_SHARE,
  authorsOf,
  BUDGETS,
  type Budget,
  capitalise,
  defineCommand,
  defineMessages,
  fold,
  indented,
  isRefusal,
  isUntrusted,
  mayBuild,
  optional,
  refusalToBuild,
  spellAmount,
  spellBudget,
  untrustedAreasOf,
  usedByAuthor,
  type World,
  word,
} from "../../../sdk.js";
import { areaNamed, areaPaths } from "./commands.js";

const says = defineMessages("budgets", {
  ofArea: "{area} uses:",
  ofAuthor: "The areas of {name} together use:",
  line: "{used} of {budget}",
  trusted: "{area} is trusted, so it has no budgets.",
  none: "No area that you may build in has budgets.",
});

/** `share` is how many times an area's budget applies. */
function table(world: World, heading: string, used: (budget: Budget) => number, share: number): string {
  const lines = world
    .registry(BUDGETS)
    .all()
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map((budget) =>
      says.line({ used: spellAmount(used(budget)), budget: spellBudget(world, budget, share) }),
    );
  return indented(heading, lines);
}

const tableOfArea = (world: World, area: string): string =>
  isUntrusted(world, area)
    ? table(world, says.ofArea({ area }), (budget) => budget.used(world, area), 1)
    : says.trusted({ area });

const tableOfAuthor = (world: World, name: string): string =>
  table(
    world,
    says.ofAuthor({ name: capitalise(name) }),
    (budget) => usedByAuthor(world, budget, name),
    AUTHOR_SHARE,
  );

export const budgetVerb = defineCommand({
  verb: "budget",
  aliases: ["budgets"],
  summary: "Show how much of their budgets your areas use, or one area.",
  help: "An area whose authors are not trusted may have only so many things, saved bytes and bytes of history, and its timers may do only so much work. All the areas of one author may use twice as much.",
  group: "Building",
  role: "builder",
  forAuthors: true,
  unlogged: true,
  args: { area: optional(word()) },
  complete: areaPaths,
  perform(turn, { area: typed }) {
    const { actor, world } = turn;
    const named = typed === undefined ? undefined : areaNamed(actor, typed);
    if (named && isRefusal(named)) return named;
    const refused = named && refusalToBuild(actor, named.path);
    if (refused) return refused;
    const areas = named
      ? [named.path]
      : [...world.definitions.areas.keys()].filter(
          (path) => isUntrusted(world, path) && mayBuild(actor, path),
        );
    const authors = actor.isBuilder ? areas.flatMap((area) => authorsOf(world, area)) : [fold(actor.name)];
    const tables = [
      ...areas.map((area) => tableOfArea(world, area)),
      ...[...new Set(authors)]
        .filter((name) => untrustedAreasOf(world, name).length > 1)
        .map((name) => tableOfAuthor(world, name)),
    ];
    return turn.tell(tables.join("\n") || says.none());
  },
});
