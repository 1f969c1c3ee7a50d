// The fields of a form, each made from the schema of its key.

import type { VNode } from "preact";
import { useContext, useId, useState } from "preact/hooks";
import { isMapping, valueAt, withValueAt } from "../changes.js";
import { Button } from "./parts.js";
import { FormContext, type Props, Scalar } from "./scalar.js";
import { emptyFor, enriched, isWide, type Schema, type Shape, shapeFor, spelt, valuesOf } from "./shapes.js";
import { says } from "./store.js";

/** Moves the focus to the first control of something that has just been added. */
const focusSoon = (id: string): void =>
  void requestAnimationFrame(() => {
    const element = document.getElementById(id);
    (element?.querySelector<HTMLElement>("input, textarea, select, button") ?? element)?.focus();
  });

function Value({ schema, ...props }: Props & { schema: Schema }): VNode {
  const { shapes } = useContext(FormContext);
  const choices = shapes.of(schema);
  const shape = shapeFor(choices, props.value);
  if (shape.sort === "list") return <List shape={shape} {...props} />;
  if (shape.sort === "record") return <Names shape={shape} {...props} />;
  if (shape.sort === "keys") return <Keys shape={shape} {...props} />;
  const richest = choices.at(-1) as Shape;
  const richer = isWide(richest) || shape.sort === "flag" ? richest : shape;
  const full = richer.sort === shape.sort ? undefined : enriched(shapes, shape, richer, props.value);
  const enrich = (): void => {
    // An empty text would take the key out, and bring the box back.
    props.onChange(full === "" ? " " : full);
    if (props.id) focusSoon(props.id);
  };
  return (
    <div class="b-control">
      <Scalar shape={shape} takesNumber={choices.some(({ sort }) => sort === "number")} {...props} />
      {full !== undefined && (
        <Button class="quiet" label={says.more({ label: props.label })} onClick={enrich}>
          …
        </Button>
      )}
    </div>
  );
}

function Row({
  name,
  schema,
  onRemove,
  ...props
}: Props & { name: string; schema: Schema; onRemove?(): void }): VNode {
  const { shapes } = useContext(FormContext);
  const choices = shapes.of(schema);
  const shape = shapeFor(choices, props.value);
  const layout = isWide(shape) ? "b-wide" : shape.sort === "flag" ? "b-flag" : "";
  return (
    <div class={`b-field ${layout} ${name ? "" : "b-item"}`}>
      {name && (
        <label for={isWide(shape) ? undefined : props.id} title={shape.description}>
          {name}
        </label>
      )}
      <Value schema={schema} {...props} />
      {onRemove && (
        <Button class="quiet b-remove" label={says.remove({ label: props.label })} onClick={onRemove}>
          ×
        </Button>
      )}
      {name && props.value === undefined && shape.description && (
        <small>{shape.description.replaceAll("`", "")}</small>
      )}
    </div>
  );
}

function List({ shape, label, value, id, onChange }: Props & { shape: Shape }): VNode {
  const { shapes } = useContext(FormContext);
  const own = useId();
  const items: unknown[] = value === undefined || value === null ? [] : [value].flat();
  const schema = shape.items ?? {};
  const add = (): void => {
    onChange([...items, emptyFor(shapeFor(shapes.of(schema), undefined))]);
    focusSoon(`${own}-${items.length}`);
  };
  const remove = (at: number): void => {
    onChange(items.toSpliced(at, 1));
    focusSoon(`${own}-add`);
  };
  return (
    <div class="b-group" id={id}>
      {items.map((item, at) => (
        <Row
          name=""
          id={`${own}-${at}`}
          label={`${label} ${at + 1}`}
          schema={schema}
          value={item}
          onChange={(next) => onChange(items.with(at, next))}
          onRemove={() => remove(at)}
        />
      ))}
      <div class="b-add" id={`${own}-add`}>
        <Button label={says.addTo({ label })} onClick={add}>
          {says.add()}
        </Button>
      </div>
    </div>
  );
}

/** A mapping whose keys are the builder's own, as those of `exits` and `details` are. */
function Names({ shape, label, value, id, onChange }: Props & { shape: Shape }): VNode {
  const { shapes } = useContext(FormContext);
  const own = useId();
  const [typed, setTyped] = useState("");
  const schema = valuesOf(shape);
  const put = (key: string, next: unknown): void => onChange(withValueAt(value, [key], next));
  const add = (): void => {
    const key = typed.trim();
    if (key && valueAt(value, [key]) === undefined)
      put(key, emptyFor(shapeFor(shapes.of(schema), undefined)));
    setTyped("");
    focusSoon(`${own}-${key ? encodeURIComponent(key) : "+"}`);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    add();
  };
  const remove = (key: string): void => {
    put(key, undefined);
    focusSoon(`${own}-+`);
  };
  return (
    <div class="b-group" id={id}>
      {Object.entries(isMapping(value) ? value : {}).map(([key, inner]) => (
        <Row
          key={key}
          name={key}
          id={`${own}-${encodeURIComponent(key)}`}
          label={`${label} ${key}`}
          schema={schema}
          value={inner}
          onChange={(next) => put(key, next)}
          onRemove={() => remove(key)}
        />
      ))}
      <div class="b-add" id={`${own}-+`}>
        <input
          aria-label={says.nameFor({ label })}
          placeholder={says.newName()}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <Button label={says.addTo({ label })} onClick={add}>
          {says.add()}
        </Button>
      </div>
    </div>
  );
}

/** A mapping of the format's keys. It shows those that are written, required or `usual`, and offers the rest. */
export function Keys({
  shape,
  label,
  value,
  id,
  onChange,
  usual = [],
}: Props & { shape: Shape; usual?: readonly string[] }): VNode {
  const { shapes } = useContext(FormContext);
  const own = useId();
  // A key that has been emptied keeps its field and its place, or the field would vanish under the cursor.
  const [seen] = useState(new Set<string>());
  const [chosen, setChosen] = useState("");
  const written = new Map(Object.keys(isMapping(value) ? value : {}).map((key) => [spelt(key), key]));
  const fixed = [...usual, ...(shape.required ?? [])].filter((key) => shapes.keyOf(shape, key));
  for (const key of written.keys()) seen.add(key);
  const shown = [...new Set([...fixed, ...seen])];
  const others = Object.keys(shape.properties ?? {}).filter((key) => !shown.includes(key));
  const put = (key: string, next: unknown): void =>
    onChange(withValueAt(value, [written.get(key) ?? key], next === "" ? undefined : next));
  const hintFor = (key: string): string | undefined =>
    shapes.of(shapes.keyOf(shape, key) ?? {})[0]?.description?.replaceAll("`", "");
  const add = (): void => {
    if (!chosen) return;
    seen.add(chosen);
    if (shapeFor(shapes.of(shapes.keyOf(shape, chosen) ?? {}), undefined).sort === "flag") put(chosen, true);
    setChosen("");
    focusSoon(`${own}-${chosen}`);
  };
  const remove = (key: string): void => {
    seen.delete(key);
    put(key, undefined);
    focusSoon(`${own}-+`);
  };
  return (
    <div class="b-group" id={id}>
      {shown.map((key) => (
        <Row
          key={key}
          name={key}
          id={`${own}-${key}`}
          label={`${label} ${key}`.trim()}
          schema={shapes.keyOf(shape, key) ?? {}}
          value={valueAt(value, [written.get(key) ?? key])}
          onChange={(next) => put(key, next)}
          onRemove={fixed.includes(key) ? undefined : () => remove(key)}
        />
      ))}
      {others.length > 0 && (
        <div class="b-add" id={`${own}-+`}>
          <select
            aria-label={says.keyFor({ label })}
            value={chosen}
            onChange={(event) => setChosen(event.currentTarget.value)}
          >
            <option value="">{says.anotherKey()}</option>
            {others.sort().map((key) => (
              <option key={key} title={hintFor(key)}>
                {key}
              </option>
            ))}
          </select>
          <Button label={says.addTo({ label })} onClick={add}>
            {says.add()}
          </Button>
        </div>
      )}
      {chosen && <small>{hintFor(chosen)}</small>}
    </div>
  );
}
