import { excerpt } from "./grammar.js";
import { clean } from "./markup.js";

const WIDEST_CELL = 100;

type Row = Readonly<Record<string, unknown>>;

const cellOf = (value: unknown): string =>
  excerpt(
    clean(
      String(value ?? "")
        .trim()
        .replaceAll("\n", " "),
    ),
    WIDEST_CELL,
  );

/** A heading and a line for each row, with no control characters. Columns of numbers are aligned to the right. */
export function inColumns(columns: readonly string[], rows: readonly Row[]): string[] {
  const padded = columns.map((column) => {
    const cells = [column, ...rows.map((row) => row[column])].map(cellOf);
    const width = cells.reduce((most, cell) => Math.max(most, cell.length), 0);
    const isNumeric = rows.some((row) => typeof row[column] === "number");
    return cells.map((cell) => (isNumeric ? cell.padStart(width) : cell.padEnd(width)));
  });
  return Array.from({ length: rows.length + 1 }, (_, at) =>
    padded
      .map((cells) => cells[at])
      .join("  ")
      .trimEnd(),
  );
}
