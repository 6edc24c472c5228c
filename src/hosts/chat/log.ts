// The log: one line of JSON for each event, with no secret in it.

export type Details = Readonly<Record<string, unknown>>;

export interface Log {
  info(event: string, details?: Details): void;
  warn(event: string, details?: Details): void;
  error(event: string, details?: Details): void;
}

export class Secrets {
  readonly #spellings = new Set<string>();

  add(secret: string): void {
    this.#spellings.add(secret).add(encodeURIComponent(secret));
  }

  hide(text: string, shortest = 0): string {
    const hidden = [...this.#spellings].filter(({ length }) => length >= shortest);
    return hidden.reduce((rest, secret) => rest.replaceAll(secret, "[secret]"), text);
  }
}

/** Libraries hang whole requests on their errors, so only the messages are taken. */
export function describeError(error: Error): string {
  return error.cause instanceof Error ? `${error.message}: ${error.cause.message}` : error.message;
}

export function createLog(write: (line: string) => void, secrets: Secrets): Log {
  const cleaned = (_key: string, value: unknown): unknown => {
    const plain = value instanceof Error ? describeError(value) : value;
    return typeof plain === "string" ? secrets.hide(plain) : plain;
  };
  const at =
    (level: string): Log["info"] =>
    (event, details) =>
      write(`${JSON.stringify({ time: new Date(), level, event, ...details }, cleaned)}\n`);
  return { info: at("info"), warn: at("warn"), error: at("error") };
}

/** The same log, with these details in every line. */
export function withDetails(log: Log, fixed: Details): Log {
  const at =
    (level: keyof Log): Log["info"] =>
    (event, details) =>
      log[level](event, { ...fixed, ...details });
  return { info: at("info"), warn: at("warn"), error: at("error") };
}
