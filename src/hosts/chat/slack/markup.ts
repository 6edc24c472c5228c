// Slack's escapes, and what it puts between angle brackets.
import { escapeMarkup } from "../safe-text.ts";

const CHARACTERS: Readonly<Record<string, string>> = { "&amp;": "&", "&lt;": "<", "&gt;": ">" };

export function mentionedUsers(markup: string): string[] {
  return [...new Set(markup.match(/(?<=<@)\w+/g))];
}

/** Only as a word of its own, which leaves one at the edge of a string alone. */
export function withoutMention(markup: string, user: string): string {
  return markup.replace(new RegExp(`(?<!\\S)<@${user}(?:\\|[^>]*)?>[:,]?(?!["”])\\s?`, "g"), "");
}

/** What the user typed. */
export function plainText(markup: string, names: ReadonlyMap<string, string>): string {
  const shown = (_whole: string, target: string, label?: string): string => {
    const id = target.slice(1);
    if (target.startsWith("@")) return `@${label || escapeMarkup(names.get(id) ?? id)}`;
    if (target.startsWith("#")) return `#${label || id}`;
    if (target.startsWith("!")) return label || `@${id}`;
    return label || target;
  };
  return markup
    .replace(/<([^<>|]+)(?:\|([^<>]*))?>/g, shown)
    .replace(/&(?:amp|lt|gt);/g, (entity) => CHARACTERS[entity] ?? entity);
}
