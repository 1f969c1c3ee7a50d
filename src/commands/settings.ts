import { savedField } from "../world/fields.js";

export interface Settings {
  readonly colour?: "off" | "16" | "256" | "true";
  /** Columns to wrap at; 0 for no wrapping. */
  readonly width?: number;
  /** Lines in a page; 0 for no paging; `true` for the height of the window. */
  readonly paging?: number | true;
  readonly promptMarks?: boolean;
  /** Shows the prompt again after what others cause. */
  readonly repeatPrompt?: boolean;
  readonly brief?: boolean;
  readonly screenReader?: boolean;
}

export const SETTINGS = savedField<Settings>("settings");
