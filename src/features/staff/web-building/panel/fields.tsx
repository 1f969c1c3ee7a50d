// The controls of a form, each made from the schema of its key.

import { createContext, type VNode } from "preact";
import { useContext, useId, useState } from "preact/hooks";
import { isMapping, type Mapping, valueAt, withValueAt } from "../changes.js";
import type { Outline } from "../protocol.js";
import { Button, Reference } from "./parts.js";
import { type Schema, type Shape, type Shapes, spelt, valuesOf } from "./shapes.js";
import { says, useStore } from "./store.js";

export const FormContext = createContext(undefined as unknown as { shapes: Shapes; outline: Outline });

interface Props {
  /** The keys that lead to it, with spaces between, which name it to a screen reader. */
  readonly label: string;
  readonly value: unknown;
  readonly id?: string;
  onChange(value: unknown): void;
}

const YES = /^(?:true|yes|on)$/i;
const YES_OR_NO = /^(?:true|yes|on|false|no|off)$/i;
const ONE_LINE = /(?:^| )(?:title|name|plural)$/;

const isWide = ({ sort }: Shape): boolean => sort === "list" || sort === "record" || sort === "keys";

/** The shape that a value is written in, or for no value the one that a builder most likely wants. */
function shapeFor(choices: readonly Shape[], value: unknown): Shape {
  const find = (...sorts: string[]): Shape | undefined =>
    sorts.map((sort) => choices.find((shape) => shape.sort === sort)).find(Boolean);
  const known = (shape: Shape): number =>
    Object.keys(value as Mapping).filter((key) => shape.properties?.[key]).length;
  const shape = isMapping(value)
    ? (choices.filter(({ sort }) => sort === "keys").sort((a, b) => known(b) - known(a))[0] ??
      find("record", "list"))
    : Array.isArray(value)
      ? find("list")
      : value === undefined
        ? choices.length > 4
          ? find("text")
          : find("flag", "text")
        : ((typeof value === "boolean" || (!find("text") && YES_OR_NO.test(String(value)))
            ? find("flag")
            : undefined) ?? find("text", "choice", "number", "list"));
  return shape ?? choices[0] ?? { sort: "text" };
}

const emptyFor = ({ sort }: Shape): unknown =>
  ({ flag: true, list: [], record: {}, keys: {} })[sort as string] ?? "";

/** Moves the focus to the first control of something that has just been added. */
const focusSoon = (id: string): void =>
  void requestAnimationFrame(() => {
    const element = document.getElementById(id);
    (element?.querySelector<HTMLElement>("input, textarea, select, button") ?? element)?.focus();
  });

function Scalar({
  shape,
  takesNumber,
  label,
  value,
  id,
  onChange,
}: Props & { shape: Shape; takesNumber: boolean }): VNode {
  const store = useStore();
  const { outline } = useContext(FormContext);
  const text = String(value ?? "");
  const common = { id, "aria-label": label };
  if (shape.sort === "flag")
    return (
      <input
        {...common}
        type="checkbox"
        checked={YES.test(text)}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    );
  if (shape.sort === "choice")
    return (
      <select {...common} value={text} onChange={(event) => onChange(event.currentTarget.value)}>
        <option value="">{says.choose()}</option>
        {[...new Set([...(shape.enum ?? []).map(String), text])].map(
          (each) => each && <option key={each}>{each}</option>,
        )}
      </select>
    );
  if (shape.refers) {
    const target = outline.items.find(({ path }) => path === `${outline.path}/${text.toLowerCase()}`);
    return (
      <>
        <Reference
          items={outline.items}
          kinds={shape.refers}
          value={text}
          label={label}
          id={id}
          onChange={onChange}
        />
        {target && (
          <Button
            class="quiet"
            label={says.open({ label: target.name })}
            onClick={() => store.select(target)}
          >
            ›
          </Button>
        )}
      </>
    );
  }
  const onInput = ({ currentTarget: { value: typed } }: { currentTarget: { value: string } }): void =>
    onChange(
      takesNumber && typed === String(Number(typed)) && Number.isFinite(Number(typed))
        ? Number(typed)
        : typed,
    );
  const isLine = takesNumber || shape.pattern || (shape.maxLength ?? Infinity) <= 200 || ONE_LINE.test(label);
  return isLine && !text.includes("\n") ? (
    <input {...common} value={text} onInput={onInput} />
  ) : (
    <textarea
      {...common}
      class={shape.language ? "b-code" : undefined}
      rows={2}
      value={text}
      onInput={onInput}
    />
  );
}

/** `north: hall` is short for `north: { to: hall }`. This writes a value out in a richer shape. */
function enriched(shapes: Shapes, from: Shape, to: Shape, value: unknown): unknown {
  if (typeof value === "boolean" || value === undefined || value === "") return emptyFor(to);
  if (to.sort === "list") return [value];
  const entries = Object.entries(to.properties ?? {});
  const main = entries.find(([key]) => key === to.required?.[0]) ?? entries[0];
  const fits =
    main && shapes.of(main[1]).some(({ refers, sort }) => sort === from.sort && (refers || !from.refers));
  return fits ? { [main[0]]: value } : undefined;
}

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
              <option key={key}>{key}</option>
            ))}
          </select>
          <Button label={says.addTo({ label })} onClick={add}>
            {says.add()}
          </Button>
        </div>
      )}
    </div>
  );
}
