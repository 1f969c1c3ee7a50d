import type { RoomInfo } from "../../../commands/feed-messages.js";
import { menuOf } from "../../../panel-kit/buttons.js";
import { byId, hasKeyboard } from "../../../panel-kit/dom.js";
import { setServerTime } from "../../../panel-kit/server-time.js";
import { plain } from "../../../text/markup.js";
import type { Credentials, Front, Goodbye, Input, OutputMessage, Player, Welcome } from "../protocol.js";
import { onControls } from "./clicks.js";
import { CommandLine, UNTIL_GREETED } from "./command-line.js";
import { echo } from "./echo.js";
import { firstFront, loadPanels, showFront } from "./front.js";
import { type LinkState, showLink, showPlayer } from "./header.js";
import { says } from "./labels.js";
import { followViewport } from "./layout.js";
import { Log } from "./log.js";
import { LoginForm } from "./login-form.js";
import { MenuDialog } from "./menu.js";
import { Outbox, type Outgoing } from "./outbox.js";
import { Panels } from "./panels.js";
import { Requests, replyOf } from "./requests.js";
import { GameSocket } from "./socket.js";
import { offerThemes } from "./theme.js";
import { Tip } from "./tip.js";

let front = firstFront;
showFront(front);
await loadPanels(front);

const feeds = (): string[] => ["Room.Info", ...panels.feeds];
const log = new Log();
const tip = new Tip();
const requests = new Requests({
  ask: (part) => new Promise((done) => (isReady() ? outbox.ask(part, done) : done(undefined))),
  partLength: () => lineLength,
});
const panels = new Panels(() => log.keepPlace(), {
  request: (name, body) => requests.send(name, body),
  run: (text) =>
    new Promise<OutputMessage | undefined>((done) =>
      isReady() ? outbox.send(outgoing({ type: "command", text }), done) : done(undefined),
    ).then(replyOf),
});
const loginForm = new LoginForm(enter);
const outbox = new Outbox({ transmit: (message) => socket.send(message), retry: send });
const menu = new MenuDialog((text) => socket.send({ type: "menu", text }));
const commandLine = new CommandLine({
  enter,
  giveUp: (input) => outbox.markUnsent(outgoing(input), says.notSent()),
  request: (message) => socket.send(message),
  page: (direction) => log.page(direction),
});
const socket = new GameSocket({
  down,
  asks: () => ({ feeds: feeds(), front: front.version }),
  message(message) {
    if (message.type === "welcome") welcome(message);
    else if (message.type === "output") output(message);
    else if (message.type === "remember") remembered = { way: message.way, values: message.values };
    else if (message.type === "front") following = following.then(() => follow(message.front));
    else if (message.type === "menu") menu.receive(message);
    else if (message.type === "completions") commandLine.completer.receive(message);
  },
});

let link: LinkState | undefined;
let player: Player | undefined;
let lineLength = 0;
let room: number | undefined;
/** The last thing that the server said, which may be why the session ended. */
let lastText = "";
/** The page has been reloaded, so what is sent again has been read before. */
let isReloaded = false;
/** No prompt has yet been shown from this session. */
let isNewSession = false;
/** The page has logged in again by itself, and has had no answer yet. */
let isReturning = false;
/** A login that goes in as soon as the server has greeted: the page's own after a restart, or the player's. */
let awaited: { input: Input } | { automatic: Credentials } | undefined;
/** What the server gave the page to log in with after a restart. It is never put in storage. */
let remembered: Credentials | undefined;
/** Each new front waits for the one before it, whose scripts may still be loading. */
let following = Promise.resolve();

async function follow(next: Front): Promise<void> {
  const hasOtherPanels = next.panelsVersion !== front.panelsVersion;
  front = next;
  showFront(next);
  loginForm.lay();
  if (link) setLink(link);
  if (!hasOtherPanels) return;
  await loadPanels(next);
  panels.reset();
  socket.send({ type: "feeds", feeds: feeds() });
}

function setLink(now: LinkState): void {
  link = now;
  showLink(now, player);
}

function setPlayer(now: Player | undefined): void {
  player = now;
  panels.player = now?.name ?? panels.player;
  commandLine.isPlaying = now !== undefined;
  showPlayer(now, loginForm.mayRegister);
}

/** A line that was sent now would get in before the login, and be taken for one. */
const isReady = (): boolean => socket.isUp && !awaited;

function outgoing(input: Input): Outgoing {
  // One character over is enough for the engine to refuse it, and keeps within the size of a message.
  const cut = (text: string): string => text.slice(0, lineLength + 1);
  const sendable =
    input.type === "login"
      ? { ...input, values: input.values.map(cut) }
      : { ...input, text: cut(input.text) };
  return echo(sendable, log, commandLine, { isPlaying: !!player, isInDoubt: outbox.mayLeadToSecret });
}

function enter(input: Input): boolean {
  if (isReady()) {
    log.forgetQuestion();
    outbox.send(outgoing(input));
    return true;
  }
  // The server hangs up on a form that is slow to be filled in.
  const waits = link === "ended" && !awaited;
  if (waits) awaited = { input };
  socket.dial();
  return waits;
}

function sendAwaited(): void {
  const login = awaited;
  awaited = undefined;
  if (!login) return;
  isReturning = "automatic" in login;
  if ("automatic" in login) outbox.sendAutomatic(login.automatic);
  else enter(login.input);
}

/** Leaves nothing of one player for the next to read. */
function forgetPlayer(): void {
  log.clear();
  panels.reset();
  panels.player = undefined;
  commandLine.clear();
}

function welcome(message: Welcome): void {
  lineLength = message.lineLength;
  setServerTime(message.now);
  if (!awaited) loginForm.ways = message.logins;
  if (link === "retrying" && player) log.note(says.connectedAgain());
  remembered = message.remember ?? remembered;
  isNewSession = !message.resumed;
  isReloaded = message.resumed && !player;
  if (isReloaded) log.hush();
  if (isReloaded && hasKeyboard()) commandLine.field.focus();
  outbox.reconnected(message);
  panels.reconnected();
  commandLine.completer.close();
  if (!message.resumed && remembered) awaited = { automatic: remembered };
  // A session that is taken up again has no greeting to wait for.
  if (message.resumed) sendAwaited();
  if (!awaited) setLink("up");
}

/** Shows one output's feeds and text. */
function show({ text, prompt, data = [], omitted }: OutputMessage): void {
  const isOld = omitted !== undefined;
  const arrivals = data.flatMap(([name, value]) => (name === "Room.Info" ? (value as RoomInfo) : []));
  const now = arrivals.at(-1)?.num ?? room;
  // The feeds that are sent afresh after a gap come without text, and the gap has been dealt with as it was replayed.
  if (text && (now !== room || omitted?.includes("Room.Info"))) log.forgetRoom();
  if (now !== room) menu.close();
  room = now;
  for (const [name, value] of data) panels.receive(name, value, isOld ? isReloaded : prompt !== undefined);
  log.print(text, (grid) => panels.draws(grid, omitted ?? data.map(([name]) => name), isOld));
  if (arrivals.length > 1) log.forgetRoom(arrivals.at(-1)?.name);
  if (data.length) tip.refresh();
  lastText = text;
}

function output(message: OutputMessage): void {
  const { prompt, player: now, refused, answers } = message;
  if (answers) outbox.answered(answers, message);
  if (prompt && awaited) return void sendAwaited();
  if (now && panels.player && now.name !== panels.player) forgetPlayer();
  if (prompt) setPlayer(now);
  show(message);
  if (!prompt) return;
  if (!now && answers) remembered = undefined;
  if (isReturning && now?.guest) log.note(says.guestAgain());
  isReturning = false;
  const unfinished = isNewSession && commandLine.prompt.writing;
  if (unfinished && !prompt.writing) log.note(says.stoppedWriting({ writing: unfinished }));
  isNewSession = false;
  commandLine.secretStarts = message.secretStarts ?? [];
  commandLine.prompt = prompt;
  loginForm.answered(refused ? plain(message.text) : undefined);
  if (!now && prompt.text.endsWith("> ")) loginForm.open();
  else if (!(now?.guest && loginForm.isForGuest)) loginForm.close();
  if (message.n === 1 && !message.omitted && document.activeElement === document.body) loginForm.focus();
  setLink("up");
}

function down(goodbye: Goodbye | undefined): void {
  if (awaited && "input" in awaited) outbox.markUnsent(outgoing(awaited.input), says.notSent());
  awaited = undefined;
  loginForm.answered();
  menu.close();
  if (goodbye) end(goodbye);
  else if (player && link === "up") log.note(says.linkDown());
  setLink(goodbye ? "ended" : "retrying");
}

function end({ reason, text }: Goodbye): void {
  // A refusal is of one link, and the player may yet take their session up again.
  if (player && reason !== "refused") {
    const lost = outbox.size - (reason === "quit" ? 1 : 0);
    forgetPlayer();
    log.print(text ? "" : (lastText.split("\n").at(-1) ?? ""), () => false);
    if (lost > 0) log.note(says.lastNotSent({ count: lost }));
  }
  if (text) log.note(text);
  outbox.giveUp();
  remembered = undefined;
  commandLine.secretStarts = UNTIL_GREETED;
  setPlayer(undefined);
  if (reason === "refused") loginForm.close();
  else loginForm.open();
}

function send(input: Input): void {
  if (isReady()) enter(input);
  else outbox.markUnsent(outgoing(input), says.notSent());
}

onControls((control, event) => {
  const { command, thing, draft } = control.dataset;
  const own = menuOf(control);
  // At a password prompt, a stray click must not put a command in the hidden field.
  if (commandLine.prompt.secret) return;
  tip.hide();
  if (own) return menu.open(own, control);
  if (thing && !event.shiftKey)
    return isReady()
      ? menu.openFor(thing, control)
      : menu.open({ title: says.linkDown(), items: [] }, control);
  menu.close();
  log.leaveLink();
  if (draft !== undefined) commandLine.draft(draft);
  else if (event.shiftKey) commandLine.insert(thing ?? command?.slice(command.indexOf(" ") + 1) ?? "");
  else if (command !== undefined) send({ type: "command", text: command });
  // A mouse leaves the player ready to type; the keyboard stays where it was.
  if (event.detail > 0 && hasKeyboard()) commandLine.field.focus();
});

// Escape returns to the command line from anywhere but a menu, which it closes. So does starting to type.
document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
  if (target instanceof HTMLInputElement || ctrlKey || metaKey || altKey) return;
  if (key === "Escape" ? menu.isOpen : !/^\S$/u.test(key)) return;
  menu.close();
  commandLine.field.focus();
});

byId("retry").addEventListener("click", () => {
  socket.dial();
  loginForm.focus();
});

byId("keep").addEventListener("click", () => {
  loginForm.open(player?.name);
  loginForm.focus();
});

offerThemes();
followViewport(() => panels.arrange());
socket.dial();
