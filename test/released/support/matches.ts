// Takes matches through a replay's inputs with the library alone, and writes down what they show.
import { applyInput, startMatch, tickMatch, viewMatch } from "../../../src/index.ts";

/** The match after each input and tick that is left of the replay, when it has had `applied` inputs. */
export function* restOf(replay, match, applied = 0) {
  let current = match;
  const ticksUntil = function* (tick) {
    for (let left = tick - current.ticks; left > 0; left--) {
      current = tickMatch(current);
      yield current;
    }
  };
  for (const { tick, input } of replay.inputs.slice(applied)) {
    yield* ticksUntil(tick);
    current = applyInput(current, input);
    if ("refused" in current) throw new Error(`An input is refused: ${current.refused}`);
    yield current;
  }
  yield* ticksUntil(replay.ending.ticks);
}

export function everyMatchOf(game, replay) {
  const first = startMatch(game, replay);
  return [first, ...restOf(replay, first)];
}

function drawnCells({ width, cells }) {
  return cells.flatMap(({ shape, color, text = "" }, index) => {
    if (shape === "none" && text === "") return [];
    return `${index % width},${Math.floor(index / width)} ${color} ${shape} ${text}`.trim();
  });
}

function contentOf(panel) {
  if (panel.kind === "grid") return [`${panel.width}x${panel.height}`, ...drawnCells(panel)];
  if (panel.kind === "values") return panel.values.map(({ label, value }) => `${label} ${value}`);
  if (panel.kind === "text") return panel.lines.map(({ text }) => text);
  return panel.messages ?? [];
}

/** One line for each player and one for onlookers. Members that a frame gains are left out. */
export function framesOf(match) {
  const seats = Array.from({ length: match.setup.seats }, (_, seat) => seat);
  return [...seats, "spectator"].map((viewer) => {
    const { panels, status = "" } = viewMatch(match, viewer);
    const parts = panels.map((panel) => `${panel.name}: ${contentOf(panel).join("; ")}`);
    return [...parts, `status: ${status}`].join(" | ");
  });
}
