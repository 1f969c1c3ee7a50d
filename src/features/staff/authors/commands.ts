import {
  type Area,
  areaOf,
  authorsOf,
  type Command,
  capitalise,
  closest,
  defineCommand,
  didYouMean,
  type Entity,
  excerpt,
  findAccount,
  findPlayer,
  fold,
  hasRole,
  indented,
  isConfined,
  isRefusal,
  keyPath,
  noAccount,
  optional,
  type Refusal,
  roleOf,
  standingOf,
  type Turn,
  type World,
  word,
} from "../../../sdk.js";
import { adminsDecide, applyPlan, type EditPlan, isInPlay, listingAuthors } from "../building/index.js";
import { refuse, says } from "./messages.js";

/** An area by its path, `~NAME`, or `here`. */
export function areaNamed(actor: Entity, typed: string): Area | Refusal {
  const { areas } = actor.world.definitions;
  const here = areaOf(actor.outermost.blueprint.path);
  const path = fold(typed) === "here" ? here : keyPath(/^[~/]/.test(typed) ? typed : `/${typed}`, actor);
  return (
    areas.get(path) ??
    refuse.noArea({ path: excerpt(path), suggestion: didYouMean(closest(path, [...areas.keys()])) })
  );
}

export const areaPaths = (actor: Entity): Iterable<string> => actor.world.definitions.areas.keys();

const lineFor = (world: World, area: Area): string =>
  says.line({
    area: area.path,
    standing: standingOf(area),
    authors: authorsOf(world, area.path).map(capitalise),
  });

function list(turn: Turn, areas: Iterable<Area>): void {
  const lines = [...areas].filter(({ authors }) => authors).map((area) => lineFor(turn.world, area));
  turn.tell(lines.length ? indented(says.list(), lines) : says.none());
}

function addition(actor: Entity, { path, authors = [] }: Area, name: string): EditPlan | Refusal {
  const account = findAccount(actor.world, name);
  const player = findPlayer(actor.world, name);
  const role = player ? roleOf(player) : account?.role;
  if (!role || (role === "player" && !account)) return noAccount({ name: excerpt(name), suggestion: "" });
  const shown = capitalise(name);
  if ([name, ...(account?.was ?? [])].some((each) => authors.includes(each)))
    return refuse.alreadyAuthor({ name: shown, path });
  const remarks = [
    role === "player" && says.needsRole({ name }),
    isConfined(actor.world, path) ||
      actor.world.definitions.areas.get(path)?.trusted ||
      (isInPlay(actor.world.definitions, path)
        ? says.staysAsBuilt({ area: path })
        : says.nowConfined({ path })),
  ].filter((remark) => typeof remark === "string");
  return {
    edits: listingAuthors(actor.world.definitions, path, [...authors, name]),
    done: [says.added({ name: shown, path }), ...remarks].join(" "),
  };
}

/** The list stays even when it is empty, or what its authors wrote would be free of its confinement. */
function removal({ world }: Entity, { path, authors = [] }: Area, name: string): EditPlan | Refusal {
  const names = [name, ...(findAccount(world, name)?.was ?? [])];
  const value = authors.filter((each) => !names.includes(each));
  if (value.length === authors.length) return refuse.notAuthor({ name: capitalise(excerpt(name)), path });
  return {
    edits: [{ put: { path, kind: "area", keys: ["authors"] }, value }],
    done: says.removed({ name: capitalise(name), path }),
  };
}

export const authorsVerb = defineCommand({
  verb: "authors",
  summary: "List who may build in which area. An admin can change that.",
  help: 'Try "authors add ada to /swamp" and "authors remove ada from here". See "help teams".',
  group: "Building",
  role: "builder",
  forAuthors: true,
  unlogged: true,
  yields: true,
  args: { area: optional(word()), added: optional(word()), removed: optional(word()) },
  natural: [
    "authors add {added} to {area}",
    "authors add {added}",
    "authors remove {removed} from {area}",
    "authors remove {removed}",
  ],
  unix: ["authors", "authors {area}"],
  complete: areaPaths,
  perform(turn, { area: typed, added, removed }) {
    const name = added ?? removed;
    if (name === undefined) {
      if (typed === undefined) return list(turn, turn.world.definitions.areas.values());
      const area = areaNamed(turn.actor, typed);
      return isRefusal(area) ? area : list(turn, [area]);
    }
    return applyPlan(turn, ({ actor }) => {
      if (!hasRole(actor, "admin")) return adminsDecide(actor.world);
      const area = areaNamed(actor, typed ?? "here");
      return isRefusal(area) ? area : (added === undefined ? removal : addition)(actor, area, fold(name));
    });
  },
});

function trusting(actor: Entity, typed: string, value: boolean): EditPlan | Refusal {
  const area = areaNamed(actor, typed);
  if (isRefusal(area)) return area;
  const { path } = area;
  if (!area.authors) return refuse.noAuthors({ path });
  if ((area.trusted ?? false) === value) return refuse.trustUnchanged({ path, isTrusted: value });
  const target = { path, kind: "area", keys: ["trusted"] } as const;
  return value
    ? {
        edits: [{ put: target, value }],
        done: says.trusted({ path }),
      }
    : { edits: [{ remove: target }], done: says.confined({ path, wasTrusted: area.trusted === true }) };
}

const trustVerb = (verb: string, summary: string, value: boolean): Command =>
  defineCommand({
    verb,
    summary,
    group: "Running the world",
    role: "admin",
    unlogged: true,
    yields: true,
    args: { area: word() },
    complete: areaPaths,
    perform: (turn, { area }) => applyPlan(turn, ({ actor }) => trusting(actor, area, value)),
  });

export const trust = trustVerb(
  "trust",
  "Let the rules and things of an area with authors reach the whole world.",
  true,
);
export const distrust = trustVerb("distrust", "Confine an area with authors again.", false);
