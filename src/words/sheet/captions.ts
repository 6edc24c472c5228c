// The small print round a grid: the line for a name, and the note of directions.
import { counted } from "../../common/text.ts";
import { type Direction, STEPS } from "../directions.ts";
import type { KeyedPuzzle } from "../puzzle.ts";
import { isMirrored } from "./grid-block.ts";
import { type Block, type Box, INK, type Mark, NOTHING, type Page, type Point } from "./marks.ts";
import { arrow, line } from "./paths.ts";
import { FOOT_RISE, type Style, withinMargins } from "./style.ts";

/** The easiest first. */
const ARROW_ORDER: readonly Direction[] = ["E", "S", "SE", "NE", "W", "N", "NW", "SW"];

function caption(text: string, { x, y }: Point, anchor: "left" | "right", size: number): Mark {
  return { kind: "text", text, x, baseline: y, anchor, size, color: INK.black };
}

export function nameLine(area: Box, { labels, sizes, measure }: Style): Block {
  if (!labels) return NOTHING;
  const size = sizes.caption;
  const field = (label: string, from: number, to: number, baseline: number): Mark[] => {
    const left = area.x + from * area.width;
    const y = baseline + 2;
    const start = { x: left + (measure(label, false) + 0.5) * size, y };
    const path = line(start, { x: area.x + to * area.width, y });
    return [
      caption(label, { x: left, y: baseline }, "left", size),
      { kind: "path", path, color: INK.soft, lineWidth: 0.6 },
    ];
  };
  return {
    height: size + 8,
    draw: (top) => [...field("Name", 0, 0.6, top + size), ...field("Date", 0.65, 1, top + size)],
  };
}

/** How many words there are, and an arrow for each way that they may run on the page. */
export function directionsNote(puzzle: KeyedPuzzle, area: Box, style: Style): Block {
  const size = style.sizes.caption;
  const text = style.labels ? `Find ${counted(puzzle.words.length, "word")} going` : "";
  const directions = ARROW_ORDER.filter((direction) => puzzle.directions.includes(direction));
  const rightward = isMirrored(puzzle.grid) ? -1 : 1;
  const pitch = size * 1.5;
  const width = style.measure(text, false) * size + directions.length * pitch;
  const arrowsStart = area.x + (area.width + width) / 2 - directions.length * pitch;
  return {
    height: size * 1.25,
    draw(top) {
      const arrows = directions.map((direction, index): Mark => {
        const [down, right] = STEPS[direction];
        const centre = { x: arrowsStart + (index + 0.6) * pitch, y: top + size * 0.6 };
        const path = arrow(centre, Math.atan2(down, right * rightward), size * 0.9);
        return { kind: "path", path, color: INK.black, lineWidth: size / 11 };
      });
      if (text === "") return arrows;
      return [caption(text, { x: arrowsStart, y: top + size * 0.95 }, "right", size), ...arrows];
    },
  };
}

/** Points from the foot of a page to the next, where the word list goes on. */
export function withTurnOver(page: Page, { labels, sizes }: Style): Page {
  const size = sizes.caption;
  const { x, width } = withinMargins(page);
  const baseline = page.height - FOOT_RISE;
  const path = arrow({ x: x + width - size / 2, y: baseline - size * 0.35 }, 0, size * 0.9);
  const marks: Mark[] = [{ kind: "path", path, color: INK.black, lineWidth: size / 11 }];
  const end = { x: x + width - size * 1.4, y: baseline };
  if (labels) marks.push(caption("Words on next page", end, "right", size));
  return { ...page, marks: [...page.marks, ...marks] };
}
