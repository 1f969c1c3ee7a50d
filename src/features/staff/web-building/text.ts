// An area's whole file as text: reading it, checking a draft of it, merging that with another's change, and saving it.

import { createHash } from "node:crypto";
import {
  clean,
  decodeAreaFile,
  defineRequest,
  type Entity,
  encodeAreaFile,
  excerpt,
  inSlices,
  type Outcome,
  type Problem,
  refusalToBuild,
  type Turn,
  UserError,
  WORKSHOP,
  type Workbench,
} from "../../../sdk.js";
import {
  commitEdit,
  orRefusal,
  prepareProposal,
  problemFor,
  remarksOn,
  withWorkbench,
} from "../building/index.js";
import { diffLines, withoutChange } from "../history/index.js";
import { anchorOf } from "./areas.js";
import { commandsFor, isMapping } from "./changes.js";
import { refuse, says } from "./messages.js";
import type { Checked, Finding, Merged, Source } from "./protocol.js";

const MAX_PROBLEMS = 200;
const MAX_COMMANDS = 20;
const MAX_DIFF_LINES = 300;

/** A draft is sent as the one stretch in which it differs from a version of the file. */
const DRAFT = { area: "string", version: "string", from: "number", to: "number", insert: "string" } as const;

interface Draft {
  readonly area: string;
  readonly version: string;
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

const versionOf = (text: string): string => createHash("sha256").update(text).digest("base64url");

const applied = (text: string, { from, to, insert }: Draft): string =>
  text.slice(0, from) + insert + text.slice(to);

function withSource(
  turn: Turn,
  area: string,
  then: (turn: Turn, source: Source, workbench: Workbench) => Outcome,
): Outcome {
  return (
    refusalToBuild(turn.actor, area) ??
    withWorkbench(turn, (later, workbench) => {
      if (!later.world.definitions.areas.has(area)) return refuse.notWritten({ path: excerpt(clean(area)) });
      const { file, text } = workbench.sourceOf(area);
      return then(later, { file, text, version: versionOf(text) }, workbench);
    })
  );
}

function commandsOf({ world }: Turn, workbench: Workbench, source: Source, draft: Draft): string[] {
  const { area } = draft;
  const [before, after] = [source.text, applied(source.text, draft)].map(workbench.dataIn);
  if (!isMapping(before) || !isMapping(after)) return [];
  return commandsFor({ path: area, kind: "area" }, before, after, anchorOf(world, area)).map(clean);
}

/** An error in another file is put at the top of this one, since it keeps this one from being saved. */
function findingsFor(actor: Entity, own: string, problems: readonly Problem[]): Finding[] {
  return problems
    .flatMap((problem): Finding[] => {
      const { severity, file, line, column } = problem;
      const message = problemFor(actor, problem)?.message;
      if (message && file === own) return [{ severity, line, column, message: clean(message) }];
      const told = message ? clean(`${file}:${line}: ${message}`) : says.neededElsewhere();
      return severity === "error" ? [{ severity, line: 1, column: 1, message: told }] : [];
    })
    .sort((a, b) => a.severity.localeCompare(b.severity))
    .slice(0, MAX_PROBLEMS);
}

const read = defineRequest({
  name: "build.text",
  verb: "stat",
  takes: { area: "string" },
  perform: (turn, { area }, answer) => withSource(turn, area, (later, source) => answer(later, source)),
});

const problems = defineRequest({
  name: "build.problems",
  verb: "stat",
  takes: { area: "string" },
  perform: (turn, { area }, answer) =>
    withSource(turn, area, (later, { file, text }, workbench) =>
      later.defer(
        () => inSlices(workbench.problemsWith(area, text)),
        (last, found) => answer(last, findingsFor(last.actor, file, found)),
      ),
    ),
});

const check = defineRequest({
  name: "build.check",
  verb: "set",
  takes: DRAFT,
  perform: (turn, draft, answer) =>
    withSource(turn, draft.area, (later, source, workbench) => {
      // The page is about to hear of the change, and will then ask again.
      if (draft.version !== source.version) return;
      const work = async (): Promise<Checked> => {
        const problems = await inSlices(workbench.problemsWith(draft.area, applied(source.text, draft)));
        const isDraft = draft.insert !== "" || draft.to > draft.from;
        const commands = isDraft ? commandsOf(later, workbench, source, draft).slice(0, MAX_COMMANDS) : [];
        return { problems: findingsFor(later.actor, source.file, problems), commands };
      };
      return later.defer(work, answer);
    }),
});

const merge = defineRequest({
  name: "build.merge",
  verb: "set",
  takes: { area: "string", base: "string", mine: "string", version: "string" },
  perform: (turn, { area, base, mine, version }, answer) =>
    withSource(turn, area, (later, source) => {
      if (version !== source.version) return;
      // Taking the change from `mine` to `base` out of a text puts the builder's own change into it.
      const text = withoutChange(mine, base, source.text);
      answer(later, {
        text,
        theirs: diffLines(base, source.text).slice(0, MAX_DIFF_LINES).join("\n"),
      } satisfies Merged);
    }),
});

const write = defineRequest({
  name: "build.write",
  verb: "set",
  takes: DRAFT,
  perform: (turn, draft, answer) =>
    withSource(turn, draft.area, (later, source, workbench) => {
      const { actor, world } = later;
      const { file } = source;
      if (draft.version !== source.version) return refuse.overtaken({ what: file });
      const change = (_: string, bytes: Uint8Array | undefined): Uint8Array => {
        const decoded = decodeAreaFile(bytes ?? new Uint8Array());
        if (versionOf(decoded.text) !== draft.version)
          throw new UserError(refuse.overtaken({ what: file }).message);
        return encodeAreaFile({ ...decoded, text: applied(decoded.text, draft) });
      };
      const commands = commandsOf(later, workbench, source, draft);
      const line =
        commands.length && commands.length <= MAX_COMMANDS
          ? excerpt(commands.join("; "), world.limits.lineLength)
          : says.asText({ file });
      const workshop = later.use(WORKSHOP);
      return later.defer(
        () => prepareProposal(world, workshop, (bench) => bench.rewrite([file], change)),
        (last, propose) =>
          orRefusal(() => {
            const proposal = propose();
            answer(last, commands.slice(0, MAX_COMMANDS));
            return (
              commitEdit(last, proposal, { line }) ??
              last.tell([says.saved({ what: draft.area }), ...remarksOn(proposal, actor)].join("\n"))
            );
          }, actor),
      );
    }),
});

export const textRequests = [read, problems, check, merge, write];
