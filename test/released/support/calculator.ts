import { link, scriptFor } from "../../numworks/support/emulator.ts";
import { readLog } from "../../numworks/support/screen.ts";

/** What the shipped player shows in each frame: its grids, and then its lines of text. */
export function screensOf(data, { seed, moves, gridWidths }, { emulate, folder }) {
  const log = emulate(link(data, folder), seed, scriptFor(moves));
  const { frames } = readLog(log, (screen) => screen.grids(gridWidths));
  return frames.map(({ seen, lines }) => [...seen, ...lines].join(" | "));
}
