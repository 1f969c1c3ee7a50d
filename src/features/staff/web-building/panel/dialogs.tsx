// Each of these fills in one command, shows it, and sends it.

import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { named } from "../changes.js";
import type { Item, Outline } from "../protocol.js";
import { DIRECTIONS } from "./layout.js";
import { Button, Commands, Reference, Styled, useSubmit } from "./parts.js";
import { says, useStore } from "./store.js";

interface Closing {
  onClose(): void;
}

interface DialogProps extends Closing {
  readonly title: string;
  /** Empty until the fields make one. */
  readonly command: string;
  readonly children: ComponentChildren;
  onDone?(): unknown;
}

function Dialog({ title, command, children, onDone, onClose }: DialogProps): VNode {
  const store = useStore();
  const dialog = useRef<HTMLDialogElement>(null);
  const [refusal, setRefusal] = useState("");
  useLayoutEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("[data-first]")?.focus();
  }, []);
  const submit = useSubmit(async () => {
    if (!command) return;
    if (!(await store.run(command))) return setRefusal(store.notice.value?.text ?? "");
    await onDone?.();
    dialog.current?.close();
  });
  return (
    <dialog ref={dialog} class="b-dialog" aria-label={title} onClose={onClose}>
      <form onSubmit={submit}>
        <h2>{title}</h2>
        {children}
        <Commands commands={command ? [command] : []} />
        <p role="alert">
          <Styled markup={refusal} />
        </p>
        <div class="row">
          <button type="submit" class={command ? "primary" : ""} aria-disabled={!command}>
            {says.confirm()}
          </button>
          <Button onClick={() => dialog.current?.close()}>{says.cancel()}</Button>
        </div>
      </form>
    </dialog>
  );
}

function useText(label: string, first = "", attributes: object = {}): [string, VNode] {
  const [text, setText] = useState(first);
  const field = (
    <label>
      {label}
      <input
        value={text}
        autocomplete="off"
        onInput={(event) => setText(event.currentTarget.value)}
        {...attributes}
      />
    </label>
  );
  return [text.trim(), field];
}

function useFlag(label: string, option: string): [string, VNode] {
  const [isOn, setOn] = useState(false);
  const field = (
    <label class="b-check">
      <input type="checkbox" checked={isOn} onChange={() => setOn(!isOn)} /> {label}
    </label>
  );
  return [isOn ? ` ${option}` : "", field];
}

const FIRST = { "data-first": "" };

/** Unquoted, a name's first word could be taken for its key. One that holds a quote follows the area's path instead. */
const titled = (area: string, name: string): string =>
  name.includes('"') ? `${area}/ ${name}` : `"${name}"`;

export interface Way {
  readonly from: Item;
  readonly exit?: string;
  /** The key of the room to link to, or "" to choose one. Without it, a new room is dug. */
  readonly to?: string;
}

export function WayDialog({ way, outline, onClose }: Closing & { way: Way; outline: Outline }): VNode {
  const store = useStore();
  const list = useId();
  const { from } = way;
  const isDig = way.to === undefined;
  const free = DIRECTIONS.filter((each) => !from.exits?.some(({ name }) => name === each));
  const [exit, exitField] = useText(says.exit(), way.exit, { list, ...(way.exit ? {} : FIRST) });
  const [title, titleField] = useText(says.title(), "", FIRST);
  const [to, setTo] = useState(way.to ?? "");
  const [door, doorField] = useFlag(says.withDoor(), "--door");
  const [oneWay, oneWayField] = useFlag(says.oneWay(), "--one-way");
  const start = `--from ${named(from.path)}${door}${oneWay} ${/\s/.test(exit) ? `"${exit}"` : exit}`;
  const command = isDig
    ? title && `dig ${start} ${titled(outline.path, title)}`
    : to && `link ${start} ${named(to.startsWith("/") ? to : `${outline.path}/${to}`)}`;
  return (
    <Dialog
      title={(isDig ? says.digFrom : says.linkFrom)({ name: from.name })}
      command={exit && command}
      onDone={() => isDig && store.selectNew(outline, "room")}
      onClose={onClose}
    >
      {exitField}
      <datalist id={list}>
        {free.map((each) => (
          <option key={each} value={each} />
        ))}
      </datalist>
      {isDig ? (
        titleField
      ) : (
        <label for={`${list}-to`}>
          {says.to()}
          <Reference
            id={`${list}-to`}
            items={outline.items}
            kinds={["room"]}
            value={to}
            label={says.to()}
            onChange={setTo}
          />
        </label>
      )}
      <div class="row">
        {doorField}
        {oneWayField}
      </div>
    </Dialog>
  );
}

export function ThingDialog({
  room,
  isLiving,
  outline,
  onClose,
}: Closing & { room: Item; isLiving: boolean; outline: Outline }): VNode {
  const store = useStore();
  const placeholder = isLiving ? says.characterExample() : says.nameExample();
  const [name, field] = useText(says.name(), "", { placeholder, ...FIRST });
  return (
    <Dialog
      title={(isLiving ? says.characterIn : says.thingIn)({ name: room.name })}
      command={
        name && `create --in ${named(room.path)}${isLiving ? " --living" : ""} ${titled(outline.path, name)}`
      }
      onDone={() => store.selectNew(outline, "thing")}
      onClose={onClose}
    >
      {field}
    </Dialog>
  );
}

/** With no outline, the room is the first of a new area. */
export function RoomDialog({ outline, onClose }: Closing & { outline?: Outline }): VNode {
  const store = useStore();
  const [name, nameField] = useText(says.areaName(), "", FIRST);
  const [title, titleField] = useText(outline ? says.title() : says.firstRoom(), "", FIRST);
  const path =
    outline?.path ??
    `/${name
      .toLowerCase()
      .replace(/^\/|\/$/g, "")
      .replace(/\s+/g, "-")}`;
  return (
    <Dialog
      title={outline ? says.roomAlone() : says.areaWithRoom()}
      command={title && path !== "/" ? `dig ${path}/ ${title.includes('"') ? title : `"${title}"`}` : ""}
      onDone={() => store.selectNew(outline ?? { path, title, items: [] }, "room")}
      onClose={onClose}
    >
      {!outline && nameField}
      {titleField}
    </Dialog>
  );
}

export function DeleteDialog({ item, onClose }: Closing & { item: Item }): VNode {
  const store = useStore();
  return (
    <Dialog
      title={says.deleting({ name: item.name })}
      command={`destroy --force${item.kind === "thing" ? " --blueprint" : ""} ${named(item.path)}`}
      onDone={() => store.forget(item)}
      onClose={onClose}
    >
      <p>{says.deletingDoes()}</p>
    </Dialog>
  );
}
