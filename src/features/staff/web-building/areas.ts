// Which areas someone may build in, what is in each, and when that changes.

import {
  type Blueprint,
  COMPONENTS,
  clean,
  defineEvent,
  defineRequest,
  type Entity,
  type Feed,
  groupsOf,
  homeAreaOf,
  isEvent,
  mayBuild,
  refusalToBuild,
  SCRIPT_LANGUAGES,
  VERBS,
  valueFeed,
  type World,
} from "../../../sdk.js";
import { withWorkbench } from "../building/index.js";
import type { Access, Areas, Format, Item, Kind, Outline } from "./protocol.js";

const mayBuildAtAll = (who: Entity): boolean =>
  mayBuild(who, homeAreaOf(who)) && who.world.registry(VERBS).get("set") !== undefined;

export const blueprintsIn = (world: World, area: string): readonly Blueprint[] =>
  groupsOf(world.definitions).get(area) ?? [];

/** A room or thing of the area, through which `set` can reach the area's own keys. */
export const anchorOf = (world: World, area: string): string => blueprintsIn(world, area)[0]?.path ?? "here";

/** It is silent for a player, so the page knows nothing of building until they have the role. */
export const accessFeed = valueFeed("Build.Access", (who): Access | undefined => {
  const room = who.outermost;
  return mayBuildAtAll(who) ? { here: mayBuild(who, room) ? room.blueprint.path : undefined } : undefined;
});

/** No one reads this. It carries the feed below to the pages of builders and authors. */
export const filesChanged = defineEvent<{ world: World; areas?: readonly string[] }>({
  type: "files-changed",
  sense: "remote",
  audience: ({ world, areas }) =>
    world.users().filter((who) => (areas ? areas.some((area) => mayBuild(who, area)) : mayBuildAtAll(who))),
  render: () => undefined,
});

export const changesFeed: Feed = {
  name: "Build.Changed",
  open: () => (_, events) =>
    events.some((event) => isEvent(event, filesChanged)) ? [["Build.Changed", true]] : [],
};

const areas = defineRequest({
  name: "build.areas",
  verb: "stat",
  takes: {},
  perform(turn, _, answer) {
    const { world, actor } = turn;
    const own = [...world.definitions.areas.values()].filter(({ path }) => mayBuild(actor, path));
    answer(turn, {
      areas: own.map(({ path, title }) => ({ path, title: clean(title) })),
      home: homeAreaOf(actor),
      mayAddAreas: actor.isBuilder,
      keysRevision: world.registry(COMPONENTS).revision,
    } satisfies Areas);
  },
});

const itemOf = ({ path, kind, name, living, door, exits }: Blueprint): Item => ({
  path,
  kind: kind as Kind,
  name: clean(name),
  isLiving: living,
  isLocked: door?.locked,
  exits: exits?.flatMap(({ name, to, door }) => (to ? { name, to, door } : [])),
});

const outline = defineRequest({
  name: "build.outline",
  verb: "stat",
  takes: { area: "string" },
  perform(turn, { area }, answer) {
    const { world, actor } = turn;
    const title = clean(world.definitions.areas.get(area)?.title ?? area);
    return (
      refusalToBuild(actor, area) ??
      answer(turn, { path: area, title, items: blueprintsIn(world, area).map(itemOf) } satisfies Outline)
    );
  },
});

const format = defineRequest({
  name: "build.format",
  verb: "stat",
  takes: {},
  perform: (turn, _, answer) =>
    withWorkbench(turn, (later, workbench) => {
      const languages = later.world.registry(SCRIPT_LANGUAGES).all();
      const words = Object.fromEntries(languages.map((each) => [each.name, each.words()]));
      answer(later, { schema: workbench.jsonSchema(), words } satisfies Format);
    }),
});

export const areaRequests = [areas, outline, format];
