import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { locale } from "#panel-kit";
import type { PastEdit } from "../protocol.js";
import { Block, Button, Commands, Styled, useSubmit } from "./parts.js";
import { says, useReply, useStore } from "./store.js";

const PAGE = 50;

export function HistoryView({ area }: { area: string }): VNode | null {
  const store = useStore();
  const [count, setCount] = useState(PAGE);
  const [number, setNumber] = useState<number>();
  const reply = useReply<PastEdit[]>("build.history", { area, count });
  const edits = reply?.value;
  const chosen = edits?.find((edit) => edit.number === number);
  const diff = useReply<string>("build.entry", chosen && { number });
  const revert = useSubmit(() => store.run(`revert ${number}`));
  if (!edits?.length)
    return reply ? <p class="b-empty">{edits ? says.noEdits() : <Styled markup={reply.text} />}</p> : null;
  const time = new Intl.DateTimeFormat(locale(), { dateStyle: "medium", timeStyle: "short" });
  return (
    <div class="b-history">
      <div class="b-scroll">
        <ul class="b-rows">
          {edits.map((edit) => (
            <li key={edit.number}>
              <button type="button" aria-current={edit === chosen} onClick={() => setNumber(edit.number)}>
                <b>{edit.number}</b>
                <span>{edit.by}</span>
                {!edit.isStanding && <em>{says.reverted()}</em>}
                <small>{time.format(edit.at)}</small>
                <code>{edit.line}</code>
              </button>
            </li>
          ))}
        </ul>
        {edits.length === count && <Button onClick={() => setCount(count + PAGE)}>{says.earlier()}</Button>}
      </div>
      {chosen ? (
        <div class="b-stack">
          <Block label={says.changes()}>
            <Styled markup={diff?.value ?? diff?.text ?? ""} />
          </Block>
          {chosen.isStanding && (
            <div class="b-foot b-line">
              <Commands commands={[`revert ${number}`]} />
              <Button class="primary" onClick={revert}>
                {says.revert()}
              </Button>
            </div>
          )}
        </div>
      ) : (
        <p class="b-empty">{says.chooseEdit()}</p>
      )}
    </div>
  );
}
