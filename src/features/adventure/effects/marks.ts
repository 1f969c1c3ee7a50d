// What magic has made of a thing. Unlike an effect on a character, a mark lasts until something takes it off.

import {
  defineComponent,
  type Entity,
  type ModuleApi,
  NAME_NOTES,
  SIGHT_RULES,
  savedField,
  type World,
} from "../../../sdk.js";
import { effectTable } from "./components.js";
import { refuse, says } from "./messages.js";
import { hasTrait } from "./state.js";

const MARKS = ["invisible", "never-invisible", "no-drop", "magic", "blessed"] as const;
export type Mark = (typeof MARKS)[number];

export const marksKey = defineComponent({
  key: "marks",
  on: ["thing"],
  schema: ({ z }) =>
    z.array(z.enum(MARKS)).describe("What magic has made of it, until a spell changes that."),
});

/** They take the place of its blueprint's. */
const OWN_MARKS = savedField<readonly Mark[]>("marks");

export const marksOn = (thing: Entity): readonly Mark[] => thing.get(OWN_MARKS) ?? marksKey.of(thing) ?? [];

export const hasMark = (thing: Entity, mark: Mark): boolean =>
  (thing.get(OWN_MARKS) ?? marksKey.of(thing))?.includes(mark) ?? false;

export function setMark(thing: Entity, mark: Mark, isOn: boolean): void {
  const rest = marksOn(thing).filter((each) => each !== mark);
  thing.world.set(thing, OWN_MARKS, isOn ? [...rest, mark] : rest);
}

const mayHaveMarks = (world: World): boolean =>
  world.hasSeen(marksKey.property) || effectTable.of(world).size > 0;

export function addMarks(api: ModuleApi): void {
  api.add(SIGHT_RULES, {
    name: "marks",
    isNeeded: mayHaveMarks,
    hides: (eyes, thing) => hasMark(thing, "invisible") && !hasTrait(eyes, "sees-invisible"),
  });
  api.add(NAME_NOTES, {
    name: "marks",
    isNeeded: mayHaveMarks,
    note: (thing) => (hasMark(thing, "invisible") ? says.invisibleNote({ thing }) : undefined),
  });
  api.guard({
    name: "no-drop",
    acts: ["release", "drop"],
    isNeeded: mayHaveMarks,
    test: ({ actor, thing }) =>
      hasMark(thing, "no-drop") && actor.isPlayer && !actor.isBuilder && thing.env === actor
        ? refuse.clings({ thing })
        : undefined,
  });
}
