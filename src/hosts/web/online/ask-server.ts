// Requests to the page's own server.
import { UserError } from "../../../common/user-error.ts";
import { readStanding } from "../../../online/client/opening.ts";
import { ROUTES } from "../../../online/protocol.ts";

/** The route is relative, since a proxy may have put the server under a path. */
export async function ask(route: string, request?: RequestInit): Promise<unknown> {
  try {
    return await (await fetch(route, request)).json();
  } catch {
    throw new UserError("The server cannot be reached. Try again in a moment.");
  }
}

/** The title of a match's game, or null if there is no such match. Rejects with a UserError. */
export async function fetchTitle(id: string): Promise<string | null> {
  const answer = await ask(ROUTES.standing, { method: "POST", body: JSON.stringify({ id }) });
  return readStanding(answer)?.title ?? null;
}
