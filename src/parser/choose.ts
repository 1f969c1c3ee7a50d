import { addressOf } from "../ospec/address.js";
import type { Path } from "../ospec/ast.js";
import { parseContext } from "../ospec/context.js";
import { distinct, type Match, type Pool } from "../ospec/match.js";
import { type Refusal, requires, validate } from "../validation/check.js";
import { gone, onlyInUse, onlyOne } from "../validation/phrasing.js";
import { isUsedBy, releasable } from "../validation/transfer.js";
import { isOnShow } from "../world/displays.js";
import type { Entity } from "../world/entity.js";
import { keeping } from "../world/lists.js";
import { alike } from "../world/names.js";
import { canSee, eyesOf } from "../world/sight.js";
import type { OspecArg } from "./args.js";
import { type Found, onlySoMany } from "./found.js";
import type { Judge } from "./judge.js";
import { type Choice, choicesAmong } from "./labels.js";

/** What the player has already answered, by the key of each doubt. */
export type Answers = ReadonlyMap<string, Pool>;

export const NO_ANSWERS: Answers = new Map();

export interface Doubt {
  readonly key: string;
  readonly choices: readonly Choice[];
  /** What an answer of "all" would mean, where the verb takes several. */
  readonly all?: Pool;
}

const WORK_PER_MATCH = 8;

/** The word that found a match. Each word of a group stands for one thing. */
const nameOf = (match: Match): string => (match.details.length ? match.details.join(".") : match.id);

/** Narrows an argument's candidates to what the command acts on. */
export class Chooser {
  chosen: Match[] = [];
  readonly faults: (() => Refusal)[] = [];
  readonly contexts: Path[] = [];
  /** The one name that was typed for those contexts. */
  contextName: string | undefined;
  doubt: Doubt | undefined;
  /** The detail that was named, where the verb needs a whole thing. */
  detail: Match | undefined;
  /** Some of the words named nothing. */
  unknown = false;
  /** Where a thing was found, if the player may have had another in mind. */
  from: Entity | undefined;
  /** What `all` left out because it is in use. */
  readonly #spared: Entity[] = [];

  constructor(
    private readonly judge: Judge,
    readonly name: string,
    private readonly answers: Answers,
    /** Settles a choice among sensible matches, as holding what is asked for does among containers. */
    private readonly suits?: (match: Match) => boolean,
  ) {}

  get arg(): OspecArg {
    return this.judge.arg;
  }

  get several(): boolean {
    return this.judge.arg.several;
  }

  choose(founds: readonly Found[]): this {
    const { several } = this;
    founds.forEach((found, index) => {
      if (found.fault) this.faults.push(found.fault);
      this.from ??= found.from;
      this.unknown ||= found.unknown === true;
      this.judge.actor.world.work.spend(WORK_PER_MATCH * found.matches.length);
      const before = this.chosen.length;
      const groups = !found.matches.length
        ? []
        : several && found.matches.length > 1
          ? alike(found.matches, nameOf)
          : [found.matches];
      let wasAsked = false;
      for (const group of groups) {
        const [first] = group as [Match];
        const key = `${this.name} ${index} ${several ? nameOf(first) : ""}`;
        wasAsked ||= this.answers.size > 0 && this.answers.has(key);
        if (several && (first.every || first.by === "keyword"))
          this.#takeAll(this.#sparing(group, found), found.count);
        else this.#takeOne(group, key);
      }
      if (this.judge.arg.setsContext)
        this.#noteContext(wasAsked ? undefined : found.context, this.chosen.slice(before));
    });
    if (founds.length === 1) this.contextName = founds[0]?.typed;
    if (this.#spared.length && !this.chosen.length && !this.doubt)
      this.faults.push(() => onlyInUse(this.#spared));
    const [only] = founds.length === 1 && !this.chosen.length ? (founds[0]?.matches ?? []) : [];
    if (only?.details.length) this.detail = only;
    if (founds.length > 1) this.chosen = [...distinct(this.chosen)];
    if (!several && this.chosen.length > 1) {
      this.chosen = [];
      this.faults.unshift(onlyOne);
    }
    return this;
  }

  /**
   * A verb that parts with things takes one that is in use only if it is named. So `sell all` and `sell swords` leave
   * the wielded sword, and `sell 2 swords` takes it last.
   */
  #sparing(group: Pool, { count, isSpecific }: Found): Pool {
    const { judge } = this;
    const { actor } = judge;
    if (isSpecific || !requires(judge.arg.checks, releasable)) return group;
    const spare: Match[] = [];
    const used: Match[] = [];
    for (const match of group) {
      const { target: thing, details } = match;
      // A refusal for some other cause, such as there being no shop, tells the player more.
      const isSpared =
        !details.length &&
        isUsedBy(actor, thing) &&
        (!judge.refusalOf(match) || validate(releasable, { actor, thing }));
      (isSpared ? used : spare).push(match);
    }
    if (count !== undefined) return [...spare, ...used];
    this.#spared.push(...used.map(({ target }) => target));
    return spare;
  }

  #takeAll(group: Pool, count = Infinity): void {
    const refusals: Refusal[] = [];
    let taken = 0;
    for (const match of group) {
      if (taken >= count) return;
      const refusal = this.judge.refusalOf(match);
      if (refusal) refusals.push(refusal);
      else {
        this.chosen.push(match);
        taken++;
      }
    }
    const telling = refusals.filter((refusal) => !refusal.misplaced);
    for (const refusal of telling.length || taken ? telling : refusals.slice(0, 1))
      this.faults.push(() => refusal);
    const counted = this.chosen.slice(-taken);
    if (taken && taken < count && count < Infinity && !telling.length)
      this.faults.push(() => onlySoMany(counted));
  }

  #takeOne(group: Pool, key: string): void {
    const { judge } = this;
    const answer = this.answers.size ? this.answers.get(key) : undefined;
    if (answer) {
      // The answer is the very thing that was listed, even if others have come or gone since.
      const present = answer.filter(({ target }) => !target.destroyed && canSee(eyesOf(judge.actor), target));
      if (present.length) this.#takeAll(present);
      else this.faults.push(gone);
      return;
    }
    const sensible = keeping(group, (match) => !judge.refusalOf(match));
    if (!sensible.length) {
      const meant = group.find((match) => !judge.refusalOf(match)?.misplaced) ?? (group[0] as Match);
      this.faults.push(() => judge.refusalOf(meant) as Refusal);
      return;
    }
    const prefers = this.suits ?? (judge.hasPreference ? (match: Match) => judge.prefers(match) : undefined);
    const preferred = sensible.length > 1 && prefers ? sensible.filter(prefers) : [];
    const candidates = preferred.length ? preferred : sensible;
    const choices = candidates.length > 1 ? choicesAmong(judge.actor, candidates) : [];
    if (choices.length > 1) this.doubt ??= { key, choices, all: judge.arg.several ? candidates : undefined };
    else this.chosen.push(candidates[0] as Match);
  }

  #noteContext(typed: Path | undefined, chosen: Pool): void {
    const [first] = chosen;
    if (!first || first.exit || isOnShow(first.target)) return;
    const repeats = typed?.some(({ text }, i) => typed.findIndex((step) => step.text === text) < i);
    if (typed && !repeats) this.contexts.push(typed);
    else if (typed && chosen.length > 1)
      this.contexts.push(
        first.details.length ? typed.filter(({ text }, i) => text !== typed[i - 1]?.text) : typed,
      );
    else {
      // A way that comes back on itself, as `users.ada.e.ada` does, gives place to the direct one.
      const direct = parseContext(addressOf(this.judge.actor, first.target, first.details));
      this.contexts.push(typed && typed.length <= direct.length ? typed : direct);
    }
  }
}
