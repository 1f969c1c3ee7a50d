import {
  areaOf,
  type Blueprint,
  COMPONENTS,
  type Component,
  clean,
  defineCommand,
  type Entity,
  excerpt,
  fold,
  HOME,
  isRefusal,
  type Match,
  managedFields,
  matchOf,
  optional,
  parts,
  propertiesIn,
  propertyOf,
  refusalToBuild,
  roleOf,
  shown,
  styled,
  type Turn,
  WORKSHOP,
  type Workbench,
  writtenDetail,
} from "../../../sdk.js";
import { BUILDING, withinOwnAreas } from "./checks.js";
import { says } from "./messages.js";
import { ANYTHING } from "./naming.js";
import { orRefusal } from "./rebuild.js";

type Facts = Readonly<Record<string, unknown>>;

const MAX_SHOWN = 20;
const LONGEST_VALUE = 400;
const MAX_ANCESTORS = 50;

/** A value as its file has it. It is shown whole, so that it can be changed and set again. */
class Written {
  constructor(readonly text: string) {}
}

/** Data as it would be written on one line of an area file. */
function inBrief(value: unknown): string {
  if (Array.isArray(value)) return `[${value.slice(0, LONGEST_VALUE).map(inBrief).join(", ")}]`;
  if (typeof value !== "object" || value === null) return String(value).replaceAll("\n", "\\n");
  return `{ ${Object.entries(value)
    .map(([key, inner]) => `${key}: ${inBrief(inner)}`)
    .join(", ")} }`;
}

function stateOf(entity: Entity): Facts {
  const { world, env, isClone, blueprint } = entity;
  const home = entity.get(HOME);
  return {
    in: env?.path,
    holds: entity.contents.size ? Array.from(entity.contents, ({ path }) => path) : undefined,
    placedIn: home && world.entity(home[0])?.path,
    totalWeight: isClone && entity.load ? entity.weight : undefined,
    now: entity.closure && (entity.isLocked ? "locked" : entity.isClosed ? "closed" : "open"),
    version:
      isClone &&
      (entity.isStale ? "stale" : world.blueprint(blueprint.path) ? "current" : says.noLongerDefined()),
    clones: blueprint.kind === "thing" ? world.instances(blueprint.path).size : undefined,
  };
}

/** These repeat what `stat` shows in other words. */
const TOLD_OTHERWISE = new Set(
  "name weight living player room container open closed locked empty".split(" "),
);

/** The properties that are set, and that no key of the blueprint already gives. */
function propertiesOf(entity: Entity): Facts {
  const names = propertiesIn(entity.world)
    .map(({ name }) => name)
    .filter((name) => !TOLD_OTHERWISE.has(name) && !(name in entity.blueprint));
  const set = names.flatMap((name) => {
    const value = propertyOf(entity, name);
    return value ? [value === true ? name : `${name} ${value}`] : [];
  });
  return { properties: set.length ? set.join(", ") : undefined };
}

function factsOf({ target, details, exit }: Match): Facts {
  if (exit) return { ...exit };
  if (details.length) return { ...(writtenDetail(target, details) ?? { computed: true }) };
  // A character's saved state is private: it holds such things as aliases and whom they ignore.
  if (target.isPlayer) return { name: target.name, role: roleOf(target), ...stateOf(target) };
  const { path: _, kind, name, ids, exits, details: written, contents, ...rest } = target.blueprint;
  const { [HOME.name]: home, ...saved } = target.saved ?? {};
  const isSecret = (name: string, value: unknown): boolean =>
    [...managedFields()].some((options) => options.field.name === name && options.isSecret?.(value));
  const own = Object.entries(saved)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [name, isSecret(name, value) ? says.secret() : value]);
  return {
    kind,
    [target.isRoom ? "title" : "name"]: name,
    ids: ids.length ? ids : undefined,
    ...rest,
    exits:
      exits &&
      Object.fromEntries(
        exits.map(({ name, ...way }) => [name, Object.keys(way).join() === "to" ? way.to : way]),
      ),
    details: written?.map(({ key }) => key),
    contents: contents?.map((placement) => (Object.keys(placement).length > 1 ? placement : placement.thing)),
    ...stateOf(target),
    ...propertiesOf(target),
    state: own.length ? Object.fromEntries(own) : undefined,
  };
}

/** The components that are stored in another form than they are written in. */
function convertedKeys({ target, details, exit }: Match): Component[] {
  if (exit || details.length || target.isPlayer || target.isStale) return [];
  return target.world
    .registry(COMPONENTS)
    .all()
    .filter((component) => component.read && component.of(target.blueprint) !== undefined);
}

/** What is inherited is written on the thing that it extends. */
function asWritten(match: Match, workbench: Workbench | undefined): Facts {
  const facts: Record<string, Written> = {};
  const { world } = match.target;
  const keys = convertedKeys(match);
  let blueprint = keys.length ? world.blueprint(match.target.blueprint.path) : undefined;
  for (let depth = 0; blueprint && workbench && depth < MAX_ANCESTORS; depth++) {
    const own = orRefusal(() => workbench.written(blueprint as Blueprint));
    if (isRefusal(own)) break;
    for (const { key, property } of keys)
      if (own.has(key)) facts[property] ??= new Written(own.get(key) as string);
    const parent = fold(own.get("extends") ?? "");
    blueprint = world.blueprint(parent.startsWith("/") ? parent : `${areaOf(blueprint.path)}/${parent}`);
  }
  return facts;
}

const inspected = shown<{ actor: Entity; subject: string; facts: Facts }>("stat", ({ subject, facts }) => {
  const lines = Object.entries(facts)
    .filter(([, value]) => value !== undefined && value !== false && value !== "")
    .map(
      ([key, value]) =>
        `  ${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}: ${clean(value instanceof Written ? value.text : excerpt(inBrief(value), LONGEST_VALUE))}`,
    );
  return [styled("title", subject), ...lines].join("\n");
});

export const stat = defineCommand({
  verb: "stat",
  summary: "Show how something is defined, and the state that it is in.",
  ...BUILDING,
  args: { things: optional(parts(withinOwnAreas, ANYTHING)) },
  perform(turn, { things }) {
    const { actor } = turn;
    const matches = things ?? [matchOf(actor.outermost, "here", "keyword")];
    const refused = things ? undefined : refusalToBuild(actor, actor.outermost);
    if (refused) return refused;
    const listed = matches.slice(0, MAX_SHOWN);
    const show = (now: Turn, workbench?: Workbench): void => {
      for (const match of listed) {
        const owner = match.exit ? actor.outermost : match.target;
        const subject = `${owner.path} ${match.exit?.name ?? match.details.join(".")}`.trim();
        now.emit(inspected, { actor, subject, facts: { ...factsOf(match), ...asWritten(match, workbench) } });
      }
      if (matches.length > MAX_SHOWN) now.tell(says.moreToExpand({ count: matches.length - MAX_SHOWN }));
    };
    if (!listed.some((match) => convertedKeys(match).length)) return show(turn);
    const workshop = turn.use(WORKSHOP);
    return turn.defer(() => workshop.open().catch(() => undefined), show);
  },
});
