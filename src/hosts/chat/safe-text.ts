// What several platforms do to a text before it is sent.

/** Put into a name, it keeps clients from taking that for a mention. */
export const ZERO_WIDTH_SPACE = "\u200b";

/** So that the bot's output can be pasted back. */
export function withoutMarks(text: string): string {
  return text.replaceAll(ZERO_WIDTH_SPACE, "");
}

/** For HTML's text, and for Slack's. */
export function escapeMarkup(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** Half of a surrogate pair has no UTF-8 form, so its message could not be sent. */
export function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, "\ufffd");
}
