// The types of release b251d7e, each in terms of today's other types. This is a record: do not edit it.
// Methods are written as properties, since only then does tsc compare their parameters strictly.
import type * as api from "ospec-mud";

export type Arg<T = unknown> = OspecArg<T> | PlainArg<T>;
export interface Choosing {
  readonly roots?: readonly string[];
  readonly all?: "here" | "me";
  readonly with?: string;
  readonly within?: string;
  prefer?: (attempt: api.Attempt) => boolean;
  otherwise?: (actor: api.Entity, text: string) => string | api.Entity | api.Refusal | undefined;
  readonly deed?: (typeof DETAIL_DEEDS)[number];
  readonly exits?: boolean;
  readonly setsContext?: boolean;
}
export interface Option<N extends string = string, T = unknown> {
  readonly name: N;
  readonly summary: string;
  readonly short?: string;
  readonly adverb?: string;
  readonly takesValue: boolean;
  readonly value?: T;
}
export interface Command extends Omit<api.Declaration, "perform"> {
  perform: (turn: api.Turn, values: Readonly<Record<string, unknown>>) => api.Outcome;
}
export interface Declaration<A extends Args = Args, O extends readonly api.Option[] = readonly api.Option[]> {
  readonly verb: string;
  readonly aliases?: readonly string[];
  readonly summary: string;
  readonly help?: string;
  readonly group?: string;
  readonly role?: api.Role;
  readonly options?: O;
  readonly args?: A;
  readonly natural?: readonly string[];
  readonly unix?: readonly string[];
  readonly local?: boolean;
  readonly unrepeatable?: boolean;
  readonly secret?: boolean;
  complete?: (actor: api.Entity) => Iterable<string>;
  perform: (turn: api.Turn, values: ValuesOf<A, O>) => api.Outcome;
}
export interface Interpreter {
  readonly name: string;
  interpret: (turn: api.Turn, line: string) => api.Outcome | "ignored";
}
export interface Deed {
  readonly actor: api.Entity;
  readonly target?: api.Entity;
  readonly quietly?: boolean;
}
export interface EventKind<D> {
  readonly type: string;
  audience: (data: D) => Iterable<api.Entity>;
  render: (data: D, viewer: api.Viewer) => api.Markup | undefined;
  readonly shared?: boolean;
}
export interface GameEvent<D = unknown> {
  readonly kind: api.EventKind<D>;
  readonly data: D;
}
export interface Telling {
  readonly toTarget?: string;
  readonly toActor?: string | null;
}
export interface Feed {
  readonly name: string;
  open: () => api.FeedStream;
}
export type FeedStream = (
  viewer: api.Viewer,
  events: readonly api.GameEvent[],
) => Iterable<readonly [name: string, value: unknown]>;
export interface Topic {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly text: api.Markup;
  readonly role?: api.Role;
}
export interface Module {
  readonly name: string;
  readonly provides?: readonly string[];
  readonly requires?: readonly string[];
  readonly priority?: number;
  setup: (api: api.ModuleApi) => void;
}
export interface ModuleApi {
  readonly world: api.World;
  readonly log: api.Log;
  now: () => number;
  add: <T>(point: api.ExtensionPoint<T>, value: T, priority?: number) => void;
  verb: (...commands: api.Command[]) => void;
  term: (term: api.Term) => void;
  check: (check: api.Check) => void;
  guard: (guard: api.Guard) => void;
  on: <D>(kind: api.EventKind<D>, react: (moment: api.Moment, data: D) => void) => void;
  after: (milliseconds: number, work: (moment: api.Moment) => void) => () => void;
  every: (milliseconds: number, work: (moment: api.Moment) => void) => () => void;
  onUnload: (action: () => void) => void;
}
export interface Log {
  readonly info: LogMethod;
  readonly warn: LogMethod;
  readonly error: LogMethod;
}
export type Service<T> = api.ExtensionPoint<T>;
export interface Route {
  readonly to: api.Entity;
  readonly checks: api.Requirement;
  announce: (moved: readonly api.Entity[]) => void;
}
export interface Transfer extends api.Deed {
  readonly things: readonly api.Entity[];
}
export interface Journey extends api.Deed {
  readonly from: api.Entity;
  readonly to: api.Entity;
  readonly exit?: api.Exit;
  readonly manner: string;
}
export interface Moment {
  readonly world: api.World;
  readonly now: number;
  random: () => number;
  emit: <D>(kind: api.EventKind<D>, data: D) => void;
  as: (actor: api.Entity) => api.Turn;
  use: <T>(service: api.Service<T>) => T;
  afterCommit: (action: () => void) => void;
}
// biome-ignore lint/suspicious/noConfusingVoidType: it was released so.
export type Outcome = api.Refusal | readonly api.Refusal[] | undefined | void;
export interface Question {
  readonly prompt?: string;
  readonly secret?: boolean;
  answer: (turn: api.Turn, line: string) => api.Outcome | "ignored";
}
export interface Turn extends api.Moment {
  readonly actor: api.Entity;
  tell: (text: api.Markup) => void;
  run: (line: string) => boolean;
  attempt: (work: () => api.Outcome) => boolean;
  excuse: (refusals: readonly api.Refusal[]) => void;
  defer: <T>(work: () => Promise<T>, then: (turn: api.Turn, result: T) => api.Outcome) => void;
  next: (step: (turn: api.Turn) => api.Outcome) => void;
  reads: (extent: "room" | "world") => void;
}
export interface EventRecord {
  readonly type: string;
  readonly text: string;
  readonly [detail: string]: unknown;
}
export interface Heard {
  readonly text: string;
  readonly events: readonly api.EventRecord[];
}
export interface Player {
  readonly name: string;
  readonly entity: api.Entity;
  readonly arrival: api.Reply;
  readonly prompt: string | undefined;
  send: (line: string) => Promise<api.Reply>;
  heard: () => api.Heard;
  leave: () => Promise<void>;
}
export interface Reply extends api.Heard {
  readonly refused: boolean;
  readonly prompt: string | undefined;
}
export interface RunningWorld {
  readonly world: api.World;
  readonly now: number;
  join: (
    name: string,
    options?: {
      readonly role?: api.Role;
    },
  ) => Promise<api.Player>;
  wait: (milliseconds: number) => Promise<void>;
  turn: <T>(work: (moment: api.Moment) => T) => Promise<T>;
  close: () => Promise<void>;
}
export interface RunOptions {
  readonly areas?: string;
  readonly modules?: readonly api.Module[];
  readonly seed?: number;
  readonly now?: number;
  readonly limits?: Partial<api.Limits>;
  readonly log?: api.Log;
}
export interface TestOptions {
  readonly areas?: string;
  readonly update?: boolean;
}
export interface TestResult {
  readonly passed: boolean;
  readonly transcripts: number;
  readonly steps: number;
  readonly differences: number;
  readonly report: string;
}
export interface Expanded {
  readonly target: api.Entity;
  readonly id: string;
  readonly detailId: string | undefined;
}
export interface Match {
  readonly target: api.Entity;
  readonly details: DetailPath;
  readonly id: string;
  readonly by: "name" | "path" | "keyword";
  readonly every: boolean;
  readonly origin: number;
  readonly exit?: api.Exit;
}
export interface Term {
  readonly name: string;
  readonly takesArgument?: boolean;
  first?: (scope: api.TermScope, argument: string) => Iterable<api.Entity>;
  apply: (member: api.Entity, scope: api.TermScope, argument: string) => Iterable<api.Entity>;
}
export interface TermScope {
  readonly world: api.World;
  readonly who: api.Entity | undefined;
}
export type Markup = string;
export type Style = Meaning | (typeof COLOURS)[number];
export interface Attempt {
  readonly actor: api.Entity;
  readonly thing: api.Entity;
  readonly other?: api.Entity;
  readonly details?: DetailPath;
  readonly exit?: api.Exit;
  readonly verb?: string;
}
export interface Check {
  readonly name: string;
  test: (attempt: api.Attempt) => api.Refusal | undefined;
}
export interface Guard {
  readonly name: string;
  readonly acts: readonly string[];
  test: (attempt: api.Attempt, act: string) => api.Refusal | undefined;
}
export interface Refusal {
  readonly cause: string;
  readonly message: api.Markup;
  readonly spoken?: api.Markup;
  readonly culprit?: api.Entity;
  readonly check?: string;
  readonly misplaced?: boolean;
}
export type Requirement = api.Check | readonly api.Requirement[];
export interface Blueprint extends Conduct {
  readonly path: string;
  readonly kind: "room" | "thing" | "door" | "player";
  readonly was?: readonly string[];
  readonly name: string;
  readonly plural?: string;
  readonly ids: readonly string[];
  readonly description: string;
  readonly presence?: string;
  readonly details?: readonly Detail[];
  readonly exits?: readonly api.Exit[];
  readonly contents?: readonly Placement[];
  readonly weight?: number;
  readonly fixed?: boolean;
  readonly hidden?: boolean;
  readonly living?: boolean;
  readonly container?: Container;
  readonly door?: Closure;
  readonly game?: GameSetup;
  readonly surface?: {
    readonly capacity?: number;
  };
  readonly seat?: boolean;
  readonly wearable?: boolean;
  readonly wieldable?: boolean;
  readonly text?: string;
  readonly edible?: boolean | string;
  readonly drinkable?: boolean | string;
  readonly extra?: Readonly<Record<string, unknown>>;
}
export interface Exit {
  readonly name: string;
  readonly to?: string;
  readonly description?: string;
  readonly door?: string;
  readonly hidden?: boolean;
}
export interface DetailSource {
  readonly name: string;
  find: (owner: api.Entity, parent: DetailPath, name: string) => string | undefined;
  list: (owner: api.Entity, parent: DetailPath) => readonly string[];
  describe: (owner: api.Entity, path: DetailPath, viewer: api.Viewer) => api.Markup | undefined;
}
export interface Viewer {
  readonly who: api.Entity;
  readonly screenReader: boolean;
  readonly brief: boolean;
  readonly links: boolean;
}
export interface Entity {
  readonly world: api.World;
  readonly id: number;
  blueprint: api.Blueprint;
  env: api.Entity | undefined;
  parkedIn: api.Entity | undefined;
  arrival: number;
  load: number;
  changedIn: number;
  destroyed: boolean;
  saved: Fields | undefined;
  passing: unknown[] | undefined;
  held: Set<api.Entity> | undefined;
  heldLiving: Set<api.Entity> | undefined;
  heldById: Map<string, Set<api.Entity>> | undefined;
  get: <T>(field: api.Field<T>) => T | undefined;
  readonly contents: ReadonlySet<api.Entity>;
  readonly occupants: ReadonlySet<api.Entity>;
  readonly path: string;
  readonly name: string;
  readonly isClone: boolean;
  readonly isRoom: boolean;
  readonly isPlayer: boolean;
  readonly isLiving: boolean;
  readonly isBuilder: boolean;
  readonly isStale: boolean;
  readonly closure: Closure | undefined;
  readonly isClosed: boolean;
  readonly isLocked: boolean;
  readonly weight: number;
  readonly outermost: api.Entity;
  isWithin: (holder: api.Entity) => boolean;
  holders: () => api.Entity[];
  descendants: () => api.Entity[];
  toJSON: () => {
    path: string;
    name: string;
  };
}
export interface Field<T> {
  readonly name: string;
  readonly saved: boolean;
  readonly slot: number;
  readonly value?: T;
}
export type Role = "player" | "builder" | "admin";
export interface Table<T> {
  readonly name: string;
  readonly row?: T;
}
export type Limits = Readonly<typeof DEFAULT_LIMITS>;
export interface ExtensionPoint<T> {
  readonly name: string;
  readonly slot: number;
  nameOf: (value: T) => string;
}
export interface World {
  readonly limits: api.Limits;
  readonly journal: Journal;
  readonly records: Records;
  definitions: Definitions;
  counter: number;
  registry: <T>(point: api.ExtensionPoint<T>) => Registry<T>;
  blueprint: (path: string) => api.Blueprint | undefined;
  entity: (id: number) => api.Entity | undefined;
  entities: () => IterableIterator<api.Entity>;
  readonly size: number;
  instances: (path: string) => ReadonlySet<api.Entity>;
  instancePaths: () => IterableIterator<string>;
  find: (path: string) => api.Entity | undefined;
  readonly startRoom: api.Entity;
  users: () => api.Entity[];
  isOnline: (entity: api.Entity) => boolean;
  define: (definitions: Definitions) => void;
  create: (blueprint: api.Blueprint, env?: api.Entity) => api.Entity;
  move: (entity: api.Entity, to: api.Entity) => void;
  destroy: (entity: api.Entity) => void;
  set: <T>(entity: api.Entity, field: api.Field<T>, value: T | undefined) => void;
  rebase: (entity: api.Entity, blueprint: api.Blueprint) => void;
  wake: (player: api.Entity) => void;
  park: (player: api.Entity) => void;
  adopt: (entity: api.Entity) => void;
}
export interface Sitting {
  readonly board: api.Entity;
  readonly rules: api.Rules;
  readonly match: GameMatch;
  readonly state: "open" | "playing" | "over";
}
export interface ActionEvent extends api.BoardEvent {
  readonly action: GameAction;
  readonly kind: string;
  readonly what?: string;
  readonly actor?: api.Entity;
}
export interface BoardEvent {
  readonly board: api.Entity;
  readonly game: number;
  readonly gameType: string;
}
export interface GameEnd extends api.BoardEvent, Pick<Result, "cause" | "how"> {
  readonly winner?: api.Entity;
  readonly loser?: api.Entity;
  readonly draw: boolean;
  readonly contested: boolean;
  readonly players: readonly api.Entity[];
}
export interface Board extends api.Grid {
  readonly run: number;
  readonly lines: readonly api.Line[];
  lineNamed: (key: string) => api.Line | undefined;
  lineKeys: () => string[];
  checkSet: (cell: number) => readonly Crossing[];
  completed: (cells: string, cell: number) => api.Line[];
}
export interface Cell extends Point {
  readonly key: string;
}
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly cells: readonly api.Cell[];
  readonly links: readonly (readonly [number, number])[];
  readonly rows: readonly api.Line[];
  readonly columns: readonly api.Line[];
  cellNamed: (name: string) => number | undefined;
  cellAt: (x: number, y: number) => number | undefined;
  keyOf: (cell: number) => string;
  line: (key: string, holds: (point: Point) => boolean) => api.Line;
  diagonals: (least: number) => api.Line[];
}
export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly points?: readonly Point[];
  readonly links?: readonly (readonly [number, number])[];
}
export interface Line {
  readonly key: string;
  readonly cells: readonly number[];
  readonly run?: number;
}
export type Side = 0 | 1;
export interface Effect<Data = unknown> {
  readonly cells: string;
  readonly data?: Data;
  readonly note?: string;
  readonly again?: boolean;
  readonly nested?: {
    readonly round: string;
    readonly side?: api.Side;
  };
}
export interface Game<Data = unknown> {
  readonly type: string;
  readonly title: string;
  readonly help: string;
  readonly sizes?: {
    readonly least: number;
    readonly most: number;
    readonly usual: number;
    readonly step?: number;
  };
  run?: (size: number) => number;
  layout: (size: number) => api.Layout;
  readonly lines?: LineMaker;
  readonly strategies?: readonly string[];
  readonly order?: string;
  start?: (board: api.Board) => {
    readonly cells?: string;
    readonly data?: Data;
  };
  readonly rounds: Readonly<Record<string, api.Round<Data>>>;
  round?: (position: api.Position<Data>) => string;
  judge?: (played: api.Played<Data>) => api.GameOutcome | undefined;
  status?: (position: api.Position<Data>) => string | undefined;
  evaluate?: (position: api.Position<Data>, board: api.Board) => number;
  shortlist?: (
    position: api.Position<Data>,
    moves: readonly api.Move[],
    board: api.Board,
  ) => readonly api.Move[];
}
export interface Move {
  readonly kind: string;
  readonly cells: readonly number[];
  readonly line?: string;
  readonly forced?: boolean;
}
export interface GameOutcome {
  readonly winner?: api.Side;
  readonly how: string;
  readonly line?: api.Line;
}
export interface Played<Data = unknown> {
  readonly position: api.Position<Data>;
  readonly mover: api.Side;
  readonly completed: readonly api.Line[];
  readonly stuck: boolean;
  readonly board: api.Board;
}
export interface Position<Data = unknown> {
  readonly cells: string;
  readonly side: api.Side;
  readonly turn: number;
  readonly nested?: {
    readonly round: string;
    readonly within: api.Side;
  };
  readonly data: Data;
}
export interface Round<Data = unknown> {
  readonly task?: string;
  moves: (position: api.Position<Data>, board: api.Board) => readonly api.Move[];
  apply: (position: api.Position<Data>, move: api.Move, board: api.Board) => api.Effect<Data>;
  explain?: (position: api.Position<Data>, cells: readonly number[], board: api.Board) => string | undefined;
}
export interface Strategy {
  readonly name: string;
  readonly summary: string;
  readonly priority: number;
  readonly addsTo?: readonly string[];
  readonly removes?: readonly string[];
  readonly reverses?: boolean;
  readonly lines?: LineMaker;
  judge: (played: api.Played, rest: () => api.GameOutcome | undefined) => api.GameOutcome | undefined;
}
export interface TurnOrder {
  readonly name: string;
  first: (
    last:
      | {
          readonly starter: api.Side;
          readonly winner?: api.Side;
        }
      | undefined,
    chance: number,
  ) => api.Side;
  next: (side: api.Side, turn: number) => api.Side;
}
export interface Rules {
  readonly game: api.Game;
  readonly order: api.TurnOrder;
  readonly board: api.Board;
  readonly strategies: readonly api.Strategy[];
  start: () => api.Position;
  roundName: (position: api.Position) => string;
  round: (position: api.Position) => api.Round;
  moves: (position: api.Position) => readonly api.Move[];
  advance: (position: api.Position, move: api.Move) => GameStep;
  skip: (position: api.Position) => GameStep;
  nameOf: (move: api.Move) => string;
}
export interface Catalogue {
  readonly games: readonly api.Game[];
  readonly strategies: readonly api.Strategy[];
  readonly orders: readonly api.TurnOrder[];
}
export interface SetupProblem {
  readonly path: readonly (string | number)[];
  readonly message: string;
  readonly unknown?: {
    readonly name: string;
    readonly choices: readonly string[];
  };
}
export interface OspecArg<T = unknown> extends Declared<T>, api.Choosing {
  readonly kind: "ospec";
  readonly checks: api.Requirement;
  readonly several: boolean;
  readonly details: boolean;
}
export interface PlainArg<T = unknown> extends Declared<T> {
  readonly kind: "text" | "phrase" | "word" | "number" | "path";
}
export declare const DETAIL_DEEDS: readonly [
  "take",
  "put",
  "open",
  "close",
  "lock",
  "unlock",
  "wear",
  "wield",
  "eat",
  "drink",
  "sit",
];
export type Spellings = Pick<api.Option, "short" | "adverb">;
export interface Handling extends api.Deed {
  readonly thing: api.Entity;
  readonly key?: api.Entity;
}
export type Args = Readonly<Record<string, api.Arg>>;
export type ValuesOf<A extends Args, O extends readonly api.Option[]> = {
  readonly [K in keyof A]: A[K] extends api.Arg<infer T> ? T : never;
} & {
  readonly [P in O[number] as P["name"]]: P extends api.Option<string, infer T> ? T : never;
};
export interface Speech extends api.Deed {
  readonly words: string;
}
export interface Sight {
  readonly actor: api.Entity;
  readonly thing: api.Entity;
  readonly details: DetailPath;
  readonly exit?: api.Exit;
}
export interface Probing extends api.Deed {
  readonly thing: api.Entity;
  readonly details: DetailPath;
}
export type LogMethod = (category: string, message: string, details?: Record<string, unknown>) => void;
export type DetailPath = readonly string[];
export type Meaning =
  "title" | "exit" | "thing" | "person" | "speech" | "refusal" | "hint" | "code" | "first" | "second";
export declare const COLOURS: readonly [
  "red",
  "green",
  "yellow",
  "blue",
  "magenta",
  "cyan",
  "white",
  "grey",
  "bold",
];
export interface Conduct {
  readonly rules?: readonly Rule[];
  readonly topics?: readonly Rule[];
  readonly wander?: Wandering;
  readonly accepts?: {
    readonly only: readonly string[];
  };
  readonly plays?: {
    readonly level?: string;
    readonly games?: readonly string[];
  };
  readonly resets?: number;
  readonly personal?: boolean;
  readonly goesHome?: boolean;
}
export interface Detail {
  readonly key: string;
  readonly ids: readonly string[];
  readonly description: string;
  readonly text?: string;
  readonly hidden?: boolean;
  readonly details?: readonly Detail[];
}
export interface Placement {
  readonly thing: string;
  readonly contents?: readonly Placement[];
  readonly worn?: boolean;
  readonly wielded?: boolean;
  readonly limit?: number;
}
export interface Container extends Closure {
  readonly capacity?: number;
  readonly transparent?: boolean;
  readonly closable?: boolean;
}
export interface Closure {
  readonly open: boolean;
  readonly locked?: boolean;
  readonly key?: string;
}
export interface GameSetup {
  readonly type: string;
  readonly size?: number;
  readonly run?: number;
  readonly strategies?: {
    readonly add?: readonly string[];
    readonly remove?: readonly string[];
  };
  readonly timeLimit?: number;
  readonly onTimeout?: "pass" | "forfeit";
  readonly grace?: number;
  readonly order?: string;
  readonly level?: string;
}
export type Fields = Readonly<Record<string, unknown>>;
export declare const DEFAULT_LIMITS: {
  lineLength: number;
  commandsPerSecond: number;
  commandBurst: number;
  queuedLines: number;
  loginSeconds: number;
  ospecWork: number;
  containerDepth: number;
  carriedThings: number;
  reactions: number;
  scriptSteps: number;
  aliases: number;
  mail: number;
  passwordHashes: number;
  newAccounts: number;
  unsavedTurns: number;
};
export type Eyes = api.Entity | undefined;
export interface Journal {
  sawUnsettled: boolean;
  readonly current: Transaction;
  transact: (work: () => void) => Transaction;
  within: (work: () => void) => void;
  log: (subject: Subject | undefined, undo: UndoStep["undo"]) => void;
  stamp: (entity: api.Entity) => void;
  settle: (serial?: number) => void;
  isSettled: (serial: number) => boolean;
}
export interface Records {
  get: <T>(table: api.Table<T>, key: string) => T | undefined;
  all: <T>(table: api.Table<T>) => ReadonlyMap<string, T>;
  set: <T>(table: api.Table<T>, key: string, value: T | undefined) => void;
  restore: (table: string, key: string, value: unknown) => void;
}
export interface Definitions {
  readonly start: string;
  readonly areas: ReadonlyMap<string, Area>;
  readonly blueprints: ReadonlyMap<string, api.Blueprint>;
}
export interface Registry<T> {
  revision: number;
  add: (name: string, value: T, priority?: number) => () => void;
  get: (name: string) => T | undefined;
  names: () => string[];
  all: () => readonly T[];
}
export interface GameMatch {
  readonly id: number;
  readonly at: number;
  readonly setup: Setup;
  readonly seats: readonly [GamePlayer | null, GamePlayer | null];
  readonly position: api.Position;
  readonly turns: readonly OuterTurn[];
  readonly undone: readonly Undone[];
  readonly undos: number;
  readonly lastId: number;
  readonly offer?: Offer;
  readonly result?: Result;
}
export interface GameAction {
  readonly id: number;
  readonly at: number;
  readonly kind: string;
  readonly side?: api.Side;
  readonly by?: string;
  readonly what?: string;
  readonly note?: string;
  readonly automatic?: true;
}
export interface Result extends api.GameOutcome {
  readonly at: number;
  readonly cause: "rules" | "agreement" | "resignation" | "timeout" | "absence" | "abandoned";
}
export interface SideEvent extends api.BoardEvent {
  readonly side: api.Side;
}
export interface Crossing {
  readonly line: api.Line;
  readonly at: number;
}
export interface Point {
  readonly x: number;
  readonly y: number;
}
export type LineMaker = (grid: api.Grid, run: number) => readonly api.Line[];
export interface GameStep {
  readonly position: api.Position;
  readonly moves: readonly api.Move[];
  readonly outcome?: api.GameOutcome;
  readonly note?: string;
}
export interface Setup {
  readonly type: string;
  readonly size?: number;
  readonly run?: number;
  readonly strategies?: {
    readonly add?: readonly string[];
    readonly remove?: readonly string[];
  };
  readonly order?: string;
  readonly timeLimit?: number;
  readonly onTimeout?: "pass" | "forfeit";
  readonly grace?: number;
  readonly level?: string;
}
export interface Declared<T> {
  readonly optional?: boolean;
  readonly value?: T;
}
// Later releases may add kinds of condition and action, so only their tags are held.
export interface Rule {
  readonly on: readonly string[];
  readonly things?: readonly string[];
  readonly others?: readonly string[];
  readonly details?: readonly string[];
  readonly exits?: readonly string[];
  readonly words?: readonly string[];
  readonly verbs?: readonly string[];
  readonly results?: readonly string[];
  readonly every?: number;
  readonly by?: "players" | "characters" | "anyone";
  readonly if?: { readonly is: string };
  readonly actions: readonly { readonly do: string }[];
  readonly refuse?: string;
  readonly continue?: boolean;
  readonly hidden?: boolean;
}
export interface Wandering {
  readonly every: number;
  readonly leavesArea?: boolean;
  readonly rooms?: readonly string[];
}
export interface Transaction {
  readonly serial: number;
  readonly steps: UndoStep[];
  readonly needsSaving: boolean;
  readonly mark: number;
  rollBack: (mark?: number) => void;
}
export type Subject =
  | api.Entity
  | {
      readonly table: string;
      readonly key: string;
    }
  | "definitions";
export interface UndoStep {
  readonly subject?: Subject;
  undo: () => api.Entity | undefined;
}
export interface Area {
  readonly path: string;
  readonly title: string;
  readonly credits?: string;
  readonly resetEvery?: number;
  readonly help?: readonly HelpEntry[];
}
export interface GamePlayer {
  readonly id: string;
  readonly name: string;
  readonly level?: string;
  readonly invited?: true;
}
export interface OuterTurn extends GameTurn {
  readonly back?: Patch;
}
export interface Undone {
  readonly turns: readonly OuterTurn[];
  readonly forward: Patch;
}
export interface Offer {
  readonly kind: "undo" | "draw";
  readonly from: api.Side;
}
export interface HelpEntry {
  readonly ids: readonly string[];
  readonly text: string;
}
export interface GameTurn {
  readonly id: number;
  readonly at: number;
  readonly side: api.Side;
  readonly actions: readonly GameAction[];
  readonly nested?: readonly GameTurn[];
}
export interface Patch extends Omit<api.Position, "cells"> {
  readonly changed: readonly number[];
  readonly pieces: string;
}
