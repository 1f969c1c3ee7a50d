import type { LoginWay, Player, PromptState } from "../protocol.js";

const MASK = "••••••";
/** Once in the world, these still take a password. So may a login that is typed by habit, unlike `connect four`. */
const WITH_PASSWORD = /^\s*(?:password|passwd|register|connect\s+\S+)\s+(?=\S)/i;
/** A guest may well try the line that makes an account in the lobby. */
const CREATE_WITH_PASSWORD = /^\s*create\s+\S+\s+(?=\S)/i;

const wordsOf = (line: string): string[] => line.trim().split(/\s+/);
const afterWords = (line: string, count: number): string =>
  line.replace(new RegExp(`^\\s*(?:\\S+\\s*){0,${count}}`), "");

/**
 * Knows which typed text may be a password, and how to log in again after a restart. What it remembers
 * is in this object alone: never in storage, the history or the page.
 */
export class Secrets {
  ways: readonly LoginWay[] = [];
  #prompt: PromptState = { text: "" };
  #name: string | undefined;
  #attempt: { way: LoginWay; text: string } | undefined;
  /** What was last typed at a hidden prompt of this login. */
  #password: string | undefined;
  #again: string | undefined;
  #isGuest = false;
  /** What the password will be, if the command under way is not refused. */
  #newPassword: string | undefined;

  /** The line that logs the last character in again. It is kept until it fails. */
  get login(): string | undefined {
    return this.#again;
  }

  /** The state of the dialogue, after each reply. */
  prompted(prompt: PromptState, player: Player | undefined, refused = false): void {
    const name = player?.name;
    if (this.#newPassword && !refused && player && !player.guest && !prompt.secret)
      this.#again = `connect ${name} ${this.#newPassword}`;
    // A guest may yet be asked for a code.
    if (refused || !(prompt.secret || player?.guest)) this.#newPassword = undefined;
    this.#isGuest = player?.guest ?? false;
    // An account's password may have been typed twice, or after a name alone.
    const isAccount = ["connect", "create", undefined].includes(this.#attempt?.way.word);
    if (name && this.#password && isAccount) this.#again = `connect ${name} ${this.#password}`;
    else if (name && this.#attempt) {
      const { way, text } = this.#attempt;
      // What `create` takes after the password, such as an invitation code, is good only once.
      const [word, kept] = way.word === "create" ? ["connect", 2 - way.parts.length] : [way.word, 0];
      this.#again = [word, ...wordsOf(text).slice(0, kept || undefined)].join(" ");
    }
    this.#prompt = prompt;
    this.#name = name;
    if (name) this.#dropAttempt();
    else this.#again = undefined;
  }

  /** Takes note of a line as it is sent. */
  sent(line: string): void {
    if (this.#name) return void this.#noteNewPassword(line);
    if (this.#isAsking) {
      if (this.#prompt.secret) this.#password = line.trim();
      if (this.#attempt) this.#attempt.text += ` ${line}`;
      return;
    }
    this.#dropAttempt();
    const way = this.#wayOf(line);
    if (way) this.#attempt = { way, text: afterWords(line, 1).trim() };
  }

  forget(): void {
    this.#again = undefined;
    this.#name = undefined;
    this.#newPassword = undefined;
    this.#prompt = { text: "" };
    this.#dropAttempt();
  }

  /** Whether the field should hide this line as it is typed. */
  hides(line: string): boolean {
    if (this.#prompt.secret) return true;
    if (this.#name) return WITH_PASSWORD.test(line) || (this.#isGuest && CREATE_WITH_PASSWORD.test(line));
    return (this.#isAsking ? /\S\s/ : /\S\s+\S+\s/).test(line);
  }

  mayRecall(line: string): boolean {
    return this.#name !== undefined && !this.hides(line);
  }

  /** The line as the scrollback may show it. Before login, any unexpected word may be a password. */
  shown(line: string): string {
    if (this.#prompt.secret) return MASK;
    if (this.#name) return this.hides(line) ? `${wordsOf(line)[0]} ${MASK}` : line;
    const safe = this.#isAsking || /^\s*(?:help|quit)\b/i.test(line) ? 1 : this.#wayOf(line) ? 2 : 0;
    return [...wordsOf(line).slice(0, safe), ...(afterWords(line, safe) ? [MASK] : [])].join(" ");
  }

  /** The server is asking for a part of a login that was left out. */
  get #isAsking(): boolean {
    const { text, secret } = this.#prompt;
    return secret === true || this.ways.some(({ parts }) => parts.some((part) => part.prompt === text));
  }

  #noteNewPassword(line: string): void {
    const [verb = "", ...words] = wordsOf(line);
    const takesCode = (this.ways.find(({ word }) => word === "create")?.parts.length ?? 0) > 2;
    if (this.#prompt.secret) this.#newPassword = line.trim();
    else if (/^passw(?:or)?d$/i.test(verb) && words.length === 2) this.#newPassword = words[1];
    else if (/^register$/i.test(verb))
      this.#newPassword = takesCode ? words.slice(0, -1).join(" ") : afterWords(line, 1).trim();
  }

  #dropAttempt(): void {
    this.#attempt = undefined;
    this.#password = undefined;
  }

  #wayOf(line: string): LoginWay | undefined {
    return this.ways.find(({ word }) => word === wordsOf(line)[0]?.toLowerCase());
  }
}
