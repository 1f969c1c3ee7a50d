import type { Match } from "../ospec/match.js";
import { type Attempt, type Refusal, validate } from "../validation/check.js";
import { onlyADetail } from "../validation/wording.js";
import { isOnShow } from "../world/displays.js";
import { Entity } from "../world/entity.js";
import type { OspecArg } from "./args.js";
import { refuse } from "./messages.js";

type Verdict = Refusal | "passed";

const WORK_PER_VERDICT = 3;

/** Refusals that cannot be told by looking, so that a guess or a completion must not act on them. */
const UNSEEN_CAUSES = new Set(["locked", "not-locked", "already-locked", "wrong-key", "no-room"]);

/** Applies one argument's checks. The checks that refuse a command also say which matches make sense for it. */
export class Judge {
  /** Finding and choosing ask about the same things again and again, and nothing changes in between. */
  #verdicts: Map<Entity, Verdict> | undefined;
  /** Most arguments have one candidate, which needs no map. */
  #first: Entity | undefined;
  #firstVerdict: Verdict | undefined;

  constructor(
    readonly actor: Entity,
    readonly arg: OspecArg,
    private readonly other?: Entity,
    private readonly preference?: (match: Match) => boolean,
  ) {}

  get hasPreference(): boolean {
    return this.preference !== undefined || this.arg.prefer !== undefined;
  }

  refusalOf(match: Match): Refusal | undefined {
    if (!this.arg.onShow && isOnShow(match.target)) return refuse.onlyOnShow({ thing: match.target });
    const detail = match.details.at(-1);
    if (detail !== undefined && !this.arg.details) return this.#refusalOfDetail(match.target, detail);
    if (detail !== undefined || match.exit) return validate(this.arg.checks, this.#attempt(match));
    this.actor.world.work.spend(WORK_PER_VERDICT);
    const { target } = match;
    this.#first ??= target;
    let verdict = target === this.#first ? this.#firstVerdict : this.#verdicts?.get(target);
    if (!verdict) {
      verdict = validate(this.arg.checks, this.#attempt(match)) ?? "passed";
      if (target === this.#first) this.#firstVerdict = verdict;
      else this.#verdicts = (this.#verdicts ?? new Map()).set(target, verdict);
    }
    return verdict === "passed" ? undefined : verdict;
  }

  /** Whether it would do, for all that the player can tell without trying. */
  seemsToSuit(match: Match): boolean {
    const refused = this.refusalOf(match);
    return !refused || UNSEEN_CAUSES.has(refused.cause) || refused.unseen === true;
  }

  prefers(match: Match): boolean {
    this.actor.world.work.spend(WORK_PER_VERDICT);
    if (this.preference) return this.preference(match);
    return this.arg.prefer?.(this.#attempt(match)) === true && !this.refusalOf(match);
  }

  preferring(preference: (match: Match) => boolean): Judge {
    return new Judge(this.actor, this.arg, this.other, preference);
  }

  /** A detail is refused as a plain fixed thing would be, so that the reason fits the verb. */
  #refusalOfDetail(owner: Entity, key: string): Refusal {
    const blueprint = {
      path: owner.blueprint.path,
      kind: "thing",
      name: `the ${key}`,
      ids: [],
      description: "",
      fixed: true,
    } as const;
    const thing = new Entity(owner.world, 0, blueprint);
    thing.env = owner.isRoom || !owner.env ? this.actor.outermost : owner;
    const refusal = validate(this.arg.checks, { actor: this.actor, thing, other: this.other });
    return refusal?.culprit === thing
      ? { ...refusal, culprit: owner }
      : { check: "whole-thing", ...onlyADetail(owner, key) };
  }

  #attempt({ target, details, exit }: Match): Attempt {
    return { actor: this.actor, thing: target, other: this.other, details, exit };
  }
}
