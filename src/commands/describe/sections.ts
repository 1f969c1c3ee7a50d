import type { Markup } from "../../text/markup.js";
import type { DetailPath, Viewer } from "../../world/details.js";
import type { Entity } from "../../world/entity.js";
import { extensionPoint, type OptionalHook, type Registry } from "../../world/registry.js";

/** What is being described, and to whom. */
export interface View {
  readonly viewer: Viewer;
  readonly subject: Entity;
  /** For a detail, the way down to it from `subject`. */
  readonly details: DetailPath;
  /** The player is walking in, and has asked for brief rooms. */
  readonly brief: boolean;
}

/** One part of a description. One that has the name of another takes its place. It only reads. */
export interface Section extends OptionalHook {
  readonly of: "room" | "thing" | "detail";
  readonly name: string;
  /** Lower comes first. By default it stands where the one that it replaces did, or else last. */
  readonly order?: number;
  /** Its lines, or nothing to leave it out. `usual` gives those of the section that it replaces. */
  render(view: View, usual: () => Markup | undefined): Markup | undefined;
}
/**
 * Add a section here to put text into the description of a room, a thing or a detail. One with the name of another
 * replaces it, and can call `usual()` for what that would have shown.
 */
export const SECTIONS = extensionPoint<Section>("sections", ({ of, name }) => `${of} ${name}`);

type Render = (view: View) => Markup | undefined;
const NOTHING = (): undefined => undefined;

function layoutOf(registry: Registry<Section>, of: Section["of"]): Render[] {
  const stacks = registry
    .all()
    .filter((section) => section.of === of)
    .map((section) => registry.stack(SECTIONS.nameOf(section)));
  const orderOf = (stack: readonly Section[]): number =>
    stack.find(({ order }) => order !== undefined)?.order ?? Number.MAX_VALUE;
  return stacks.sort((a, b) => orderOf(a) - orderOf(b)).map(renderOf);
}

/** The winner of a stack, with each section beneath it as the `usual` of the one above. */
function renderOf([section, ...replaced]: readonly Section[]): Render {
  if (!section) return NOTHING;
  if (!replaced.length) return (view) => section.render(view, NOTHING);
  const usual = renderOf(replaced);
  return (view) => section.render(view, () => usual(view));
}

const layouts = (registry: Registry<Section>): Record<Section["of"], Render[]> => ({
  room: layoutOf(registry, "room"),
  thing: layoutOf(registry, "thing"),
  detail: layoutOf(registry, "detail"),
});

export function renderSections(of: Section["of"], view: View): Markup {
  let text = "";
  for (const render of view.subject.world.registry(SECTIONS).derived(layouts)[of]) {
    const lines = render(view);
    if (lines) text = text ? `${text}\n${lines}` : lines;
  }
  return text;
}
