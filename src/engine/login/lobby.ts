import { type Markup, styled } from "../../text/markup.js";
import { type Refusal, refusal } from "../../validation/check.js";
import type { Client, Prompt } from "../client.js";
import type { Engine } from "../engine.js";
import { type Admission, LOGIN_METHODS, type LoginMethod } from "./methods.js";

const usageOf = ({ word, parts }: LoginMethod): string => [word, ...parts.map(({ name }) => name)].join(" ");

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
  #pending: { method: LoginMethod; values: string[] } | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly client: Client,
  ) {}

  get prompt(): Prompt {
    const part = this.#pending?.method.parts[this.#pending.values.length];
    return part ? { text: part.prompt, secret: part.secret } : { text: "login> " };
  }

  greeting(): Markup {
    return `${styled("title", `Welcome to ${this.engine.title}.`)}\n${this.#ways()}`;
  }

  /** Returns text to show, a refusal, leave to enter, or "quit". */
  async answer(line: string): Promise<Markup | Refusal | Admission> {
    const pending = this.#pending;
    this.#pending = undefined;
    if (!line.trim()) return pending ? this.#ways() : "";
    if (pending) {
      const { method, values } = pending;
      const count = method.parts[values.length]?.secret ? 1 : method.parts.length - values.length;
      return this.#carryOn(method, [...values, ...split(line, count)]);
    }
    const [word = "", rest = ""] = split(line, 2);
    const method = this.engine.world.registry(LOGIN_METHODS).get(word.toLowerCase());
    if (method) return this.#carryOn(method, split(rest, method.parts.length));
    if (/^(?:quit|exit)$/i.test(word)) return "quit";
    return /^(?:help|\?)$/i.test(word)
      ? this.#ways()
      : refusal("not-logged-in", `You are not logged in yet.\n${this.#ways()}`);
  }

  #carryOn(
    method: LoginMethod,
    values: string[],
  ): Promise<Admission | Refusal> | Admission | Refusal | Markup {
    if (values.length >= method.parts.length) return method.attempt(values, this.client);
    this.#pending = { method, values };
    return "";
  }

  #ways(): Markup {
    const methods = this.engine.world
      .registry(LOGIN_METHODS)
      .all()
      .filter((method) => method.summary);
    return methods.map((method) => `Type ${styled("code", usageOf(method))} ${method.summary}.`).join("\n");
  }
}
