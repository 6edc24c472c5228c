// What a message says, and whether it says it to the bot.
import * as v from "valibot";
import { withoutMarks } from "../safe-text.ts";
import { localPart } from "./display-names.ts";

const TEXT_MESSAGE = v.object({
  msgtype: v.literal("m.text"),
  body: v.string(),
  formatted_body: v.fallback(v.string(), ""),
  "m.mentions": v.fallback(v.object({ user_ids: v.array(v.string()) }), { user_ids: [] }),
  "m.relates_to": v.nullish(
    v.object({ rel_type: v.optional(v.unknown()), "m.in_reply_to": v.optional(v.unknown()) }),
  ),
});

const REPLY_FALLBACK = /^> (?:\* )?<(@[^>\s]+)>[^\n]*\n(?:>(?: [^\n]*)?\n)*\n?/;
const PILL = /<a [^<>]*?href=["']https:\/\/matrix\.to\/#\/([^"'?<>]+)[^<>]*>([^<]*)<\/a>/g;
const ENTITIES: Readonly<Record<string, string>> = {
  "&amp;": "&",
  "&lt;": "<",
  "&gt;": ">",
  "&quot;": '"',
  "&#39;": "'",
};

export interface Said {
  readonly text: string;
  readonly isAddressed: boolean;
}

/** The text that stands in the plain body for a link to the user. */
function pillLabel(html: string, userId: string): string | undefined {
  const ownHtml = html.split("</mx-reply>").at(-1) ?? "";
  const isToUser = ([, target = ""]: RegExpMatchArray): boolean =>
    target.replace(/%40/, "@").replace(/%3A/gi, ":") === userId;
  const label = [...ownHtml.matchAll(PILL)].find(isToUser)?.[2];
  return label?.replace(/&#?\w+;/g, (entity) => ENTITIES[entity] ?? entity);
}

/** What follows the name and a separator, if the text begins with them. */
function after(name: string, separator: RegExp, text: string): string | undefined {
  if (text.slice(0, name.length).toLowerCase() !== name.toLowerCase()) return undefined;
  const rest = text.slice(name.length);
  return separator.test(rest) ? rest.replace(separator, "") : undefined;
}

/** Nothing for notices, edits, files and whatever is malformed. */
export function readMessage(content: unknown, botId: string, botName: string): Said | undefined {
  const parsed = v.safeParse(TEXT_MESSAGE, content);
  if (!parsed.success) return undefined;
  const { body, formatted_body, "m.mentions": mentions, "m.relates_to": relation } = parsed.output;
  if (relation?.rel_type === "m.replace") return undefined;

  const [fallback = "", repliedTo] =
    (relation?.["m.in_reply_to"] ? REPLY_FALLBACK.exec(body) : null) ?? [];
  const text = withoutMarks(body.slice(fallback.length));
  const label = pillLabel(formatted_body, botId);
  const isMentioned = label !== undefined || mentions.user_ids.includes(botId);

  // A bare name needs a colon or comma after it, or it could be talk about the bot.
  const punctuation = /^[:,]\s*/;
  const anyBreak = /^([:,]\s*|\s+|$)/;
  for (const name of [botId, label, botName, `@${botName}`, localPart(botId)]) {
    if (!name) continue;
    const rest = after(name, isMentioned || name.startsWith("@") ? anyBreak : punctuation, text);
    if (rest !== undefined) return { text: rest, isAddressed: true };
  }
  return {
    text: label ? text.replace(label, "").trim() : text,
    isAddressed: isMentioned || repliedTo === botId,
  };
}
