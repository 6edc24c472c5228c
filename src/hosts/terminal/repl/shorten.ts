import { grouped } from "../../../kernel/text.ts";
import { cutTo } from "../../../liscript/values/print.ts";

// About a screenful.
const MOST_CHARACTERS = 1500;
const MOST_LINES = 20;

/** A value's text, cut with a note if it would flood the screen. */
export function shortened(text: string): string {
  const start = cutTo(text, MOST_CHARACTERS).split("\n", MOST_LINES).join("\n");
  if (start.length === text.length) return text;
  const omitted = grouped(text.length - start.length);
  return `${start}...\n[${omitted} more characters; print shows a value in full]`;
}
