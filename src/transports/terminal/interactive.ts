import { supportsColor } from "chalk";
import type { Connection, Host, Login, Output } from "../../engine/client.js";
import { DEPTHS, toAnsi } from "../display/ansi.js";
import { Pager } from "../display/pager.js";
import { colourFor, pageLengthFor, type Screen, widthFor } from "../display/screen.js";
import { LineEditor } from "./line-editor.js";

function terminalScreen(): Screen {
  const level = supportsColor && !process.env.NO_COLOR ? supportsColor.level : 0;
  const { columns = 0, rows = 0 } = process.stdout;
  return { colour: DEPTHS[level] ?? "off", width: columns, height: rows, screenReader: false };
}

/** Plays at a terminal until the player quits, or presses Ctrl-D or Ctrl-C on an empty line. */
export async function playInteractively(host: Host, login: Login, strict: boolean): Promise<number> {
  const pager = new Pager(host.world);
  let connection: Connection | undefined;
  let exitCode = 1;
  let stopped = false;
  /** The line that the engine is answering. */
  let current = "";
  let feeding = Promise.resolve();
  let end = (): void => {};
  const ended = new Promise<void>((resolve) => {
    end = resolve;
  });

  const editor = new LineEditor({
    line(line) {
      const settings = connection?.settings ?? {};
      const page = pager.answer(
        line,
        pageLengthFor(terminalScreen(), settings),
        widthFor(terminalScreen(), settings),
      );
      if (page) return editor.show(page.lines, page.prompt);
      // One at a time, so that a long paste overruns no limit and nothing runs after a strict refusal.
      feeding = feeding.then(() => {
        current = line;
        if (!stopped) connection?.input(line);
        return connection?.idle();
      });
    },
    complete: (line) => connection?.complete(line) ?? { fragment: "", candidates: [] },
    end,
  });

  function close(): void {
    stopped = true;
    editor.close();
  }

  function deliver({ text, prompt, refused, secret }: Output): void {
    if (secret) editor.forget(current);
    const screen = terminalScreen();
    const settings = connection?.settings ?? {};
    const layout = (): string =>
      text && `${toAnsi(text, colourFor(screen, settings), widthFor(terminalScreen(), settings))}\n`;
    const page =
      prompt && pager.open(layout, prompt, pageLengthFor(screen, settings), widthFor(screen, settings));
    if (page || text) editor.show(page?.lines ?? layout(), page?.prompt);
    if (prompt) exitCode = strict && refused ? 1 : 0;
    if (strict && refused) close();
  }

  connection = host.connect({ address: "local", echoes: true, deliver, close }, login);
  await ended;
  await feeding;
  connection.disconnect();
  return exitCode;
}
