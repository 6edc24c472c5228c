// What transports share in sending a reply: cutting it into messages, and keeping a secret private.
import type { Reply, User } from "../../rooms/messages.ts";
import { wellFormed } from "./safe-text.ts";
import { splitText } from "./split-text.ts";
import { Undeliverable } from "./transport.ts";

export function readerOf({ to }: Reply): User {
  if (!to) throw new Undeliverable("the secret is for nobody");
  return to;
}

/** For another room than its own, where a button or a reply would speak to the wrong one. */
export function textAlone({ text, isPreformatted }: Reply): Reply {
  return { text, isPreformatted };
}

/** Buttons and the request for an answer go with the last piece only. */
export function replyPieces(reply: Reply, most: number, sizeOf: (text: string) => number): Reply[] {
  const { choices, asksForReply, ...common } = reply;
  const texts = splitText(wellFormed(reply.text), most, sizeOf);
  // An empty message is refused, but its buttons or its question are still needed.
  if (texts.length === 0 && (asksForReply || choices?.length)) texts.push("…");
  return texts.map((text, index) => ({ ...(index === texts.length - 1 ? reply : common), text }));
}
