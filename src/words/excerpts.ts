// Users' words as messages quote them, cut to a readable length.
import { grouped } from "../common/text.ts";

const QUOTED_LENGTH = 40;

export function quoted(text: string): string {
  const characters = [...text.trim().slice(0, 2 * QUOTED_LENGTH + 2)];
  const cut = characters.length > QUOTED_LENGTH ? "..." : "";
  return `"${characters.slice(0, QUOTED_LENGTH).join("")}${cut}"`;
}

/** The first few of a list that may be very long. */
export function someOf(texts: readonly string[], shown = 5): string {
  const more = texts.length > shown ? ` and ${grouped(texts.length - shown)} more` : "";
  return texts.slice(0, shown).map(quoted).join(", ") + more;
}
