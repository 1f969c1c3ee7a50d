import {
  type Area,
  advice,
  areaOf,
  defineComponent,
  excerpt,
  fold,
  isConfinedArea,
  type Linked,
  locationOf,
  type Problem,
  type SourceLocation,
  withNested,
} from "../../../sdk.js";
import type { Variable } from "./state.js";
import { OWNER_KINDS, TRIGGER_TYPES, type Trigger } from "./types.js";

export const MAX_SCRIPT = 65_536;

/** Where each trigger's key and script were written. Areas are saved and compared, and so hold no positions. */
export const TRIGGER_LOCATIONS = new WeakMap<Trigger, { key: SourceLocation; script: SourceLocation }>();

export const triggersKey = defineComponent({
  key: "triggers",
  on: ["area"],
  schema: ({ z, text, flag, whole }) =>
    z
      .record(
        z.string(),
        z.strictObject({
          name: text.optional().describe("A label for builders, which `check` and `tstat` show."),
          for: z.enum(OWNER_KINDS).describe("What it is written to be attached to."),
          when: z.array(z.string()).optional().describe("Its types, such as greet or command."),
          number: whole(-1e9, 1e9)
            .optional()
            .describe("For most types, its chance in percent. 100, by default."),
          argument: text.optional().describe("The command or the words that set it off."),
          lenient: flag.optional().describe("Errors in its script are only warned of."),
          script: text
            .max(MAX_SCRIPT, `must be at most ${MAX_SCRIPT} characters long`)
            .meta({ language: "dg" })
            .describe("The lines of the script."),
        }),
      )
      .describe("DG scripts, by number or name."),
  read(input, { reader }): Trigger[] | undefined {
    const triggers = reader.entries(input).map(([key, written]) => {
      const { name = "", when = [], number = 100, argument = "", script, lenient } = written;
      const known = TRIGGER_TYPES[written.for];
      let types = 0;
      for (const [index, type] of when.entries()) {
        if (type !== "-" && known.includes(type)) types |= 1 << known.indexOf(type);
        else
          reader.error(
            reader.valueAt(when, index),
            `No trigger for a ${written.for} has the type "${excerpt(type)}".${advice(type, known)}`,
          );
      }
      const trigger = {
        key: fold(key),
        name,
        for: written.for,
        types,
        number,
        argument,
        script,
        ...(lenient && { lenient }),
      };
      TRIGGER_LOCATIONS.set(trigger, {
        key: reader.keyAt(input, key),
        script: reader.valueAt(written, "script"),
      });
      return trigger;
    });
    return triggers.length ? triggers : undefined;
  },
});

export const attachKey = defineComponent({
  key: "attach",
  safe: true,
  on: ["room", "thing", "placement"],
  schema: ({ words }) => words.describe("The triggers that it has, in the order in which they are tried."),
  read: (keys): string[] | undefined => (keys.length ? keys.map(fold) : undefined),
  check({ uses, world, problems }) {
    problems.push(...checkConfinedPlacements(world));
    if (!uses.length || world.files.some((file) => !file.readable)) return;
    const keysIn = (area: Area): string[] => triggersKey.of(area)?.map(({ key }) => key) ?? [];
    const all = new Set([...world.areas.values()].flatMap(keysIn));
    for (const { value, blueprint, locate, isInherited } of uses) {
      if (isInherited) continue;
      const area = world.areas.get(areaOf(blueprint.path));
      const isConfined = area !== undefined && isConfinedArea(area);
      const known = isConfined ? new Set(keysIn(area)) : all;
      const where = isConfined ? " in this area, which is confined" : "";
      for (const key of value.filter((each) => !known.has(each)))
        problems.push(
          locate().warning(`There is no trigger "${excerpt(key)}"${where}.${advice(key, known)}`),
        );
    }
  },
});

export const variablesKey = defineComponent({
  key: "variables",
  safe: true,
  on: ["room", "thing", "placement"],
  schema: ({ z, text }) =>
    z.record(z.string(), text).describe("The global variables that its triggers start with."),
  read: (input, { reader }) =>
    reader.entries(input).map(([name, value]): Variable => [name.toLowerCase(), value, 0]),
});

/** A thing's scripts have the authority of its own area, so a confined one may not choose them or their variables. */
function checkConfinedPlacements({ areas, byArea }: Linked): Problem[] {
  const problems: Problem[] = [];
  for (const area of [...areas.values()].filter(isConfinedArea)) {
    const { drafts = [], blueprints = [] } = byArea.get(area.path) ?? {};
    for (const [index, draft] of drafts.entries())
      for (const placement of withNested(blueprints[index]?.contents))
        if (areaOf(placement.thing) !== area.path && (attachKey.of(placement) || variablesKey.of(placement)))
          problems.push(
            locationOf(draft, "contents").error(
              `A confined area cannot give "attach" or "variables" to ${placement.thing}, which is another area's.`,
            ),
          );
  }
  return problems;
}
