// The classic game: see every cell, rule out the other theories, and submit the map.
import type { Rng } from "../../../kernel/rng.ts";
import { FLOWS, LAND, MOUTH } from "../maze.ts";
import { DIRECTIONS } from "../spots.ts";
import { CELL, type Chart, isPit, type Terrain, UNKNOWN, WAYS } from "./chart.ts";
import { someCourse } from "./courses.ts";
import type { Theory } from "./explain.ts";
import type { Heard, Way } from "./knowledge.ts";
import { cellsWalked, wayToTellApart, wayToward } from "./routes.ts";

/** Once every pit and mouth is found, a cell is land if no river can pass it, and river if one must. */
function deduced(terrain: Terrain, theory: Theory): Theory {
  const { pits, rivers } = terrain.options;
  const mouths = terrain.mouthsOn(theory.chart);
  if (mouths.length < rivers || theory.chart.filter(isPit).length < 2 * pits) return theory;
  const chart = theory.chart.slice();
  const mayBeRiver = new Set<number>();
  for (const mouth of mouths) {
    let certain: readonly number[] | undefined;
    someCourse(terrain, chart, mouth, (course) => {
      certain = (certain ?? course).filter((cell) => course.includes(cell));
      for (const cell of course) mayBeRiver.add(cell);
      return false;
    });
    if (!certain) return theory;
    for (const cell of certain) chart[cell] = CELL.river + mouth;
  }
  const filled = chart.map((mark, cell) =>
    mark === UNKNOWN && !mayBeRiver.has(cell) ? CELL.land : mark,
  );
  return { ...theory, chart: filled };
}

/** In the game's notation. */
function mapOf(terrain: Terrain, chart: Chart): string {
  const marks = Array.from(chart, (mark) => (isPit(mark) ? String(mark - CELL.pit) : LAND));
  for (const mouth of terrain.mouthsOn(chart)) {
    someCourse(terrain, chart, mouth, (course) => {
      for (const [index, cell] of course.entries()) {
        const way = WAYS.find((each) => terrain.neighbor(cell, each) === course[index - 1]);
        const flow = DIRECTIONS[way ?? -1];
        marks[cell] = flow ? FLOWS[flow] : MOUTH;
      }
      return true;
    });
  }
  const { width, height } = terrain;
  return Array.from({ length: height }, (_, y) =>
    marks.slice(y * width, (y + 1) * width).join(""),
  ).join("/");
}

export interface MappingPlan {
  /** The likeliest first. */
  readonly theories: readonly Theory[];
  /** What they account for. */
  readonly walk: readonly Heard[];
  readonly deduces: boolean;
  /** It submits once the theories that disagree have less than this share of the weight. */
  readonly doubtAllowed: number;
  /** It makes every move from every cell first, as it must after a wrong map. */
  readonly isThorough: boolean;
  readonly rng: Rng;
}

function wayToUntriedMove(
  terrain: Terrain,
  best: Theory,
  { walk, rng }: MappingPlan,
): Way | undefined {
  const cells = cellsWalked(terrain, best, walk);
  const tried = new Set(walk.slice(1).map(({ way }, step) => `${cells[step]} ${way}`));
  return wayToward(terrain, best, (_, from, way) => !tried.has(`${from} ${way}`), rng);
}

/** A move, or the map to submit. Undefined if the likeliest theory has cells that cannot be reached. */
export function* mappingMove(
  terrain: Terrain,
  plan: MappingPlan,
): Generator<void, Way | string | undefined> {
  const read = (theory: Theory): Theory => (plan.deduces ? deduced(terrain, theory) : theory);
  const [first, ...others] = plan.theories;
  if (!first) return undefined;
  const best = read(first);
  if (best.chart.includes(UNKNOWN))
    return wayToward(terrain, best, ({ answer }) => answer === undefined, plan.rng);

  const total = plan.theories.reduce((sum, { weight }) => sum + weight, 0);
  let doubt = 0;
  let test: Way | undefined;
  for (const other of others) {
    const way = wayToTellApart(terrain, best, read(other));
    test ??= way;
    if (way !== undefined) doubt += other.weight / total;
    if (doubt > plan.doubtAllowed) return test;
    if (terrain.effort.endsSlice()) yield;
  }
  const untried = plan.isThorough ? wayToUntriedMove(terrain, best, plan) : undefined;
  return untried ?? mapOf(terrain, best.chart);
}
