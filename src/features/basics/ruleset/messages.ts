import {
  type ActorEvent,
  advice,
  type CheckContext,
  clean,
  type EventKind,
  excerpt,
  type Markup,
  memoised,
  narrated,
  pronounFor,
  type SourceLocation,
  THEY,
  type Viewer,
  witnesses,
} from "../../../sdk.js";

const MAX_TEMPLATES = 2048;

const kindFor = memoised(MAX_TEMPLATES, (template) => narrated<ActorEvent>("narration", clean(template)));

/** A ruleset's template as one viewer reads it: `{actor} {kick|kicks} {target}.` */
export const renderTemplate = (template: string, data: ActorEvent, viewer: Viewer): Markup | undefined =>
  kindFor(template).render(data, viewer);

/** An event whose words come from the ruleset. */
export const worded = <Data extends ActorEvent>(type: string): EventKind<Data & { template: string }> => ({
  type,
  shared: true,
  audience: witnesses,
  render: (data, viewer) => renderTemplate(data.template, data, viewer),
});

const PLACEHOLDERS = ["actor", "target", "thing", "the thing", "verb", "amount"];

/** Reports a placeholder that nothing would fill. */
export function checkTemplates(
  { problems }: CheckContext<unknown>,
  templates: readonly (string | undefined)[],
  location: SourceLocation | undefined,
): void {
  for (const [written, name = ""] of templates.join(" ").matchAll(/\{([^{}|]*)\}/g))
    if (location && !PLACEHOLDERS.includes(name) && !pronounFor(THEY, name.replace(/^target\./, "")))
      problems.push(
        location.error(`Nothing can be filled in for ${excerpt(written)}.${advice(name, PLACEHOLDERS)}`),
      );
}
