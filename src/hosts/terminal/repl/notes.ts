// The lines under an entry: a search, Tab's choices, or a reminder of what is being typed.
import { describeName, type Edition } from "../../../liscript/tooling.ts";
import { isCommand } from "../../../repl/entry.ts";
import type { Explanation } from "../../../repl/help.ts";
import { widthOf } from "../drawing/picture.ts";
import type { Draft } from "./draft.ts";
import type { Editor } from "./editor-state.ts";
import { surroundingsOf } from "./structure.ts";

const MOST_CHOICE_ROWS = 8;
const GAP = 2;

function inColumns(choices: readonly string[], width: number): string[] {
  const columnWidth = choices.reduce((most, choice) => Math.max(most, widthOf(choice)), 0) + GAP;
  const perRow = Math.max(Math.floor(width / columnWidth), 1);
  const shown = choices.slice(0, perRow * MOST_CHOICE_ROWS);
  const cells = shown.map((choice) => choice + " ".repeat(columnWidth - widthOf(choice)));
  const rows = Array.from({ length: Math.ceil(cells.length / perRow) }, (_, row) =>
    cells.slice(row * perRow, (row + 1) * perRow).join(""),
  );
  const omitted = choices.length - shown.length;
  return [...rows.map((row) => row.trimEnd()), ...(omitted > 0 ? [`and ${omitted} more`] : [])];
}

export function editorNotes({ search, recent }: Editor, width: number): string[] {
  if (search) return [`${search.isFound ? "Search" : "Not found"}: ${search.query}`];
  return inColumns(recent.choices ?? [], width);
}

function cutAtWord(line: string, width: number): string {
  return line.length < width ? line : `${line.slice(0, line.lastIndexOf(" ", width - 4))}...`;
}

export interface Meanings {
  readonly edition: Edition;
  readonly redefined: ReadonlySet<string>;
  /** One of a cartridge's words, once a game has been loaded. */
  wordNamed?(name: string): Explanation | undefined;
}

/** How to close what is open, or how to use the function around the cursor. */
export function reminderFor(
  draft: Draft,
  { edition, redefined, wordNamed }: Meanings,
  width: number,
): string[] {
  if (isCommand(draft.text)) return [];
  const { list, unclosed } = surroundingsOf(draft);
  if (unclosed?.kind === "comment") return ["A comment runs to the next ;"];
  if (unclosed?.text.includes("\n")) return ['A string runs to the next "'];
  const name = list?.elements[0]?.text;
  if (name === undefined) return [];
  const described = wordNamed?.(name) ?? (!redefined.has(name) && describeName(name, edition));
  if (!described) return [];
  return [cutAtWord(`${described.usage}  ${described.summary.replaceAll("`", "")}`, width)];
}
