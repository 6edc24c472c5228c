// Everyone's path in words, since trails on one map cannot show order, or eight walkers apart.

import type { Size } from "../../common/size.ts";
import type { TextPanel } from "../../kernel/frame.ts";
import type { SeatNames } from "../../kernel/phrase.ts";
import { seatColor } from "./grids.ts";
import { cellName } from "./spots.ts";
import type { LabyrinthState, Step } from "./state.ts";

const MOST_WIDTH = 44;
/** What is left of 80 columns, less margins, beside a map with no cells. */
const SPARE_WIDTH = 70;
const WIDTH_OF_MAP_CELL = 4;

function stepNames({ answer, entered, to }: Step): string[] {
  if (answer === "wall") return [];
  if (answer === "exit") return ["exit"];
  if (entered === to) return [cellName(to)];
  return [`${cellName(entered)}${answer === "river" ? "~" : "="}${cellName(to)}`];
}

function wrapped(words: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && longer.length <= width) lines[lines.length - 1] = longer;
    else lines.push(lines.length > 0 ? `  ${word}` : word);
  }
  return lines;
}

/** A path that is too long loses its middle. */
function pathLines(name: string, steps: readonly string[], { width, height }: Size): string[] {
  let lines = wrapped([name, ...steps], width);
  const mostKept = Math.min(Math.floor(steps.length / 2), width * height);
  for (let kept = mostKept; kept >= 0 && lines.length > height; kept--) {
    const ends = [...steps.slice(0, kept), "...", ...steps.slice(steps.length - kept)];
    lines = wrapped([name, ...ends], width);
  }
  return lines;
}

export function pathsPanel(
  { players, maze }: LabyrinthState,
  height: number,
  names: SeatNames,
): TextPanel {
  const room = {
    width: Math.min(MOST_WIDTH, SPARE_WIDTH - WIDTH_OF_MAP_CELL * maze.width),
    height: Math.max(1, Math.floor(height / players.length)),
  };
  const lines = players.flatMap(({ path }, seat) => {
    const name = players.length === 1 ? "You:" : `${names(seat)}:`;
    const steps = path.length > 0 ? path.flatMap(stepNames) : ["never started"];
    return pathLines(name, steps, room).map((text) => ({ text, color: seatColor(seat) }));
  });
  return { kind: "text", name: "paths", column: 0, title: " Paths (~ river, = pit)", lines };
}
