// The control for one value: a box to tick, a choice, a reference or a text.

import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Outline } from "../protocol.js";
import { Button, Reference } from "./parts.js";
import type { Shape, Shapes } from "./shapes.js";
import { says, useStore } from "./store.js";

export const FormContext = createContext(undefined as unknown as { shapes: Shapes; outline: Outline });

export interface Props {
  /** The keys that lead to it, with spaces between, which name it to a screen reader. */
  readonly label: string;
  readonly value: unknown;
  readonly id?: string;
  onChange(value: unknown): void;
}

const YES = /^(?:true|yes|on)$/i;
const ONE_LINE = /(?:^| )(?:title|name|plural)$/;

export function Scalar({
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
