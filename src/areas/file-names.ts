import { fold } from "../text/grammar.js";

export const EXTENSION = /\.ya?ml$/i;

/** `/home/devo` for home/devo.yaml. */
export const areaPathOf = (file: string): string => `/${fold(file.replace(EXTENSION, ""))}`;
