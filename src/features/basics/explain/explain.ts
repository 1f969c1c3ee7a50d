import {
  contextOf,
  defineCommand,
  distinct,
  type Entity,
  eyesOf,
  isRefusal,
  MATCH_DETAIL,
  type Markup,
  ospecFor,
  type Path,
  type Pool,
  parseFor,
  parseOspec,
  phrase,
  Resolver,
  Scope,
  type Search,
  STALE_CLONES,
  spell,
  styled,
  valued,
} from "../../../sdk.js";
import { ANYTHING, findAll } from "./find-all.js";
import { says } from "./messages.js";
import { namesOf } from "./naming.js";

const MAX_LINES = 100;

const code = (text: string): Markup => styled("code", text);

/** Resolves paths just as a verb's first try does, and writes down each attempt. */
class Tracer {
  readonly lines: Markup[] = [];
  untold = 0;
  readonly #scope: Scope;

  constructor(
    private readonly who: Entity,
    private readonly search: Search,
  ) {
    this.#scope = new Scope(who.world, who, eyesOf(who), MATCH_DETAIL | STALE_CLONES);
  }

  write(line: () => Markup): void {
    if (this.lines.length < MAX_LINES) this.lines.push(line());
    else this.untold++;
  }

  follow(path: Path): Pool {
    const [first, ...rest] = path;
    if (first?.atom.kind !== "group") return this.#resolve(path, true);
    for (const branch of first.atom.branches) {
      this.write(() => says.branch({ branch: spell(branch) }));
      this.follow(branch);
    }
    this.write(() => says.together({ names: namesOf(this.who, this.#resolve([first], false)) }));
    let pool = this.#resolve([first], false);
    for (const [i, step] of rest.entries()) {
      if (!pool.length) break;
      const next = this.#resolve(path.slice(0, i + 2), false);
      this.write(() => `  ${code(step.text)}: ${namesOf(this.who, next)}`);
      pool = next;
    }
    return pool;
  }

  #resolve(path: Path, aloud: boolean): Pool {
    let attempts = 0;
    const trace: Search["trace"] = {
      attempt: (prefix, pool) =>
        this.write(() => {
          const names = pool && namesOf(this.who, pool);
          return says.attempt({ number: ++attempts, prefix, names });
        }),
      step: (text, pool) => this.write(() => `  ${code(text)}: ${namesOf(this.who, pool)}`),
    };
    return new Resolver(this.#scope, aloud ? { ...this.search, trace } : this.search).one(path).matches;
  }
}

/** The ospec that the words stand for. If they are a whole command that names something, it is that of the first name. */
function ospecOf(who: Entity, words: string): string {
  const [reading] = parseFor(who, words).readings;
  const [name] = Object.entries(reading?.args ?? {}).flatMap(([slot, text]) =>
    /ospec|phrase/.test(reading?.command.args?.[slot]?.kind ?? "") ? text : [],
  );
  const ospec = ospecFor(who, ANYTHING, words);
  return name && ospec === words && isRefusal(findAll(who, words)) ? ospecFor(who, ANYTHING, name) : ospec;
}

function verdict(who: Entity, ospec: string, matches: Pool): Markup {
  if (matches.length) return says.names({ names: namesOf(who, matches) });
  const looser = findAll(who, ospec);
  if (isRefusal(looser)) return says.namesNothing({ reason: looser.message });
  return says.looser({ names: namesOf(who, looser) });
}

export const explain = defineCommand({
  verb: "explain",
  summary: "Show how an ospec is worked out, attempt by attempt and step by step.",
  help: 'Words such as "lit torch" are shown as the ospec that they stand for. It is tried after your context, then after less and less of that, and last after (here,me). A verb also passes over an attempt that makes no sense for it. See "help ospec".',
  group: "Looking",
  options: [valued("root", "a root context other than (here,me)")],
  args: { ospec: phrase() },
  perform(turn, { ospec: words, root = "(here,me)" }) {
    const { actor } = turn;
    const tracer = new Tracer(actor, { context: contextOf(actor), roots: [root], anchored: true });
    const ospec = ospecOf(actor, words);
    if (ospec !== words) tracer.write(() => says.means({ ospec }));
    const paths = parseOspec(ospec);
    const matches = paths.flatMap((path) => {
      if (paths.length > 1) tracer.write(() => says.path({ path: spell(path) }));
      return tracer.follow(path);
    });
    const more = tracer.untold ? [says.moreLines({ count: tracer.untold })] : [];
    turn.tell([...tracer.lines, ...more, verdict(actor, ospec, distinct(matches))].join("\n"));
  },
});
