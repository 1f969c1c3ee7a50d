// Small parts that several views use.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { spans } from "#panel-kit";
import type { Finding, Item, Kind } from "../protocol.js";
import { isInline, keyOf, says, useStore } from "./store.js";

/** The server's markup, with its colours and without its links. */
export const Styled = ({ markup }: { markup: string }): VNode => (
  <>{spans(markup).map(({ text, style }) => (style ? <span class={`s-${style}`}>{text}</span> : text))}</>
);

/** Text that keeps its lines. It may scroll, so the keyboard must be able to reach it. */
export const Block = ({ label, children }: { label: string; children: ComponentChildren }): VNode => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex lint/a11y/useSemanticElements: the keyboard scrolls it
  <pre class="b-block" role="group" aria-label={label} tabIndex={0}>
    {children}
  </pre>
);

export const Commands = ({ commands }: { commands: readonly string[] }): VNode | null =>
  commands.length ? (
    <div class="b-commands">
      <span class="caption">{says.asCommands()}</span>
      <Block label={says.asCommands()}>{commands.join("\n")}</Block>
    </div>
  ) : null;

interface ButtonProps {
  readonly onClick: () => unknown;
  readonly children: ComponentChildren;
  /** Its name, where it shows only a sign. */
  readonly label?: string;
  readonly class?: string;
  readonly disabled?: boolean;
}

export const Button = ({ label, ...rest }: ButtonProps): VNode => (
  <button type="button" aria-label={label} title={label} {...rest} />
);

/** A form's handler, which does nothing while the last submission is still unanswered. */
export function useSubmit(submit: () => unknown): (event?: Event) => Promise<void> {
  const [state] = useState({ isBusy: false });
  return async (event) => {
    event?.preventDefault();
    if (state.isBusy) return;
    state.isBusy = true;
    try {
      await submit();
    } finally {
      state.isBusy = false;
    }
  };
}

export const Clash = (props: {
  why: string;
  children: ComponentChildren;
  keep(): void;
  take(): void;
}): VNode => (
  <div class="b-clash" role="alert">
    <p>{props.why}</p>
    <Block label={props.why}>{props.children}</Block>
    <div class="row">
      <Button onClick={props.keep}>{says.keepMine()}</Button>
      <Button onClick={props.take}>{says.takeTheirs()}</Button>
    </div>
  </div>
);

export function Findings({ problems }: { problems: readonly Finding[] }): VNode {
  const store = useStore();
  return (
    <ul class="b-rows b-findings">
      {problems.map(({ severity, line, message }) => (
        <li>
          <Button onClick={() => store.showText({ line })}>
            <b class={severity === "error" ? "s-red" : "s-yellow"}>{says[severity]()}</b>
            <small>{says.line({ line })}</small>
            <span>{message}</span>
          </Button>
        </li>
      ))}
    </ul>
  );
}

interface ReferenceProps {
  readonly items: readonly Item[];
  readonly kinds: readonly Kind[];
  readonly value: string;
  readonly label: string;
  readonly id?: string;
  onChange(key: string): void;
}

/** No key can be this, since none holds a slash. */
const ELSEWHERE = "/";

/** A choice among the area's rooms, things or doors. One of another area is typed as its path. */
export function Reference({ items, kinds, value, label, id, onChange }: ReferenceProps): VNode {
  // A list of a thousand rooms is made only once it is to be used.
  const [isUsed, setUsed] = useState(items.length < 200);
  const isPath = value.startsWith(ELSEWHERE);
  // The list and the field take each other's place, and the focus must follow.
  const control = useRef<HTMLInputElement & HTMLSelectElement>(null);
  const wasChanged = useRef(false);
  const change = ({ currentTarget }: { currentTarget: { value: string } }): void => {
    wasChanged.current = true;
    onChange(currentTarget.value);
  };
  useLayoutEffect(() => {
    if (wasChanged.current) control.current?.focus();
  }, [isPath]);
  if (isPath)
    return (
      <input id={id} aria-label={label} value={value} spellcheck={false} ref={control} onInput={change} />
    );
  const fitting = items.filter((item) => kinds.includes(item.kind) && !isInline(item));
  const chosen = fitting.find(({ path }) => keyOf(path) === value.toLowerCase());
  return (
    <select
      id={id}
      aria-label={label}
      value={chosen ? keyOf(chosen.path) : value}
      onFocus={() => setUsed(true)}
      onPointerEnter={() => setUsed(true)}
      ref={control}
      onChange={change}
    >
      <option value="">{says.choose()}</option>
      {value && !chosen && <option value={value}>{value}</option>}
      {(isUsed ? fitting : chosen ? [chosen] : []).map(({ path, name }) => (
        <option key={path} value={keyOf(path)}>{`${name} (${keyOf(path)})`}</option>
      ))}
      <option value={ELSEWHERE}>{says.otherPath()}</option>
    </select>
  );
}
