import { fileURLToPath } from "node:url";

/** A file shipped in the package. This module is one level below the root, both in src/ and in dist/. */
export const packageFile = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));
