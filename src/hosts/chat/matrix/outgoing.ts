// A reply as the content of a Matrix event.
import { isForAsker, type Reply } from "../../../rooms/messages.ts";
import { escapeMarkup, wellFormed, ZERO_WIDTH_SPACE } from "../safe-text.ts";
import { splitText } from "../split-text.ts";

/** Half of an event's 65,536 bytes. The rest is for names, and for what the servers add. */
const TEXT_BYTES = 32_768;
const LONGEST_NAME = 100;

/** Older servers and bridges disregard m.mentions, and look for pings in the text. */
function withoutPings(text: string): string {
  return text.replace(/@(?=[\w.=/+-])/g, `@${ZERO_WIDTH_SPACE}`);
}

/** Some servers refuse NUL. */
function encodable(text: string): string {
  return wellFormed(text).replaceAll("\0", "\ufffd");
}

function sizeInEvent(text: string): number {
  const marked = encodable(text).replaceAll("@", `@${ZERO_WIDTH_SPACE}`);
  return Buffer.byteLength(JSON.stringify(marked + escapeMarkup(marked))) - '""'.length;
}

export function splitReply(reply: Reply): Reply[] {
  return splitText(reply.text, TEXT_BYTES, sizeInEvent).map((text) => ({ ...reply, text }));
}

/** A reply to someone's own message shows whom it is for, and a secret has only one reader. */
function nameToShow(reply: Reply): string | undefined {
  const isEvident = reply.isSecret || (reply.reference !== undefined && isForAsker(reply));
  return isEvident ? undefined : reply.to?.name;
}

export function contentOf(reply: Reply): object {
  const { text, reference, isPreformatted, isSecret } = reply;
  const safe = (part: string): string => withoutPings(encodable(part));
  const name = nameToShow(reply);
  const lead = name ? safe(`${name.slice(0, LONGEST_NAME)}:`) : "";
  const separator = isPreformatted ? "\n" : " ";
  const html = {
    format: "org.matrix.custom.html",
    formatted_body: `${escapeMarkup(lead)}<pre><code>${escapeMarkup(safe(text))}</code></pre>`,
  };
  const relation = { "m.relates_to": { "m.in_reply_to": { event_id: reference } } };
  return {
    msgtype: "m.notice",
    body: (lead && lead + separator) + safe(text),
    "m.mentions": {},
    ...(isPreformatted && html),
    ...(reference && !isSecret && relation),
  };
}
