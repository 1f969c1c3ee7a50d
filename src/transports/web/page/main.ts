import type { RoomInfo } from "../../../commands/feed-messages.js";
import { menuOf } from "../../../panel-kit/buttons.js";
import { byId, hasKeyboard } from "../../../panel-kit/dom.js";
import { setServerTime } from "../../../panel-kit/server-time.js";
import { plain } from "../../../text/markup.js";
import type { Goodbye, OutputMessage, Player, Welcome } from "../protocol.js";
import { onControls } from "./clicks.js";
import { CommandLine } from "./command-line.js";
import { type LinkState, showLink, showPlayer, showTitle } from "./header.js";
import { followViewport } from "./layout.js";
import { Log } from "./log.js";
import { LoginForm } from "./login-form.js";
import { MenuDialog } from "./menu.js";
import { markUnsent, Outbox, type Outgoing } from "./outbox.js";
import { Panels } from "./panels.js";
import { Secrets } from "./secrets.js";
import { GameSocket } from "./socket.js";
import { offerThemes } from "./theme.js";
import { Tip } from "./tip.js";

const log = new Log();
const tip = new Tip();
const panels = new Panels(() => log.keepPlace());
const secrets = new Secrets();
const loginForm = new LoginForm(enter);
const outbox = new Outbox((line) => socket.send(line));
const menu = new MenuDialog((text) => socket.send({ type: "menu", text }));
const commandLine = new CommandLine(secrets, {
  enter,
  request: (message) => socket.send(message),
  page: (direction) => log.page(direction),
});
const socket = new GameSocket({
  down,
  feeds: () => ["Room.Info", ...panels.feeds],
  message(message) {
    if (message.type === "welcome") welcome(message);
    else if (message.type === "output") output(message);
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
/** A login that goes in as soon as the server has greeted: the page's own after a restart, or the player's. */
let awaited: { text: string; isAutomatic: boolean } | undefined;

function setLink(now: LinkState): void {
  link = now;
  showLink(now, player);
}

function setPlayer(now: Player | undefined): void {
  player = now;
  panels.player = now?.name ?? panels.player;
  commandLine.field.placeholder = now ? "look, help, say hello…" : "";
  showPlayer(now, loginForm.mayRegister);
}

/** A line that was sent now would get in before the login, and be taken for one. */
const isReady = (): boolean => socket.isUp && !awaited;

function echo(line: string): Outgoing {
  // One character over is enough for the engine to refuse it, and keeps within the size of a message.
  const text = line.slice(0, lineLength + 1);
  return {
    text,
    echo: log.echo(commandLine.prompt.text, secrets.shown(line)),
    isSecret: !secrets.mayRecall(line),
  };
}

function enter(line: string): boolean {
  if (isReady()) {
    log.forgetQuestion();
    outbox.send(echo(line));
    secrets.sent(line);
    return true;
  }
  // The server hangs up on a form that is slow to be filled in.
  const waits = link === "ended" && !awaited;
  if (waits) awaited = { text: line, isAutomatic: false };
  socket.dial();
  return waits;
}

function sendAwaited(): void {
  const line = awaited;
  awaited = undefined;
  if (line?.isAutomatic) outbox.sendAutomatic(line.text);
  else if (line) enter(line.text);
}

/** Leaves nothing of one player for the next to read. */
function forgetPlayer(): void {
  log.clear();
  panels.reset();
  panels.player = undefined;
  commandLine.clear();
}

function welcome(message: Welcome): void {
  showTitle(message.title);
  lineLength = message.lineLength;
  setServerTime(message.now);
  secrets.ways = message.logins;
  if (!awaited) loginForm.ways = message.logins;
  if (link === "retrying" && player) log.note("Connected again.");
  isReloaded = message.resumed && !player;
  if (isReloaded) log.hush();
  if (isReloaded && hasKeyboard()) commandLine.field.focus();
  outbox.reconnected(message);
  panels.reconnected();
  commandLine.completer.close();
  if (!message.resumed && secrets.login) awaited = { text: secrets.login, isAutomatic: true };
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
  if (answers) outbox.answered(answers);
  if (prompt && awaited) return void sendAwaited();
  if (now && panels.player && now.name !== panels.player) forgetPlayer();
  if (prompt) setPlayer(now);
  show(message);
  if (!prompt) return;
  secrets.prompted(prompt, now, refused);
  commandLine.prompt = prompt;
  loginForm.answered(refused ? plain(message.text) : undefined);
  if (!now && prompt.text.endsWith("> ")) loginForm.open();
  else if (!(now?.guest && loginForm.isForGuest)) loginForm.close();
  if (message.n === 1 && !message.omitted && document.activeElement === document.body) loginForm.focus();
  setLink("up");
}

function down(goodbye: Goodbye | undefined): void {
  if (awaited && !awaited.isAutomatic) markUnsent(echo(awaited.text), "Not sent.");
  awaited = undefined;
  loginForm.answered();
  menu.close();
  if (goodbye) end(goodbye);
  else if (player && link === "up") log.note("The link is down.");
  setLink(goodbye ? "ended" : "retrying");
}

function end({ reason, text }: Goodbye): void {
  // A refusal is of one link, and the player may yet take their session up again.
  if (player && reason !== "refused") {
    const lost = outbox.size - (reason === "quit" ? 1 : 0);
    forgetPlayer();
    log.print(text ? "" : (lastText.split("\n").at(-1) ?? ""), () => false);
    if (lost > 0) log.note(`The last ${lost > 1 ? `${lost} lines were` : "line was"} not sent.`);
  }
  if (text) log.note(text);
  outbox.giveUp();
  secrets.forget();
  setPlayer(undefined);
  if (reason === "refused") loginForm.close();
  else loginForm.open();
}

function send(command: string, control: HTMLElement): void {
  if (isReady()) commandLine.submit(command);
  else markUnsent(echo(command), "Not sent.");
  if (control.matches(".again")) control.remove();
}

onControls((control, event) => {
  const { command, thing, draft } = control.dataset;
  const own = menuOf(control);
  // At a password prompt, a stray click would become the password.
  if (commandLine.prompt.secret) return;
  tip.hide();
  if (own) return menu.open(own, control);
  if (thing && !event.shiftKey)
    return isReady()
      ? menu.openFor(thing, control)
      : menu.open({ title: "The link is down.", items: [] }, control);
  menu.close();
  log.leaveLink();
  if (draft !== undefined) commandLine.draft(draft);
  else if (event.shiftKey) commandLine.insert(thing ?? command?.slice(command.indexOf(" ") + 1) ?? "");
  else if (command !== undefined) send(command, control);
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
