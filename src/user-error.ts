/** A fault that the person running the program can mend. It is shown as one plain message, with no stack. */
export class UserError extends Error {}
