import {
  addPanel,
  button,
  capitalise,
  draftButton,
  labelled,
  make,
  type PanelFrame,
  type PanelView,
  refill,
} from "#panel-kit";
import { LABELS } from "./labels.js";

const says = labelled(LABELS);

const MAX_LINES = 200;
/** What is said aloud in the room makes one conversation. */
const NAMES = new Map([
  ["say", "Room"],
  ["emote", "Room"],
  ["whisper", "Room"],
  ["tell", "Tells"],
]);

/** A message of `Comm.Channel.Text`. */
type ChannelText = Readonly<Record<"channel" | "talker" | "text", string> & { partner?: string }>;

interface Conversation {
  readonly lines: HTMLElement[];
  unread: number;
  /** The start of an answer. */
  draft: string;
}

const UNREAD_KEY = "talk-unread";

/** How much of each conversation was unread when the page was last left. A browser may forbid storage. */
function leftUnread(): Map<string, number> {
  try {
    return new Map(JSON.parse(sessionStorage.getItem(UNREAD_KEY) ?? "[]"));
  } catch {
    return new Map();
  }
}

function keepUnread(conversations: ReadonlyMap<string, Conversation>): void {
  const counts = [...conversations].map(([name, { unread }]) => [name, unread]);
  try {
    sessionStorage.setItem(UNREAD_KEY, JSON.stringify(counts));
  } catch {
    // The counts then last only as long as the page.
  }
}

/** A page that is reloaded is sent the talk again as if it had all been read, and counts this much of it as unread. */
const owed = leftUnread();

function openTalk(frame: PanelFrame): PanelView {
  const conversations = new Map<string, Conversation>();
  const choices = make("div", { class: "row" });
  // The scrollback has already announced each line.
  const lines = make("div", {
    id: "talk-lines",
    tabindex: "0",
    role: "group",
    "aria-label": says.lines(),
  });
  let current = "";
  frame.body.append(lines, choices);

  function render(): void {
    const shown = conversations.get(current) as Conversation;
    const isAtEnd = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 24;
    const isOther = lines.dataset.name !== current;
    if (frame.isInView) shown.unread = 0;
    frame.badge([...conversations.values()].reduce((sum, { unread }) => sum + unread, 0));
    keepUnread(conversations);
    if (!frame.isInView) return;
    const choose = (name: string) => (): void => {
      current = name;
      render();
    };
    const buttons = [...conversations].map(([name, { unread }]) =>
      button(
        choose(name),
        { "aria-pressed": String(name === current), "data-key": name },
        says.conversation({ name }),
        make(
          "span",
          { class: "badge" },
          ...(unread ? [`${unread}`, make("span", { class: "unseen" }, ` ${says.unread()}`)] : []),
        ),
      ),
    );
    refill(
      choices,
      ...buttons,
      draftButton(shown.draft, { class: "primary", "data-key": "" }, says.answer()),
    );
    lines.dataset.name = current;
    lines.replaceChildren(...shown.lines);
    if (isAtEnd || isOther) lines.scrollTop = lines.scrollHeight;
  }

  function hear({ channel, talker, text, partner }: ChannelText, isRead: boolean): void {
    const name = NAMES.get(channel) ?? capitalise(channel);
    const isOwn = talker === frame.player;
    const conversation = conversations.get(name) ?? {
      lines: [],
      unread: 0,
      draft: `${name === "Room" ? "say" : channel} `,
    };
    conversations.set(name, conversation);
    conversation.lines.push(make("p", { class: isOwn ? "own" : undefined }, text));
    conversation.lines.splice(0, conversation.lines.length - MAX_LINES);
    const stillOwed = isOwn || !isRead ? 0 : (owed.get(name) ?? 0);
    if (stillOwed) owed.set(name, stillOwed - 1);
    if (stillOwed || (!isOwn && !isRead)) conversation.unread++;
    if (partner) conversation.draft = `${channel} ${partner.toLowerCase()} `;
    if (!frame.isInView) current = name;
    frame.show(true);
    render();
  }

  return {
    feeds: { "Comm.Channel.Text": hear },
    opened() {
      delete lines.dataset.name;
      render();
    },
  };
}

addPanel({ id: "talk", title: says.title, order: 40, open: openTalk });
