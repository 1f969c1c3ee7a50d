// Uses every export as release b251d7e declared it. It is type-checked, and never run.
import * as api from "ospec-mud";
import type * as old from "./declared.js";

type Opaque = api.Entity | api.World | ReadonlyMap<unknown, unknown> | ((...args: never) => unknown);

/** With every member required. Without this, an optional member could vanish unnoticed. */
type Full<T> = T extends Opaque
  ? T
  : T extends readonly (infer Item)[]
    ? { item: Full<Item> }
    : T extends object
      ? { [K in keyof T]-?: Full<T[K]> }
      : T;

declare function reads<Old>(value: Old, full: Full<Old>): void;
declare function today<T>(): [T, Full<T>];
declare function dataOf<D>(kind: api.EventKind<D>): [D, Full<D>];
declare function made<T>(): T;

// What a program is handed still has all that it had.
reads<old.Arg<string>>(...today<api.Arg<string>>());
reads<old.Option<"loud", boolean>>(...today<api.Option<"loud", boolean>>());
reads<old.Command>(...today<api.Command>());
reads<old.Declaration<{ thing: api.Arg<api.Entity> }, [api.Option<"loud", boolean>]>>(
  ...today<api.Declaration<{ thing: api.Arg<api.Entity> }, [api.Option<"loud", boolean>]>>(),
);
reads<old.Interpreter>(...today<api.Interpreter>());
reads<old.Deed>(...today<api.Deed>());
reads<old.EventKind<api.Deed>>(...today<api.EventKind<api.Deed>>());
reads<old.GameEvent<api.Deed>>(...today<api.GameEvent<api.Deed>>());
reads<old.Feed>(...today<api.Feed>());
reads<old.FeedStream>(...today<api.FeedStream>());
reads<old.Topic>(...today<api.Topic>());
reads<old.Module>(...today<api.Module>());
reads<old.ModuleApi>(...today<api.ModuleApi>());
reads<old.Log>(...today<api.Log>());
reads<old.Service<number>>(...today<api.Service<number>>());
reads<old.Transfer>(...today<api.Transfer>());
reads<old.Journey>(...today<api.Journey>());
reads<old.Moment>(...today<api.Moment>());
reads<old.Outcome>(...today<api.Outcome>());
reads<old.Question>(...today<api.Question>());
reads<old.Turn>(...today<api.Turn>());
reads<old.EventRecord>(...today<api.EventRecord>());
reads<old.Heard>(...today<api.Heard>());
reads<old.Player>(...today<api.Player>());
reads<old.Reply>(...today<api.Reply>());
reads<old.RunningWorld>(...today<api.RunningWorld>());
reads<old.TestResult>(...today<api.TestResult>());
reads<old.Expanded>(...today<api.Expanded>());
reads<old.Match>(...today<api.Match>());
reads<old.Term>(...today<api.Term>());
reads<old.TermScope>(...today<api.TermScope>());
reads<old.Markup>(...today<api.Markup>());
reads<old.Attempt>(...today<api.Attempt>());
reads<old.Check>(...today<api.Check>());
reads<old.Guard>(...today<api.Guard>());
reads<old.Refusal>(...today<api.Refusal>());
reads<old.Requirement>(...today<api.Requirement>());
reads<old.Blueprint>(...today<api.Blueprint>());
reads<old.Exit>(...today<api.Exit>());
reads<old.DetailSource>(...today<api.DetailSource>());
reads<old.Viewer>(...today<api.Viewer>());
reads<old.Entity>(...today<Pick<api.Entity, keyof old.Entity>>());
reads<old.Field<number>>(...today<api.Field<number>>());
reads<old.Role>(...today<api.Role>());
reads<old.Table<number>>(...today<api.Table<number>>());
reads<old.Limits>(...today<api.Limits>());
reads<old.ExtensionPoint<number>>(...today<api.ExtensionPoint<number>>());
reads<old.World>(...today<Omit<api.World, never>>());
reads<old.Sitting>(...today<api.Sitting>());
reads<old.ActionEvent>(...today<api.ActionEvent>());
reads<old.BoardEvent>(...today<api.BoardEvent>());
reads<old.GameEnd>(...today<api.GameEnd>());
reads<old.Board>(...today<api.Board>());
reads<old.Cell>(...today<api.Cell>());
reads<old.Grid>(...today<api.Grid>());
reads<old.Layout>(...today<api.Layout>());
reads<old.Line>(...today<api.Line>());
reads<old.Side>(...today<api.Side>());
reads<old.Effect<number>>(...today<api.Effect<number>>());
reads<old.Game<number>>(...today<api.Game<number>>());
reads<old.Move>(...today<api.Move>());
reads<old.GameOutcome>(...today<api.GameOutcome>());
reads<old.Played<number>>(...today<api.Played<number>>());
reads<old.Position<number>>(...today<api.Position<number>>());
reads<old.Round<number>>(...today<api.Round<number>>());
reads<old.Strategy>(...today<api.Strategy>());
reads<old.TurnOrder>(...today<api.TurnOrder>());
reads<old.Rules>(...today<api.Rules>());
reads<old.Catalogue>(...today<api.Catalogue>());
reads<old.SetupProblem>(...today<api.SetupProblem>());

// What a program makes is still accepted.
made<old.Option<"loud", boolean>>() satisfies api.Option<"loud", boolean>;
made<old.Command>() satisfies api.Command;
made<
  old.Declaration<{ thing: api.Arg<api.Entity> }, [api.Option<"loud", boolean>]>
>() satisfies api.Declaration<{ thing: api.Arg<api.Entity> }, [api.Option<"loud", boolean>]>;
made<old.Interpreter>() satisfies api.Interpreter;
made<old.Deed>() satisfies api.Deed;
made<old.EventKind<api.Deed>>() satisfies api.EventKind<api.Deed>;
made<old.GameEvent<api.Deed>>() satisfies api.GameEvent<api.Deed>;
made<old.Feed>() satisfies api.Feed;
made<old.FeedStream>() satisfies api.FeedStream;
made<old.Topic>() satisfies api.Topic;
made<old.Module>() satisfies api.Module;
made<old.Log>() satisfies api.Log;
made<old.Transfer>() satisfies api.Transfer;
made<old.Journey>() satisfies api.Journey;
made<old.Outcome>() satisfies api.Outcome;
made<old.Question>() satisfies api.Question;
made<old.Term>() satisfies api.Term;
made<old.Markup>() satisfies api.Markup;
made<old.Attempt>() satisfies api.Attempt;
made<old.Check>() satisfies api.Check;
made<old.Guard>() satisfies api.Guard;
made<old.Refusal>() satisfies api.Refusal;
made<old.Requirement>() satisfies api.Requirement;
made<old.Exit>() satisfies api.Exit;
made<old.DetailSource>() satisfies api.DetailSource;
made<old.Viewer>() satisfies api.Viewer;
made<old.Role>() satisfies api.Role;
made<old.Layout>() satisfies api.Layout;
made<old.Line>() satisfies api.Line;
made<old.Side>() satisfies api.Side;
made<old.Effect<number>>() satisfies api.Effect<number>;
made<old.Game<number>>() satisfies api.Game<number>;
made<old.Move>() satisfies api.Move;
made<old.GameOutcome>() satisfies api.GameOutcome;
made<old.Played<number>>() satisfies api.Played<number>;
made<old.Position<number>>() satisfies api.Position<number>;
made<old.Round<number>>() satisfies api.Round<number>;
made<old.Strategy>() satisfies api.Strategy;
made<old.TurnOrder>() satisfies api.TurnOrder;
made<old.Catalogue>() satisfies api.Catalogue;
made<Omit<old.Blueprint, "rules" | "topics">>() satisfies api.Blueprint;

// These are only ever passed in, so they may grow wider.
made<old.Choosing>() satisfies api.Choosing;
made<keyof old.Choosing>() satisfies keyof api.Choosing;
made<old.Telling>() satisfies api.Telling;
made<keyof old.Telling>() satisfies keyof api.Telling;
made<old.Route>() satisfies api.Route;
made<keyof old.Route>() satisfies keyof api.Route;
made<old.RunOptions>() satisfies api.RunOptions;
made<keyof old.RunOptions>() satisfies keyof api.RunOptions;
made<old.TestOptions>() satisfies api.TestOptions;
made<keyof old.TestOptions>() satisfies keyof api.TestOptions;
made<old.Style>() satisfies api.Style;

// These need no type arguments.
made<
  [
    api.Arg,
    api.Option,
    api.Declaration,
    api.GameEvent,
    api.Effect,
    api.Game,
    api.Played,
    api.Position,
    api.Round,
  ]
>();

// Events carry what they carried.
reads<old.Handling>(...dataOf(api.locked));
reads<old.Handling>(...dataOf(api.opened));
reads<old.Handling>(...dataOf(api.closed));
reads<old.Handling>(...dataOf(api.unlocked));
reads<api.Deed & { action: string }>(...dataOf(api.emoted));
reads<old.Speech>(...dataOf(api.told));
reads<old.Speech>(...dataOf(api.whispered));
reads<api.Deed>(...dataOf(api.loggedIn));
reads<{ actor: api.Entity; room: api.Entity }>(...dataOf(api.loggedOut));
reads<old.Handling>(...dataOf(api.ate));
reads<old.Handling>(...dataOf(api.drank));
reads<old.Sight>(...dataOf(api.wasRead));
reads<old.Probing & { what: string }>(...dataOf(api.searched));
reads<old.Handling & { where: string }>(...dataOf(api.sat));
reads<old.Handling>(...dataOf(api.stood));
reads<old.Probing & { verb?: string }>(...dataOf(api.used));
reads<old.Handling>(...dataOf(api.tookOff));
reads<old.Handling>(...dataOf(api.wielded));
reads<old.Handling>(...dataOf(api.wore));
reads<api.Journey>(...dataOf(api.entered));
reads<api.Journey>(...dataOf(api.left));
reads<api.Transfer>(...dataOf(api.dropped));
reads<api.Transfer>(...dataOf(api.took));
reads<api.Transfer & { target: api.Entity }>(...dataOf(api.gave));
reads<old.Sight>(...dataOf(api.looked));
reads<api.Transfer & { container: api.Entity; where: string }>(...dataOf(api.stowed));
reads<old.Speech>(...dataOf(api.said));
reads<api.ActionEvent>(...dataOf(api.gameAnswered));
reads<api.GameEnd>(...dataOf(api.gameEnded));
reads<api.ActionEvent & { cells: readonly string[] }>(...dataOf(api.gameMoved));
reads<api.ActionEvent>(...dataOf(api.gameOffered));
reads<api.ActionEvent & { moves: readonly old.GameAction[] }>(...dataOf(api.gameRedone));
reads<api.BoardEvent & { players: readonly api.Entity[] }>(...dataOf(api.gameStarted));
reads<api.ActionEvent>(...dataOf(api.gameTimedOut));
reads<old.SideEvent>(...dataOf(api.gameTurnBegan));
reads<api.ActionEvent & { moves: readonly old.GameAction[] }>(...dataOf(api.gameUndone));

// Functions and constants.
api.filePath satisfies () => api.Arg<string>;
api.flag satisfies <N extends string>(
  name: N,
  summary: string,
  spellings?: old.Spellings,
) => api.Option<N, boolean>;
api.one satisfies (checks?: api.Requirement, choosing?: api.Choosing) => old.OspecArg<api.Entity>;
api.optional satisfies <T>(arg: api.Arg<T>) => api.Arg<T | undefined>;
api.part satisfies (checks?: api.Requirement, choosing?: api.Choosing) => old.OspecArg<api.Match>;
api.parts satisfies (checks?: api.Requirement, choosing?: api.Choosing) => old.OspecArg<api.Match[]>;
api.phrase satisfies () => api.Arg<string>;
api.quietly satisfies api.Option<"quietly", boolean>;
api.some satisfies (checks?: api.Requirement, choosing?: api.Choosing) => old.OspecArg<api.Entity[]>;
api.text satisfies () => api.Arg<string>;
api.valued satisfies <N extends string>(
  name: N,
  summary: string,
  short?: string,
) => api.Option<N, string | undefined>;
api.wholeNumber satisfies () => api.Arg<number>;
api.word satisfies () => api.Arg<string>;
api.defineCommand satisfies <
  A extends old.Args = Record<never, api.Arg>,
  const O extends readonly api.Option[] = [],
>(
  declaration: api.Declaration<A, O>,
) => api.Command;
api.VERBS satisfies api.ExtensionPoint<api.Command>;
api.INTERPRETERS satisfies api.ExtensionPoint<api.Interpreter>;
api.defineEvent satisfies <D>(kind: api.EventKind<D>) => api.EventKind<D>;
api.isEvent satisfies <D>(event: api.GameEvent, kind: api.EventKind<D>) => event is api.GameEvent<D>;
api.narrated satisfies <D extends api.Deed>(
  type: string,
  template: string,
  telling?: api.Telling,
) => api.EventKind<D>;
api.shown satisfies <D extends { readonly actor: api.Entity }>(
  type: string,
  render: api.EventKind<D>["render"],
) => api.EventKind<D>;
api.unseen satisfies <D>(type: string) => api.EventKind<D>;
api.witnesses satisfies (deed: api.Deed) => Iterable<api.Entity>;
api.FEEDS satisfies api.ExtensionPoint<api.Feed>;
api.TOPICS satisfies api.ExtensionPoint<api.Topic>;
api.defineModule satisfies (module: api.Module) => api.Module;
api.defineService satisfies <T>(name: string) => api.Service<T>;
api.transfer satisfies (turn: api.Turn, things: readonly api.Entity[], route: api.Route) => api.Outcome;
api.travel satisfies (turn: api.Turn, to: api.Entity, exit?: api.Exit, quietly?: boolean) => void;
api.ask satisfies (turn: api.Turn, question: api.Question) => void;
api.markAnswered satisfies (actor: api.Entity) => void;
api.runWorld satisfies (options?: api.RunOptions) => Promise<api.RunningWorld>;
api.testTranscripts satisfies (file: string, options?: api.TestOptions) => Promise<api.TestResult>;
api.addressOf satisfies (who: api.Entity, entity: api.Entity, details?: old.DetailPath) => string;
api.expandObjects satisfies (
  ospecs: string | readonly string[],
  who?: api.Entity | api.World | null,
  rootContext?: string,
  flags?: number,
) => api.Expanded[];
api.IGNORE_CLONES satisfies 16;
api.LIMIT_ONE satisfies 4;
api.MATCH_BLUEPRINTS satisfies 8;
api.MATCH_DETAIL satisfies 1;
api.STALE_CLONES satisfies 32;
api.UPDATE_CONTEXT satisfies 2;
api.link satisfies (text: api.Markup, command: string) => api.Markup;
api.plain satisfies (markup: api.Markup) => string;
api.styled satisfies (style: api.Style, text: api.Markup) => api.Markup;
api.verbatim satisfies (text: api.Markup) => api.Markup;
api.defineCheck satisfies (name: string, test: api.Check["test"]) => api.Check;
api.permitted satisfies (act: string) => api.Check;
api.refusal satisfies (cause: string, message: api.Markup, culprit?: api.Entity) => api.Refusal;
api.validate satisfies (requirement: api.Requirement, attempt: api.Attempt) => api.Refusal | undefined;
api.canClose satisfies api.Requirement;
api.canLock satisfies api.Requirement;
api.canOpen satisfies api.Requirement;
api.canUnlock satisfies api.Requirement;
api.canDrink satisfies api.Requirement;
api.canEat satisfies api.Requirement;
api.canRead satisfies api.Requirement;
api.canSitOn satisfies api.Requirement;
api.canWear satisfies api.Requirement;
api.canWield satisfies api.Requirement;
api.living satisfies api.Check;
api.notSelf satisfies api.Check;
api.reachable satisfies api.Check;
api.hasRole satisfies (who: api.Entity, role?: api.Role) => boolean;
api.canLookAt satisfies api.Requirement;
api.canLookInto satisfies api.Requirement;
api.canDrop satisfies api.Requirement;
api.canGive satisfies api.Requirement;
api.canPartWith satisfies api.Requirement;
api.canPut satisfies api.Requirement;
api.canPutInto satisfies api.Requirement;
api.canReachInto satisfies api.Requirement;
api.canReceive satisfies api.Requirement;
api.canTake satisfies api.Requirement;
api.carried satisfies api.Check;
api.fits satisfies api.Check;
api.notWorn satisfies api.Check;
api.portable satisfies api.Check;
api.DETAIL_SOURCES satisfies api.ExtensionPoint<api.DetailSource>;
api.LOCKED satisfies api.Field<boolean>;
api.OPEN satisfies api.Field<boolean>;
api.passingField satisfies <T>(name: string) => api.Field<T>;
api.savedField satisfies <T>(name: string) => api.Field<T>;
api.savedTable satisfies <T>(name: string) => api.Table<T>;
api.listThings satisfies (things: Iterable<api.Entity>) => string;
api.The satisfies (entity: api.Entity) => string;
api.the satisfies (entity: api.Entity) => string;
api.findPlayer satisfies (world: api.World, name: string) => api.Entity | undefined;
api.extensionPoint satisfies <T>(name: string, nameOf: (value: T) => string) => api.ExtensionPoint<T>;
api.canSee satisfies (eyes: old.Eyes, entity: api.Entity) => boolean;
api.contentsSeen satisfies (eyes: old.Eyes, holder: api.Entity) => api.Entity[];
api.eyesOf satisfies (who: api.Entity) => old.Eyes;
api.spawn satisfies (
  world: api.World,
  blueprint: api.Blueprint,
  env?: api.Entity,
  placement?: old.Placement,
) => api.Entity;
api.GAMES satisfies api.ExtensionPoint<api.Game<unknown>>;
api.isPlaying satisfies (who: api.Entity) => boolean;
api.STRATEGIES satisfies api.ExtensionPoint<api.Strategy>;
api.sittingAt satisfies (board: api.Entity) => api.Sitting | undefined;
api.TURN_ORDERS satisfies api.ExtensionPoint<api.TurnOrder>;
api.addGame satisfies <Data>(api: api.ModuleApi, game: api.Game<Data>) => void;
api.EMPTY satisfies ".";
api.holding satisfies (cells: string, piece: string) => number[];
api.MARKS satisfies readonly ["X", "O"];
api.otherSide satisfies (side: api.Side) => api.Side;
api.withPiece satisfies (cells: string, cell: number, piece: string) => string;
api.BUILT_IN_GAMES satisfies api.Catalogue;
api.lineStrategy satisfies (family: string, strategy: Omit<api.Strategy, "judge">) => api.Strategy;
api.evaluateRuns satisfies (position: api.Position, board: api.Board) => number;
api.shortlistRuns satisfies (
  position: api.Position,
  moves: readonly api.Move[],
  board: api.Board,
) => api.Move[];
api.defineGame satisfies <Data = undefined>(game: api.Game<Data>) => api.Game<Data>;
api.defineStrategy satisfies (strategy: api.Strategy) => api.Strategy;
api.checkSetup satisfies (setup: old.Setup, catalogue?: api.Catalogue) => api.SetupProblem[];
api.rulesFor satisfies (setup: old.Setup, catalogue?: api.Catalogue) => api.Rules;
new api.UserError("message") satisfies Error;
new api.OspecError("message") satisfies Error;
reads<{ message: string; source?: string; column?: number }>(...today<api.OspecError>());
new api.OspecError("message", "source", 1) satisfies api.OspecError;
