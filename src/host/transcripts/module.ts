import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { loggedOut } from "../../actions/events.js";
import type { Outcome, Turn } from "../../actions/turn.js";
import { defineModule, type Module } from "../../commands/module.js";
import type { Engine } from "../../engine/engine.js";
import { setContext } from "../../ospec/context.js";
import { packageFile } from "../../package-files.js";
import { optional, word } from "../../parser/args.js";
import { defineCommand } from "../../parser/command.js";
import { cleanLines, verbatim } from "../../text/markup.js";
import { writeWhole } from "../../whole-file.js";
import type { Entity } from "../../world/entity.js";
import { ofRecordings } from "../messages.js";
import {
  alreadyRecording,
  badRecordingName,
  notRecording,
  recordingExists,
  recordingFailed,
} from "./checks.js";
import type { Recording } from "./recording.js";

interface Take {
  /** Within the world's folder. */
  readonly file: string;
  readonly recording: Recording;
}

/** The recordings that builders are making. Starting and stopping one are slow work, done between turns. */
class Recorder {
  readonly #takes = new Map<Entity, Take>();
  /** Absent where nothing may be saved: in a scratch world, and in the package's own. */
  readonly #folder: string | undefined;

  constructor(private readonly engine: Engine) {
    const { areas, scratch } = engine.options;
    const folder = areas === undefined || scratch ? undefined : resolve(areas);
    this.#folder =
      folder === packageFile("areas") || folder?.split(sep).includes("node_modules") ? undefined : folder;
  }

  start(turn: Turn, name: string): Outcome {
    const { actor } = turn;
    if (this.#takes.has(actor)) return alreadyRecording();
    if (!/^[\p{L}\d][\p{L}\d_-]{0,59}$/u.test(name)) return badRecordingName();
    const file = `transcripts/${name}.transcript`;
    if (this.#isTaken(file)) return recordingExists(file);
    setContext(actor, "here");
    const begin = async (): Promise<void> => {
      const { Recording } = await import("./recording.js");
      const session = [...this.engine.sessions].find((each) => each.name === actor.name);
      if (session)
        this.#takes.set(actor, { file, recording: new Recording(session, actor, this.engine.clock) });
    };
    turn.defer(begin, (later) => later.tell(ofRecordings.started({ file: this.#folder && file })));
  }

  stop(turn: Turn): Outcome {
    const take = this.#takes.get(turn.actor);
    if (!take) return notRecording();
    turn.defer(
      () => this.#finish(turn.actor, take).catch((error: Error) => error),
      (later, result) =>
        typeof result === "string" ? later.tell(result) : recordingFailed(cleanLines(result.message)),
    );
  }

  /** Someone who leaves while recording loses nothing. */
  onLogout(who: Entity): void {
    const take = this.#takes.get(who);
    this.#takes.delete(who);
    if (!take || !this.#folder) return;
    this.#finish(who, take).catch((error: unknown) =>
      this.engine.log.error("transcripts", `${take.file} was not saved.`, { error }),
    );
  }

  #isTaken(file: string): boolean {
    if ([...this.#takes.values()].some((take) => take.file === file)) return true;
    try {
      return this.#folder !== undefined && Boolean(lstatSync(join(this.#folder, file)));
    } catch {
      return false;
    }
  }

  async #finish(who: Entity, { file, recording }: Take): Promise<string> {
    const path = this.#folder && recording.length ? join(this.#folder, file) : undefined;
    // Written at once, as it was played, in case the server is stopping.
    if (path) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, recording.text(), { flag: "wx" });
    }
    recording.stop();
    this.#takes.delete(who);
    if (!recording.length) return ofRecordings.empty();
    const { text, remarks } = await recording.finished(this.engine.options.areas);
    if (path) writeWhole(path, text);
    return [path ? ofRecordings.saved({ file }) : verbatim(text.trimEnd()), ...remarks].join("\n");
  }
}

export const recordingModule = (engine: Engine): Module =>
  defineModule({
    name: "recording",
    setup(api) {
      const recorder = new Recorder(engine);
      api.verb(
        defineCommand({
          verb: "record",
          summary: "Save what you play as a transcript, for use as a test.",
          help: '"record chest" starts, and "record stop" saves transcripts/chest.transcript in the world\'s folder. "ospec-mud test" replays it in a fresh world, from the room where you started. Passwords, unknown commands and what others do are left out.',
          group: "Building",
          role: "builder",
          unrepeatable: true,
          args: { name: optional(word()) },
          complete: () => ["stop"],
          perform: (turn, { name = "stop" }) =>
            /^(?:stop|off|end)$/i.test(name)
              ? recorder.stop(turn)
              : recorder.start(turn, name.replace(/\.transcript$/, "")),
        }),
      );
      api.on(loggedOut, (ctx, { actor }) => ctx.afterCommit(() => recorder.onLogout(actor)));
    },
  });
