import { definite } from "../text/grammar.js";
import { capitalise, type Markup } from "../text/markup.js";
import { Entity } from "../world/entity.js";
import { listThings } from "../world/names.js";
import { pronounFor, pronounsOf, THEY, YOU } from "../world/pronouns.js";
import { isObscured } from "../world/sight.js";

type Values = Readonly<Record<string, unknown>>;
type Piece = (values: Values, reader: Entity) => string;

/** Bystanders share one rendering, so none of them is told the name of a hidden thing. */
const isSecret = (entity: Entity, values: Values, reader: Entity): boolean =>
  entity.blueprint.hidden === true && reader !== values.actor && reader !== values.target;

function nameFor(entity: Entity, key: string, the: boolean, values: Values, reader: Entity): string {
  if (entity === reader && (entity === values.actor || entity === values.target)) {
    return key !== "actor" && entity === values.actor ? "yourself" : "you";
  }
  if (isSecret(entity, values, reader)) return "something";
  if (key === "target" && entity === values.actor) return pronounsOf(entity)[4];
  return the || entity.isLiving ? definite(entity.name) : entity.name;
}

function pieceFor(placeholder: string, isRemote: boolean): Piece {
  const [own = "", others] = placeholder.split("|");
  if (others !== undefined) return (values, reader) => (values.actor === reader ? own : others);
  const [form = "", whose = "actor"] = placeholder.split(".").reverse();
  if (pronounFor(THEY, form))
    return (values, reader) => {
      const person = values[whose];
      if (placeholder in values || !(person instanceof Entity)) return String(values[placeholder] ?? "");
      const isUnknown = !isRemote && isObscured(reader, person);
      const isReader = person === reader && (person === values.actor || person === values.target);
      return pronounFor(isReader ? YOU : isUnknown ? THEY : pronounsOf(person), form) as string;
    };
  const the = placeholder.startsWith("the ");
  const key = the ? placeholder.slice(4) : placeholder;
  return (values, reader) => {
    const value = values[key];
    if (value instanceof Entity)
      return !isRemote && value.isLiving && isObscured(reader, value)
        ? "someone"
        : nameFor(value, key, the, values, reader);
    if (!Array.isArray(value)) return String(value ?? "");
    const known = (value as Entity[]).filter((thing) => !isSecret(thing, values, reader));
    if (!known[0]) return "something";
    return the && known.length === 1 ? definite(known[0].name) : listThings(known);
  };
}

/**
 * In a template, `{key}` is a value: an entity's name or "you", a list of things, or text as it is.
 * `{the key}` makes a name definite. `{take|takes}` is the first for the actor and the second for others.
 * `{their}` and its like are the pronouns of the actor, and `{target.their}` those of another.
 */
export function compileTemplate(
  template: string,
  isRemote = false,
): (values: object, reader: Entity) => Markup {
  const pieces = template
    .split(/\{([^{}]+)\}/)
    .map((part, i): Piece => (i % 2 ? pieceFor(part, isRemote) : () => part));
  return (values, reader) => {
    let text = "";
    for (const piece of pieces) text += piece(values as Values, reader);
    return capitalise(text);
  };
}
