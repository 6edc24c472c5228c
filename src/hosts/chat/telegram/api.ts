// The Bot API, with errors that are safe to log.
// The web build uses Node's own fetch. The other needs node-fetch, which breaks when minified.
import { Api, HttpError } from "grammy/web";
import { describeError } from "../log.ts";

const REQUEST_MILLISECONDS = 15_000;
/** How long Telegram holds a poll that has nothing to return. */
export const POLL_SECONDS = 25;

function reasonFor(error: unknown): string {
  const inner = error instanceof HttpError ? error.error : error;
  return inner instanceof Error ? describeError(inner) : "unknown failure";
}

export function createApi(token: string, apiRoot: string): Api {
  const api = new Api(token, { apiRoot, timeoutSeconds: POLL_SECONDS + 15 });
  // The token is part of every address, which a network error or a proxy may quote.
  const hide = (text: string): string => text.replaceAll(token.replace(/^\d+:/, ""), "[secret]");
  api.config.use(async (call, method, payload, signal) => {
    const limit = signal ?? (AbortSignal.timeout(REQUEST_MILLISECONDS) as never);
    const response = await call(method, payload, limit).catch((error: unknown) => {
      throw new Error(`${method} failed: ${hide(reasonFor(error))}`);
    });
    return response.ok ? response : { ...response, description: hide(`${response.description}`) };
  });
  return api;
}
