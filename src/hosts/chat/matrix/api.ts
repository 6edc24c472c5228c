// Requests to a homeserver's client API.
import { RetryLater } from "../transport.ts";

const USUAL_WAIT_MILLISECONDS = 5000;
/** Refusals of the whole account, which an administrator or its owner can lift. */
const PASSING = ["M_USER_SUSPENDED", "M_CONSENT_NOT_GIVEN", "M_RESOURCE_LIMIT_EXCEEDED"];
const DEAD_TOKEN = ["M_UNKNOWN_TOKEN", "M_MISSING_TOKEN", "M_USER_DEACTIVATED"];

class MatrixError extends Error {
  readonly status: number;
  /** Such as M_FORBIDDEN. It is missing when a proxy answered in the homeserver's place. */
  readonly code: string | undefined;

  constructor(status: number, { errcode, error }: Failure) {
    super([status, errcode, error].filter(Boolean).join(" "));
    this.status = status;
    this.code = errcode;
  }
}

interface Failure {
  readonly errcode?: string;
  readonly error?: string;
  readonly retry_after_ms?: number;
}

interface Request {
  readonly query?: Readonly<Record<string, string | readonly string[] | undefined>>;
  readonly body?: unknown;
  /** How long the server may hold the request before it begins to answer. */
  readonly heldMilliseconds?: number;
}

/** The homeserver has refused this request, and would refuse it again. */
export function isFinal(error: unknown): error is MatrixError {
  if (!(error instanceof MatrixError) || PASSING.includes(error.code ?? "")) return false;
  const isRefusal = [400, 403, 404].includes(error.status) && error.code !== undefined;
  return isRefusal || error.status === 413;
}

/** Not every 401 is that: a locked account keeps its token, and a proxy may answer so too. */
export function isTokenDead(error: unknown): boolean {
  return error instanceof MatrixError && DEAD_TOKEN.includes(error.code ?? "");
}

function waitAskedBy(response: Response, failure: Failure): number {
  const header = response.headers.get("retry-after") ?? "";
  const fromHeader = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  if (fromHeader > 0) return fromHeader;
  return failure.retry_after_ms ?? USUAL_WAIT_MILLISECONDS;
}

export class Api {
  readonly #base: string;
  readonly #token: string;
  readonly #timeout: number;
  readonly #signal: AbortSignal;

  constructor(homeserver: string, token: string, timeoutMilliseconds: number, signal: AbortSignal) {
    this.#base = `${homeserver.replace(/\/+$/, "")}/_matrix/client/v3`;
    this.#token = token;
    this.#timeout = timeoutMilliseconds;
    this.#signal = signal;
  }

  async call<Answer>(
    method: string,
    path: readonly string[],
    request: Request = {},
  ): Promise<Answer> {
    this.#signal.throwIfAborted();
    // One signal for both the deadline and the end of the run.
    const controller = new AbortController();
    const stop = (): void => controller.abort();
    const giveUp = (): void => controller.abort(new Error("the homeserver does not answer"));
    const deadline = setTimeout(giveUp, this.#timeout + (request.heldMilliseconds ?? 0));
    this.#signal.addEventListener("abort", stop);
    try {
      return (await this.#fetch(method, path, request, controller.signal)) as Answer;
    } finally {
      clearTimeout(deadline);
      this.#signal.removeEventListener("abort", stop);
    }
  }

  /** Undefined for what does not exist, or what the bot may not see. */
  async find<Answer>(
    path: readonly string[],
    query?: Request["query"],
  ): Promise<Answer | undefined> {
    return this.call<Answer>("GET", path, { query }).catch((error: unknown) => {
      if (isFinal(error)) return undefined;
      throw error;
    });
  }

  async #fetch(
    method: string,
    path: readonly string[],
    { query = {}, body }: Request,
    signal: AbortSignal,
  ): Promise<unknown> {
    const url = new URL([this.#base, ...path.map(encodeURIComponent)].join("/"));
    for (const [name, values = []] of Object.entries(query)) {
      for (const value of [values].flat()) url.searchParams.append(name, value);
    }
    const headers = { authorization: `Bearer ${this.#token}`, "content-type": "application/json" };
    const response = await fetch(url, { method, headers, body: JSON.stringify(body), signal });
    if (response.ok) return response.json();
    const failure = ((await response.json().catch(() => undefined)) ?? {}) as Failure;
    if (response.status === 429) throw new RetryLater(waitAskedBy(response, failure));
    throw new MatrixError(response.status, failure);
  }
}
