import {
  type ActorEvent,
  advice,
  authored,
  type CheckContext,
  clean,
  type EventKind,
  excerpt,
  type Markup,
  memoised,
  narrated,
  parseTemplate,
  placeholdersOf,
  type SourceLocation,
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
  const placeholders = templates.flatMap((template = "") =>
    placeholdersOf(parseTemplate(template, authored)),
  );
  for (const { kind, name, written } of placeholders)
    if (location && kind === "insert" && name && !PLACEHOLDERS.includes(name))
      problems.push(
        location.error(
          `Nothing can be filled in for ${excerpt(`{${written}}`)}.${advice(written, PLACEHOLDERS)}`,
        ),
      );
}
