import { grammarOf } from "../../parser/grammar.js";
import { type Markup, styled } from "../../text/markup.js";
import { wordsBeforeSecret } from "../../text/secret-starts.js";
import { engineWord, isOneOf, ownWords, shownWord } from "../../text/vocabulary.js";
import { isRefusal, type Refusal } from "../../validation/check.js";
import { findAccount } from "../../world/accounts.js";
import { fullDirection } from "../../world/directions.js";
import type { Client, Prompt } from "../client.js";
import type { Engine } from "../engine.js";
import type { Input } from "../line-queue.js";
import { notLoggedIn, passwordsDiffer } from "./checks.js";
import { greetingOf } from "./greeting.js";
import { says } from "./messages.js";
import { type Admission, LOGIN_METHODS, type LoginMethod } from "./methods.js";
import { checkName } from "./names.js";

const usageOf = ({ word, parts }: LoginMethod): string =>
  [shownWord(word), ...parts.map(({ name }) => name)].join(" ");

/** Splits a line into at most `count` parts, the last of which keeps its spaces. */
function split(line: string, count: number): string[] {
  const parts: string[] = [];
  let rest = line.trim();
  while (rest) {
    const end = parts.length === count - 1 ? -1 : rest.search(/\s/);
    parts.push(end < 0 ? rest : rest.slice(0, end));
    rest = end < 0 ? "" : rest.slice(end).trimStart();
  }
  return parts;
}

/** The dialogue before login. It never repeats what was typed, which may be a password in the wrong place. */
export class Lobby {
  /** `unconfirmed` is a new password that has been typed once. */
  #pending: { method: LoginMethod; values: string[]; unconfirmed?: string } | undefined;
  /** A name that was typed alone and has no account, for a `create` or `guest` that follows. */
  #offered: string | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly client: Client,
  ) {}

  get prompt(): Prompt {
    const part = this.#pending?.method.parts[this.#pending.values.length];
    if (!part) return { text: says.prompt() };
    return {
      text: (this.#pending?.unconfirmed !== undefined && part.again) || part.prompt,
      secret: part.secret,
    };
  }

  /** The first two words can be seen as they are typed, since they are most often a way in and a name. */
  get secretStarts(): string[] {
    return [this.prompt.secret ? "" : this.#pending ? "*" : "* *"];
  }

  /** How many words of a line may be shown afterwards. Any word that was not expected may be a password. */
  openWords(line: string): number | undefined {
    if (this.#pending) return wordsBeforeSecret(this.secretStarts, line);
    const words = this.engine.world
      .registry(LOGIN_METHODS)
      .all()
      .flatMap(({ word }) => [word, ...ownWords(word)]);
    return wordsBeforeSecret([...words.map((word) => `${word} *`), ...words, "help", "quit", ""], line);
  }

  greeting(): Markup {
    return `${greetingOf(this.engine.world, this.client) ?? styled("title", says.welcome({ title: this.engine.title }))}\n${this.#ways()}`;
  }

  /** Returns text to show, a refusal, leave to enter, or "quit". */
  async answer(line: Input): Promise<Markup | Refusal | Admission> {
    const pending = this.#pending;
    const offered = this.#offered;
    this.#pending = undefined;
    this.#offered = undefined;
    if (typeof line !== "string") {
      const login = "login" in line ? line.login : undefined;
      const method = login && this.#method(login.way);
      return method ? this.#carryOn(method, login.values.filter(Boolean)) : this.#notLoggedIn();
    }
    if (!line.trim()) return pending ? this.#ways() : "";
    if (pending) {
      const { method, values, unconfirmed } = pending;
      if (method.parts[values.length]?.again && line.trim() !== unconfirmed) {
        this.#pending = { method, values, unconfirmed: unconfirmed === undefined ? line.trim() : undefined };
        return unconfirmed === undefined ? "" : passwordsDiffer();
      }
      const count = method.parts[values.length]?.secret ? 1 : method.parts.length - values.length;
      return this.#carryOn(method, [...values, ...split(line, count)]);
    }
    const [word = "", rest = ""] = split(line, 2);
    const method = this.#method(/^new$/i.test(word) ? "create" : word.toLowerCase());
    if (method) return this.#carryOn(method, split(rest || (offered ?? ""), method.parts.length));
    if (isOneOf(["quit", "exit"], word.toLowerCase())) return "quit";
    if (isOneOf(["help", "?"], word.toLowerCase())) return this.#ways();
    return (rest ? undefined : this.#takeName(word)) ?? this.#notLoggedIn();
  }

  #notLoggedIn(): Refusal {
    return notLoggedIn({ ways: this.#ways() });
  }

  #method(word: string): LoginMethod | undefined {
    const methods = this.engine.world.registry(LOGIN_METHODS);
    return methods.get(engineWord(word, (each) => methods.get(each) !== undefined));
  }

  /** Other MUDs ask for a name first, so players type one alone. Returns nothing for a word that is no name. */
  #takeName(name: string): Markup | undefined {
    const { world } = this.engine;
    const connect = this.#method("connect");
    if (connect && findAccount(world, name)) {
      this.#pending = { method: connect, values: [name] };
      return "";
    }
    const isCommand = grammarOf(world).parse(name).commands.length > 0 || fullDirection(name.toLowerCase());
    if (isCommand || checkName(world, name)) return undefined;
    this.#offered = name;
    const offers = ["create", "guest"].flatMap((word) => {
      const summary = this.#method(word)?.summary;
      return summary ? `${styled("code", shownWord(word))} ${summary}` : [];
    });
    const [first, second] = offers;
    return says.unknownName({ offers: second ? says.orOffer({ first, second }) : first });
  }

  async #carryOn(method: LoginMethod, values: string[]): Promise<Admission | Refusal | Markup> {
    if (values.length < method.parts.length) {
      this.#pending = { method, values };
      return "";
    }
    const verdict = await method.attempt(values, this.client);
    if (isRefusal(verdict) || method.parts.some(({ secret }) => secret)) return verdict;
    return { again: () => ({ way: method.word, values }), ...verdict };
  }

  #ways(): Markup {
    const methods = this.engine.world
      .registry(LOGIN_METHODS)
      .all()
      .filter((method) => method.summary);
    return methods.map((method) => says.way({ usage: usageOf(method), purpose: method.summary })).join("\n");
  }
}
