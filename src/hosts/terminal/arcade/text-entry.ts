// The line on which a player types a move.

import { graphemes } from "../../../common/text.ts";
import { MAX_TEXT_INPUT } from "../../../kernel/game.ts";
import type { KeyEvent } from "../device/decode-input.ts";
import { beside, type Picture, text } from "../drawing/picture.ts";
import type { Theme } from "../drawing/theme.ts";

/** The line after a key that edits it. Other keys leave it as it is. */
export function edited(line: string, event: KeyEvent): string {
  if (event.key === "backspace") return graphemes(line).slice(0, -1).join("");
  if (event.key === "ctrl+u") return "";
  if (event.key === "ctrl+w") return line.replace(/\S*\s*$/, "");
  return (line + (event.text ?? "")).slice(0, MAX_TEXT_INPUT);
}

/** Shows the end of a line that is too long, and `advice` while the line is empty. */
export function drawEntry(line: string, advice: string, width: number, theme: Theme): Picture {
  const prompt = text("> ", theme.bold("cyan"));
  const caret = text(" ", theme.fill("plain"));
  if (line === "") return beside([prompt, caret, text(advice, theme.ink("gray"))]);
  let shown = graphemes(line).slice(-width);
  while (shown.length > 0 && text(shown.join("")).width > width - prompt.width - caret.width)
    shown = shown.slice(1);
  return beside([prompt, text(shown.join(""), theme.bold()), caret]);
}
