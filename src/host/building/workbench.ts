import { resolve, sep } from "node:path";
import { z } from "zod";
import { COMPONENTS, lint } from "../../areas/component.js";
import { keyOf } from "../../areas/draft.js";
import { areaPathOf } from "../../areas/file-names.js";
import type { AreaFiles } from "../../areas/files.js";
import { type AreaFormat, formatOf } from "../../areas/format.js";
import { type Loaded, loadAreasSliced } from "../../areas/load.js";
import { componentKeysIn, componentKeysSliced } from "../../areas/own-keys.js";
import { formatProblem, isError, type Problem } from "../../areas/problems.js";
import { type FileChange, notedChange, withChanges } from "../../areas/unfinished-edit.js";
import { decode, EncodingError, encode } from "../../areas/yaml/encoding.js";
import type { AreaChange, Proposal, Workbench } from "../../commands/workshop.js";
import { EditLeavesErrors } from "../../commands/workshop.js";
import { tally } from "../../text/grammar.js";
import { UserError } from "../../user-error.js";
import { areaOf, type Blueprint, type Definitions } from "../../world/blueprint.js";
import { hasUntrustedAuthors, overAreaBudget } from "../../world/budgets.js";
import type { Edit } from "../../world/edits.js";
import { areaEdited, type EditTarget, type WrittenKey } from "../../world/edits.js";
import { blueprintsNotIn, cachedBy, isSameList } from "../../world/groups.js";
import { isAnotherWorld, reusing } from "../../world/merge/index.js";
import { reusingSliced } from "../../world/merge/reuse.js";
import { definedSize, SAVED_BYTES } from "../../world/saved-bytes.js";
import { mapSliced, type Sliced } from "../../world/slices.js";
import type { World } from "../../world/world.js";
import { AreaText } from "./edit/area-text.js";
import { type Editing, edited, pathAt } from "./edit/many.js";
import { dataIn, resolveKeys, typesOf } from "./edit/typed.js";
import { fileOf } from "./edit/write.js";
import { keyAsWritten, writtenAt } from "./edit/written.js";
import { AreaFolder } from "./folder.js";
import { says } from "./messages.js";

const MAX_ERRORS = 10;
const MAX_FILES_NAMED = 5;
/** In bytes. An area that is already past its budget can still be given an author. */
const MAX_KEYS_OF_TRUST = 100;
const NO_BYTES = Buffer.alloc(0);

type Checked = Omit<Loaded, "counts">;

const warningsOf = ({ problems }: Checked): Problem[] => problems.filter((problem) => !isError(problem));
const identityOf = ({ file, message }: Problem): string => `${file} ${message}`;

/** The page asks for this whenever a builder opens it, and making it holds up every player for a moment. */
const jsonSchemaOf = cachedBy(({ schema }: AreaFormat) =>
  z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }),
);

/** What `after` has more of than `before`. */
function added(before: readonly string[], after: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const path of before) counts.set(path, (counts.get(path) ?? 0) + 1);
  return after.filter((path) => (counts.set(path, (counts.get(path) ?? 0) - 1).get(path) as number) < 0);
}

/** Turns a running world's area files, as they now are or as an edit would leave them, into checked proposals. */
export class FolderWorkbench implements Workbench {
  readonly #folder: AreaFolder;
  /** Each edit is proposed twice, between turns and then in one, and mostly nothing has changed in between. */
  #lastEdit: { readonly inputs: readonly unknown[]; readonly proposal: Proposal } | undefined;

  constructor(
    private readonly world: World,
    dir: string,
    scratch: boolean,
  ) {
    this.#folder = new AreaFolder(world, dir, scratch);
  }

  /** Settles any edit that was cut short, and does what would hold up a turn that asks what is written. */
  *prepare(): Sliced {
    this.#folder.settle();
    yield* componentKeysSliced(this.world.definitions);
    this.#format();
    yield;
    yield* this.#folder.readDisk();
  }

  *readFiles(): Sliced<Proposal> {
    const { files, unsaved } = this.#folder.withUnsaved(yield* this.#folder.readDisk());
    const loaded = yield* this.#load(files);
    const { definitions } = loaded;
    if (!definitions) {
      const errors = loaded.problems.filter(isError);
      const more = errors.length > MAX_ERRORS ? ` "ospec-mud check" lists them all.` : "";
      const verdict = `${tally(errors.length, "error")}. The running world is as it was.${more}`;
      throw new UserError([...errors.slice(0, MAX_ERRORS).map(formatProblem), verdict].join("\n"));
    }
    if (!this.#folder.isScratch && isAnotherWorld(this.world.definitions, definitions)) {
      const advice = 'If you renamed a file, give its old name under "was" at the top.';
      throw new UserError(says.otherWorld({ advice }));
    }
    yield* reusingSliced(this.world.definitions, definitions);
    yield* this.world.index.loadAll();
    const dropped = [...this.#folder.state.unsaved.keys()].filter((file) => !unsaved.has(file));
    return {
      definitions,
      warnings: this.#newWarnings(
        loaded,
        this.#folder.state.warned ?? this.#oldWarnings(loaded, definitions),
      ),
      note: dropped.length ? says.replaced({ files: dropped }) : undefined,
      accept: () =>
        this.#folder.update({ taken: files, unsaved, warned: new Set(warningsOf(loaded).map(identityOf)) }),
    };
  }

  *edit(edits: readonly Edit[]): Sliced<Proposal> {
    return yield* this.#once([JSON.stringify(edits)], (disk) => this.#propose(edits, disk));
  }

  *#once(asked: readonly unknown[], propose: (disk: AreaFiles) => Sliced<Proposal>): Sliced<Proposal> {
    const disk = yield* this.#folder.readDisk();
    const inputs = [...asked, disk, this.#folder.state, this.world.definitions, this.#format()];
    if (!this.#lastEdit || !isSameList(this.#lastEdit.inputs, inputs))
      this.#lastEdit = { inputs, proposal: yield* propose(disk) };
    return this.#lastEdit.proposal;
  }

  written({ path, kind }: Blueprint): ReadonlyMap<string, string> {
    return writtenAt(this.#textOf(areaOf(path)), [`${kind}s`, keyOf(path)]);
  }

  writtenKey(target: EditTarget): WrittenKey {
    return keyAsWritten(this.#format(), this.#textOf(areaEdited({ remove: target })), target);
  }

  typesAt({ kind, path, keys = [] }: EditTarget): ReadonlySet<string> {
    return typesOf(
      resolveKeys(this.#format(), kind === "area" ? keys : [`${kind}s`, keyOf(path), ...keys]).schema,
    );
  }

  readonly dataIn = dataIn;

  jsonSchema(): object {
    return jsonSchemaOf(this.#format());
  }

  *problemsWith(area: string, text: string): Sliced<readonly Problem[]> {
    const { file, text: present } = this.sourceOf(area);
    const files =
      text === present ? this.#folder.files : new Map(this.#folder.files).set(file, Buffer.from(text));
    return (yield* this.#load(files)).problems;
  }

  #textOf(area: string): AreaText {
    const { file, text } = this.sourceOf(area);
    return new AreaText(file, text);
  }

  sourceOf(area: string): { file: string; text: string } {
    const [file = area, bytes] = [...this.#folder.files].find(([name]) => areaPathOf(name) === area) ?? [];
    try {
      return { file, text: typeof bytes === "object" ? decode(bytes).text : "" };
    } catch (error) {
      // A world can run on its saved definitions while a file is unreadable. A reload says why it is.
      if (error instanceof EncodingError) return { file, text: "" };
      throw error;
    }
  }

  *#propose(edits: readonly Edit[], disk: AreaFiles): Sliced<Proposal> {
    const files = [
      ...(this.#folder.state.taken?.keys() ?? []),
      ...this.#folder.withUnsaved(disk).files.keys(),
    ];
    const byArea = new Map<string, Edit[]>();
    for (const edit of edits) {
      const area = areaEdited(edit);
      if (!byArea.get(area)?.push(edit)) byArea.set(area, [edit]);
    }
    const byFile = new Map(yield* mapSliced(byArea, ([area, own]) => [fileOf(area, files), own] as const));
    const isBulk = edits.filter((edit) => "set" in edit || "ifPresent" in edit).length > 1;
    const editing: Editing = {
      format: this.#format(),
      definitions: this.world.definitions,
      isBulk,
      keysChanged: [],
    };
    const change = function* (file: string, bytes: Buffer | undefined): Sliced<Uint8Array> {
      const decoded = decode(bytes ?? NO_BYTES);
      return encode({ ...decoded, text: yield* edited(editing, file, decoded.text, byFile.get(file) ?? []) });
    };
    const proposal = yield* this.#rewrite([...byFile.keys()], disk, change, isBulk);
    return { ...proposal, keysChanged: editing.keysChanged };
  }

  *rewrite(touched: readonly string[], change: Parameters<Workbench["rewrite"]>[1]): Sliced<Proposal> {
    return yield* this.#once([change, ...touched], (disk) =>
      this.#rewrite(touched, disk, function* (file, bytes) {
        yield;
        return change(file, bytes);
      }),
    );
  }

  *#rewrite(
    touched: readonly string[],
    disk: AreaFiles,
    change: (file: string, bytes: Buffer | undefined) => Sliced<Uint8Array | undefined>,
    isBulk = false,
  ): Sliced<Proposal> {
    const { world } = this;
    const { dir, isScratch } = this.#folder;
    const { definitions } = world;
    if (!isScratch && resolve(dir).split(sep).includes("node_modules"))
      throw new UserError(
        'This world is part of an installed package. Build in a copy of it, or start one with "ospec-mud init".',
      );
    // Files that this edit leaves alone count as the world has them, so another builder's unfinished work stays out.
    const current = this.#folder.withUnsaved(disk).files;
    const before = new Map(this.#folder.state.taken ?? current);
    for (const file of touched) {
      if (current.has(file)) before.set(file, current.get(file) as Buffer | string);
      else before.delete(file);
    }
    const base = yield* this.#load(before);
    if (!base.definitions || (yield* reusingSliced(definitions, base.definitions)) !== definitions)
      throw new UserError(
        'The area files have changed on disk since they were loaded. "reload" first, then try again.',
      );

    const changes: (AreaChange & FileChange)[] = [];
    for (const file of touched) {
      const bytes = before.get(file) as Buffer | undefined;
      const written = yield* change(file, bytes);
      changes.push({ area: areaPathOf(file), file, before: bytes, after: written && Buffer.from(written) });
      yield;
    }
    if (changes.length > 1 && !isScratch) yield* mapSliced(changes, notedChange);
    const after = withChanges(before, changes);
    const loaded = yield* this.#load(after);
    if (!loaded.definitions) {
      const reasons = yield* mapSliced(loaded.problems.filter(isError).slice(0, MAX_ERRORS), (problem) => {
        const path = isBulk ? pathAt(problem, after.get(problem.file)) : undefined;
        return path ? { ...problem, message: `${path}: ${problem.message}` } : problem;
      });
      throw new EditLeavesErrors(says.leavesErrors(), reasons);
    }
    // Comparing writes blueprints out in full, which `count` and `extends` can make far too large to try.
    for (const area of loaded.definitions.areas.values()) {
      if (!hasUntrustedAuthors(area)) continue;
      const size = definedSize(loaded.definitions, area.path);
      if (size > world.limits.areaBytes && size > definedSize(definitions, area.path) + MAX_KEYS_OF_TRUST)
        throw overAreaBudget(world, SAVED_BYTES, area.path);
    }
    yield* reusingSliced(definitions, loaded.definitions);
    yield* world.index.loadAll();
    return {
      definitions: loaded.definitions,
      warnings: this.#newWarnings(loaded, new Set(warningsOf(base).map(identityOf))),
      note: isScratch
        ? says.scratch()
        : touched.length > MAX_FILES_NAMED
          ? says.savedMany({ count: touched.length })
          : says.saved({ files: touched }),
      changes,
      newReferences: changes.flatMap(({ area }) =>
        added(base.referencesOf(area), loaded.referencesOf(area)).map((path) => ({ from: area, path })),
      ),
      accept: () => {
        this.#folder.save(changes, disk);
        this.#folder.update({ taken: after, warned: new Set(warningsOf(loaded).map(identityOf)) });
      },
    };
  }

  /** A fault in a rule's verb is only a warning here, as the module that has the verb may be loaded next. */
  *#load(files: AreaFiles): Sliced<Checked> {
    const loaded = yield* loadAreasSliced(this.#folder.dir, this.world, { files, undeclared: this.#kept });
    if (!loaded.definitions) return loaded;
    const faults = yield* lint(loaded.definitions, this.world, false);
    const warnings = faults.map((fault): Problem => ({ ...fault, severity: "warning" }));
    const { definitions, problems, referencesOf } = loaded;
    return { definitions, problems: [...problems, ...warnings], referencesOf };
  }

  /** Keys that the world has data for, though no module now declares them. */
  get #kept(): ReadonlySet<string> {
    const { definitions } = this.world;
    const components = this.world.registry(COMPONENTS).all();
    const isDeclared = (key: string): boolean =>
      components.some(({ on, property }) => on.some((owner) => key === `${owner} ${property}`));
    return new Set([...componentKeysIn(definitions)].sort().filter((key) => !isDeclared(key)));
  }

  #format(): AreaFormat {
    return formatOf(this.world, this.#kept);
  }

  /** Before the first reload, a warning counts as old if it is in an area that reads as the world has it. */
  #oldWarnings(loaded: Checked, next: Definitions): Set<string> {
    const warnings = warningsOf(loaded);
    if (!warnings.length) return new Set();
    const current = this.world.definitions;
    const edited = new Set(blueprintsNotIn(reusing(current, next), current).map(({ path }) => areaOf(path)));
    return new Set(warnings.filter(({ file }) => !edited.has(areaPathOf(file))).map(identityOf));
  }

  #newWarnings(loaded: Checked, known: ReadonlySet<string>): Problem[] {
    return warningsOf(loaded).filter((warning) => !known.has(identityOf(warning)));
  }
}
