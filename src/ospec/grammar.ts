// The one grammar of ospecs and sums. Each can hold the other: `here.all[count(i) > 0]`.

import { EmbeddedActionsParser, type IToken, type TokenType } from "chevrotain";
import { fold } from "../text/grammar.js";
import { type Fault, groupOf, type Ospec, type Path, type Selector, type Step } from "./ast.js";
import { exceptStep, faultyStep, fuseCounters, selectStep, splitLast, termStep } from "./steps.js";
import { type Operator, type Reference, readFlagValue, type Sum } from "./sums.js";
import * as T from "./tokens.js";

const endOf = ({ startOffset, image }: IToken): number => startOffset + image.length;

const operation = (op: string, ...of: Sum[]): Sum => ({ kind: "operation", op: op as Operator, of });

/** `written` ends at `end` in the source. */
function reference(kind: Reference["kind"], ospec: Ospec, written: string, end: number): Reference {
  const { holder, name } = splitLast(ospec);
  const last = written.slice(written.lastIndexOf(".") + 1).trimStart();
  return { kind, text: fold(written), holder, name, offset: end - last.length };
}

function named(token: IToken): Sum {
  const { image } = token;
  if (/^(?:true|false)$/i.test(image)) return readFlagValue(image);
  return reference("name", [fuseCounters(image.split(".").map(termStep))], image, endOf(token));
}

function positions({ image }: IToken): Selector {
  const [from = 0, to] = image.split("..").map(Number);
  return { kind: "position", from, to };
}

export class OspecGrammar extends EmbeddedActionsParser {
  source = "";
  /** Set while a text with bad syntax is read again as names alone. It is reported unless they name something. */
  fault: Fault | undefined;

  constructor() {
    super(T.TOKENS, { maxLookahead: 1 });
    this.performSelfAnalysis();
  }

  readonly ospec = this.RULE("ospec", (): Ospec => {
    const kept = this.SUBRULE(this.paths);
    const dropped = this.OPTION(() => {
      this.CONSUME(T.Except);
      return this.SUBRULE2(this.paths);
    });
    return this.ACTION(() => (dropped ? [[exceptStep(kept, dropped)]] : kept));
  });

  private readonly paths = this.RULE("paths", (): Ospec => {
    const paths: Path[] = [];
    this.AT_LEAST_ONE_SEP({ SEP: T.Comma, DEF: () => paths.push(this.SUBRULE(this.path)) });
    return paths;
  });

  private readonly path = this.RULE("path", (): Path => {
    const steps: Step[] = [];
    this.AT_LEAST_ONE_SEP({ SEP: T.Dot, DEF: () => steps.push(this.SUBRULE(this.step)) });
    return this.ACTION(() => fuseCounters(steps));
  });

  private readonly step = this.RULE("step", (): Step => {
    const first = this.LA(1);
    const base = this.OR([{ ALT: () => this.SUBRULE(this.group) }, { ALT: () => this.SUBRULE(this.term) }]);
    const last = this.LA(0);
    const selectors: Selector[] = [];
    this.MANY(() => {
      this.CONSUME(T.Select);
      selectors.push(this.SUBRULE(this.selector));
      this.CONSUME(T.EndSelect);
    });
    return this.ACTION(() => {
      if (!selectors.length) return base;
      const start = first === last ? first.startOffset + first.image.trimEnd().length : endOf(last);
      const brackets = this.source.slice(start, endOf(this.LA(0)));
      return selectStep(base, { selectors, brackets, source: this.source });
    });
  });

  private readonly group = this.RULE("group", (): Step => {
    this.CONSUME(T.Group);
    const branches = this.SUBRULE(this.ospec);
    this.CONSUME(T.Close);
    return this.ACTION(() => groupOf(branches));
  });

  private readonly term = this.RULE("term", (): Step => {
    const { image } = this.CONSUME(T.Term);
    return this.ACTION(() => (this.fault ? faultyStep(image, this.fault) : termStep(image)));
  });

  private readonly selector = this.RULE(
    "selector",
    (): Selector =>
      this.OR<Selector>([
        { ALT: () => this.#read(T.Positions, positions) },
        { ALT: () => this.#read(T.Random, () => ({ kind: "random" })) },
        {
          ALT: () => {
            const isFalling = this.CONSUME(T.By).image.endsWith("-");
            return { kind: "order", key: this.SUBRULE(this.sum), isFalling };
          },
        },
        { ALT: () => ({ kind: "condition", test: this.SUBRULE2(this.sum) }) },
      ]),
  );

  readonly sum = this.RULE("sum", (): Sum => this.#chain(T.Or, () => this.both));
  private readonly both = this.RULE("both", (): Sum => this.#chain(T.And, () => this.negation));

  private readonly negation = this.RULE(
    "negation",
    (): Sum =>
      this.OR([
        { ALT: () => operation(fold(this.CONSUME(T.Not).image), this.SUBRULE(this.negation)) },
        { ALT: () => this.SUBRULE(this.comparison) },
      ]),
  );

  private readonly comparison = this.RULE("comparison", (): Sum => {
    let result = this.SUBRULE(this.total);
    this.OPTION(() => {
      const op = this.CONSUME(T.Sign).image.replace("==", "=");
      const first = this.LA(1);
      const right = this.SUBRULE2(this.total);
      // In `mood = happy`, a lone word is itself and not the value of that name.
      const isLoneWord = first === this.LA(0) && first.tokenType === T.Name && !first.image.includes(".");
      result = operation(op, result, isLoneWord && /^!?=$/.test(op) ? readFlagValue(first.image) : right);
    });
    return result;
  });

  private readonly total = this.RULE("total", (): Sum => this.#chain(T.Additive, () => this.product));
  private readonly product = this.RULE("product", (): Sum => this.#chain(T.Multiplicative, () => this.value));

  private readonly value = this.RULE(
    "value",
    (): Sum =>
      this.OR<Sum>([
        { ALT: () => Number(this.CONSUME(T.Numeral).image) },
        { ALT: () => this.#read(T.Quoted, ({ image }) => readFlagValue(image.slice(1, -1))) },
        { ALT: () => this.#read(T.Name, named) },
        {
          ALT: () => {
            const [dice = 0, sides = 0] = this.CONSUME(T.Dice).image.split(/d/i).map(Number);
            return { kind: "dice", dice, sides };
          },
        },
        { ALT: () => operation(this.CONSUME(T.Additive).image, 0, this.SUBRULE(this.value)) },
        { ALT: () => this.SUBRULE(this.query) },
        { ALT: () => this.SUBRULE(this.call) },
        {
          ALT: () => {
            this.CONSUME(T.Open);
            const inner = this.SUBRULE(this.sum);
            this.CONSUME(T.Close);
            return inner;
          },
        },
      ]),
  );

  private readonly query = this.RULE("query", (): Sum => {
    const opening = this.CONSUME(T.Query);
    const ospec = this.SUBRULE(this.ospec);
    const { startOffset } = this.CONSUME(T.Close);
    return this.ACTION(() => {
      const kind = fold(opening.image.slice(0, -1)) as "count" | "sum" | "flag";
      const written = this.source.slice(endOf(opening), startOffset);
      return kind === "count"
        ? { kind, text: fold(written), ospec }
        : reference(kind, ospec, written, startOffset);
    });
  });

  private readonly call = this.RULE("call", (): Sum => {
    const name = fold(this.CONSUME(T.Call).image.slice(0, -1));
    const of: Sum[] = [];
    this.AT_LEAST_ONE_SEP({ SEP: T.Comma, DEF: () => of.push(this.SUBRULE(this.sum)) });
    this.CONSUME(T.Close);
    return operation(name, ...of);
  });

  #chain(operator: TokenType, operand: () => OspecGrammar["sum"]): Sum {
    let left = this.SUBRULE(operand());
    this.MANY(() => {
      left = operation(fold(this.CONSUME(operator).image), left, this.SUBRULE2(operand()));
    });
    return left;
  }

  #read<Node>(type: TokenType, read: (token: IToken) => Node): Node {
    const token = this.CONSUME(type);
    return this.ACTION(() => read(token));
  }
}
