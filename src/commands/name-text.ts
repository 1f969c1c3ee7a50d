import { type Arg, text } from "./args.js";

/** A name or a title, as typed. Unlike what is said, it ends at a `;`, so `dig north; look` is two commands. */
export const nameText = (): Arg<string> & { readonly isName: true } => ({ ...text(), isName: true });

/** Whether an argument takes the rest of the line, `;` and all. */
export const isLiteralText = (arg: Arg): boolean => arg.kind === "text" && !("isName" in arg);
