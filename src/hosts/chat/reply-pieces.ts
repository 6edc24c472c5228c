// Cutting a reply into messages, on platforms that have buttons.
import type { Reply } from "../../rooms/messages.ts";
import { wellFormed } from "./safe-text.ts";
import { splitText } from "./split-text.ts";

/** Buttons and the request for an answer go with the last piece only. */
export function replyPieces(reply: Reply, most: number, sizeOf: (text: string) => number): Reply[] {
  const { choices, asksForReply, ...common } = reply;
  const texts = splitText(wellFormed(reply.text), most, sizeOf);
  // An empty message is refused, but its buttons or its question are still needed.
  if (texts.length === 0 && (asksForReply || choices?.length)) texts.push("…");
  return texts.map((text, index) => ({ ...(index === texts.length - 1 ? reply : common), text }));
}
