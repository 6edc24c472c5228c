// From a reply to the arguments of chat.postMessage.
import type {
  ActionsBlock,
  Button,
  ChatPostMessageArguments,
  RichTextBlock,
  RichTextBlockElement,
  RichTextElement,
  RichTextText,
} from "@slack/web-api";
import type { Choice, Reply } from "../../../rooms/messages.ts";
import { escapeMarkup } from "../safe-text.ts";
import { splitText } from "../split-text.ts";
import { isDirect } from "./channel-ids.ts";

export const MOST_TEXT = 4000;
const MOST_LABEL = 75;
const BUTTONS_IN_BLOCK = 25;
const MOST_BUTTONS = 100;

export function escapedSize(text: string): number {
  return escapeMarkup(text).length;
}

/** Rich text is shown as it is. Mrkdwn has no escape for its asterisks and backticks. */
function richText(reply: Reply, mentioned: string | undefined): RichTextBlock {
  const text: RichTextText = { type: "text", text: reply.text };
  const heading: RichTextElement[] = [];
  if (mentioned) heading.push({ type: "user", user_id: mentioned }, { type: "text", text: ": " });
  const parts: RichTextBlockElement[] = reply.isPreformatted
    ? [
        { type: "rich_text_section", elements: heading },
        { type: "rich_text_preformatted", elements: [text] },
      ]
    : [{ type: "rich_text_section", elements: [...heading, text] }];
  return { type: "rich_text", elements: parts.filter((part) => part.elements.length > 0) };
}

function button({ label, text }: Choice, index: number): Button {
  const [shown = "…"] = splitText(label.trim() || text, MOST_LABEL, escapedSize);
  return {
    type: "button",
    action_id: `choice-${index}`,
    text: { type: "plain_text", text: escapeMarkup(shown), emoji: false },
    value: text,
  };
}

function buttonBlocks(choices: readonly Choice[]): ActionsBlock[] {
  const buttons = choices.slice(0, MOST_BUTTONS).map(button);
  const blocks: ActionsBlock[] = [];
  while (buttons.length > 0) {
    blocks.push({ type: "actions", elements: buttons.splice(0, BUTTONS_IN_BLOCK) });
  }
  return blocks;
}

export function compose(reply: Reply, channel: string): ChatPostMessageArguments {
  const mentioned = isDirect(channel) ? undefined : reply.to?.id;
  return {
    channel,
    thread_ts: reply.reference,
    blocks: [richText(reply, mentioned), ...buttonBlocks(reply.choices ?? [])],
    // For notifications.
    text: escapeMarkup(reply.text),
    mrkdwn: false,
    parse: "none",
    link_names: false,
    unfurl_links: false,
    unfurl_media: false,
  };
}
