/**
 * This error is for a fault that the person running the program can mend. It is shown as one plain message, with no
 * stack.
 */
export class UserError extends Error {}

/** Runs `write`. If the system refuses, the error names `what` and the system's code, such as ENOSPC. */
export function writing<T>(what: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`${what} cannot be written (${(error as NodeJS.ErrnoException).code}).`);
  }
}

/** Runs `work`. Any other error becomes a `UserError` that gives its message after `what`. */
export function orUserError<T>(what: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof UserError ? error : new UserError(`${what}: ${(error as Error).message}.`);
  }
}
