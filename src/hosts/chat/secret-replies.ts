// A reply that only one user may see.
import type { Reply, User } from "../../rooms/messages.ts";
import { Undeliverable } from "./transport.ts";

export function readerOf({ to }: Reply): User {
  if (!to) throw new Undeliverable("the secret is for nobody");
  return to;
}

/** For another room than its own, where a button or a reply would speak to the wrong one. */
export function textAlone({ text, isPreformatted }: Reply): Reply {
  return { text, isPreformatted };
}
