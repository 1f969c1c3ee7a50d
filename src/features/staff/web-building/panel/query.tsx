// The query box: an ospec lights up its matches and lists them, and one command changes them all after a preview.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Reply } from "#panel-kit";
import type { Found } from "../protocol.js";
import { Block, Button, Commands, Styled, useSubmit } from "./parts.js";
import { says, useReply, useStore } from "./store.js";

interface Asked {
  readonly ospec: string;
  readonly show: string;
  readonly of: "clones" | "blueprints";
}

function useField(label: string, placeholder = label): [string, VNode] {
  const [text, setText] = useState("");
  const field = (
    <input
      aria-label={label}
      placeholder={placeholder}
      spellcheck={false}
      autocomplete="off"
      value={text}
      onInput={(event) => setText(event.currentTarget.value)}
    />
  );
  return [text.trim(), field];
}

function BulkEdit({ asked: { ospec, of } }: { asked: Asked }): VNode {
  const store = useStore();
  const [key, keyField] = useField(says.key());
  const [value, valueField] = useField(says.value());
  const [preview, setPreview] = useState<{ command: string; edition: number; reply: Reply<never> }>();
  // Brackets group words as quotes do. Any other space would end the ospec.
  const things = /\s/.test(ospec.replace(/\[.*\]/, "")) ? `"${ospec}"` : ospec;
  const commandWith = (option: string): string =>
    [value ? "set" : "unset", option, of === "blueprints" && "--blueprints", things, key, value]
      .filter(Boolean)
      .join(" ");
  const command = commandWith("");
  const edition = store.edition.value;
  const shown = preview?.command === command && preview.edition === edition ? preview.reply : undefined;
  const ask = useSubmit(
    async () =>
      key && setPreview({ command, edition, reply: await store.server.run(commandWith("--dry-run")) }),
  );
  const apply = useSubmit(() => store.run(command));
  return (
    <form class="b-bulk" onSubmit={ask}>
      <div class="b-line">
        {keyField}
        {valueField}
        <button type="submit">{says.preview()}</button>
      </div>
      <div aria-live="polite">
        {shown && (
          <Block label={says.preview()}>
            <Styled markup={shown.text} />
          </Block>
        )}
      </div>
      {shown && !shown.isRefused && (
        <div class="b-line">
          <Commands commands={[command]} />
          <Button class="primary" onClick={apply}>
            {says.apply()}
          </Button>
        </div>
      )}
    </form>
  );
}

export function Query({ area }: { area: string }): VNode {
  const store = useStore();
  const [ospec, ospecField] = useField(says.query(), says.queryExample({ area }));
  const [show, showField] = useField(says.show());
  const [asked, setAsked] = useState<Asked & { readonly count: number }>();
  const reply = useReply<Found>("build.query", asked && { area, ...asked });
  const found = reply?.value;
  useEffect(() => {
    store.found.value = new Set(found?.rooms);
  }, [found]);
  // Clones move without any edit, so the count makes each press a new question.
  const ask = (of = asked?.of ?? "clones"): void =>
    setAsked(ospec ? { ospec, show, of, count: (asked?.count ?? 0) + 1 } : undefined);
  const submit = useSubmit(ask);
  return (
    <div class="b-query">
      <form class="b-line" onSubmit={submit}>
        {ospecField}
        {showField}
        <button type="submit">{says.find()}</button>
      </form>
      <div class="b-line">
        <p role="status" class="b-count">
          {!asked ? (
            says.mapHint()
          ) : found ? (
            says.matches({ count: found.count, isCut: found.count > found.rows.length })
          ) : (
            <Styled markup={reply?.text ?? ""} />
          )}
        </p>
        {asked && (
          <>
            <label class="b-check">
              <input
                type="checkbox"
                checked={asked.of === "blueprints"}
                onChange={() => ask(asked.of === "clones" ? "blueprints" : "clones")}
              />{" "}
              {says.definitions()}
            </label>
            <Button class="quiet" onClick={() => setAsked(undefined)}>
              {says.clear()}
            </Button>
          </>
        )}
      </div>
      {asked && found && found.count > 0 && (
        <>
          <div class="b-matches">
            <table>
              <thead>
                <tr>
                  {found.columns.map((column) => (
                    <th key={column} scope="col">
                      {column}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {found.rows.map(({ subject, cells: [path, ...cells] }) => (
                  <tr key={path}>
                    <td>
                      <Button disabled={!subject} onClick={() => subject && store.select(subject)}>
                        {path}
                      </Button>
                    </td>
                    {cells.map((cell) => (
                      <td>{cell}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
          <BulkEdit asked={asked} />
        </>
      )}
    </div>
  );
}
