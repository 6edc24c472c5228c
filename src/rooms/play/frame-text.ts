// A game's frame as plain text, for a font of fixed width.
import type { Cell, Frame, GridPanel, Panel, Shape, TextPanel } from "../../kernel/frame.ts";

const FIGURES: Readonly<Record<Shape, string>> = {
  none: "  ",
  floor: ". ",
  block: "[]",
  outline: "::",
  cursor: "><",
  wall: "##",
  disc: "()",
  "face-up": "/\\",
  "face-down": "\\/",
  "face-left": "<:",
  "face-right": ":>",
};

/** These scripts' characters and emoji fill both columns of a cell. */
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/u;

/** With no colour to tell them apart, a letter on a block is small, and one in an outline has a mark. */
function cellText({ shape, text }: Cell): string {
  if (!text) return FIGURES[shape];
  if (WIDE.test(text)) return text;
  return shape === "block" ? `${text.toLowerCase()} ` : text + (shape === "outline" ? "?" : " ");
}

export function gridLines({ width, height, cells, rulers }: GridPanel): string[] {
  const rows = Array.from({ length: height }, (_, y) =>
    cells
      .slice(y * width, (y + 1) * width)
      .map(cellText)
      .join(""),
  );
  const margin = Math.max(0, ...(rulers?.rows ?? []).map((name) => name.length));
  const ruled = rulers && [
    `${" ".repeat(margin)} ${rulers.columns.map((name) => name.toLowerCase().padEnd(2)).join("")}`,
    ...rows.map((row, y) => `${(rulers.rows[y] ?? "").padStart(margin)} ${row}`),
  ];
  // Lines cost time on some platforms, and an empty one cannot be sent on all.
  return (ruled ?? rows).map((line) => line.trimEnd()).filter((line) => line !== "");
}

function textLines({ lines }: TextPanel): string[] {
  const isChecklist = lines.some(({ done }) => done !== undefined);
  const open = lines.filter(({ done }) => !done).map(({ text }) => text.trim());
  return isChecklist ? [open.join(", ")] : open;
}

function panelLines(panel: Panel): string[] {
  const title = panel.title?.trim() ?? "";
  switch (panel.kind) {
    case "grid":
      return [title, ...gridLines(panel)];
    case "values":
      return [panel.values.map(({ label, value }) => `${label} ${value}`).join(", ")];
    case "text":
      return [title, ...textLines(panel)];
    case "log":
      return [];
  }
}

export function frameText({ panels }: Frame): string {
  return panels
    .flatMap(panelLines)
    .filter((line) => line !== "")
    .join("\n");
}
