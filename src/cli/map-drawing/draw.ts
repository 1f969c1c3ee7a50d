import { areaPathOf } from "../../areas/file-names.js";
import { closest } from "../../text/suggest.js";
import { UserError } from "../../user-error.js";
import type { Definitions } from "../../world/blueprint.js";
import { graphOf } from "./graph.js";
import { toSvg } from "./svg.js";
import { toDot, toMermaid } from "./text-formats.js";

const FORMATS = { svg: toSvg, mermaid: toMermaid, dot: toDot };

const isUnder = (area: string, path: string): boolean => `${area}/`.startsWith(`${path}/`);

/** A map of a world, or of only the named areas and folders of it. */
export function drawMap(
  definitions: Definitions,
  format: keyof typeof FORMATS,
  only: readonly string[] = [],
): string {
  const paths = only.map((name) => areaPathOf(name.replace(/^\/|\/$/g, "")));
  const areas = [...definitions.areas.keys()];
  const unknown = paths.find((path) => !areas.some((area) => isUnder(area, path)));
  if (unknown) {
    const meant = closest(unknown, areas);
    throw new UserError(`There is no area ${unknown}.${meant ? ` Did you mean ${meant}?` : ""}`);
  }
  const graph = graphOf(definitions, (area) => !paths.length || paths.some((path) => isUnder(area, path)));
  if (!graph.areas.length) throw new UserError(`There are no rooms to draw in ${paths.join(", ")}.`);
  return FORMATS[format](graph);
}
