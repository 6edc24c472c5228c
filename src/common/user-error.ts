/** A fault in what a user supplied. Its message is written for them and is shown as it is. */
export class UserError extends Error {
  override name = "UserError";
}

/** Runs `read`, and puts `source` (usually a file name) before the message of a UserError, also a later one. */
export function blaming<T>(source: string, read: () => T): T {
  const blame = (error: unknown): never => {
    if (error instanceof UserError) error.message = `${source}: ${error.message}`;
    throw error;
  };
  try {
    const result = read();
    return result instanceof Promise ? (result.catch(blame) as T) : result;
  } catch (error) {
    return blame(error);
  }
}

/** A game's or a bot's JavaScript has thrown, or has given nonsense. The message begins with the place. */
export class CodeError extends Error {
  override name = "CodeError";
}
