// The treasure hunt: find a treasure, carry it to an exit, and begin again if it crumbles.
import type { Rng } from "../../../kernel/rng.ts";
import type { Terrain } from "./chart.ts";
import type { Theory } from "./explain.ts";
import type { Knowledge, Way } from "./knowledge.ts";
import { cellsWalked, type Goal, wayToward } from "./routes.ts";

/** The steps at which a treasure was left lying, since the walker's hands were full. */
function stepsLeavingTreasure({ walk }: Knowledge): Set<number> {
  const steps = new Set<number>();
  let isCarrying = false;
  for (const [step, { answer, hadTreasure }] of walk.entries()) {
    if (hadTreasure && isCarrying) steps.add(step);
    isCarrying = answer !== "exit" && (isCarrying || hadTreasure);
  }
  return steps;
}

const entersUnknown: Goal = ({ answer }) => answer === undefined;

function goalsWithEmptyHands(
  cells: readonly number[],
  origin: number,
  knowledge: Knowledge,
): Goal[] {
  const lastVisits = new Map<number, number>();
  for (const [index, cell] of cells.entries()) {
    const { answer } = knowledge.walk[origin + index] ?? {};
    if (answer !== "wall" && answer !== "exit") lastVisits.set(cell, origin + index);
  }
  const leaving = stepsLeavingTreasure(knowledge);
  const longestAgo = Math.min(...lastVisits.values());
  const arrivesWhere =
    (test: (lastVisit: number) => boolean): Goal =>
    ({ answer, to }) =>
      answer !== "wall" && answer !== "exit" && test(lastVisits.get(to) ?? -1);
  return [
    arrivesWhere((step) => leaving.has(step)),
    entersUnknown,
    // The theory may be wrong, or somebody who has left may have dropped a treasure.
    ({ isUntried }) => isUntried,
    arrivesWhere((step) => step <= longestAgo),
  ];
}

/** `origin` is the step of the walk at which the theory begins. */
export function huntingMove(
  terrain: Terrain,
  { best, origin }: { readonly best: Theory; readonly origin: number },
  knowledge: Knowledge,
  rng: Rng,
): Way | undefined {
  const goals: Goal[] = knowledge.isCarrying
    ? [
        ({ answer }) => answer === "exit",
        ({ answer, isUntried }) => answer === undefined || (isUntried && answer === "wall"),
        ({ isUntried }) => isUntried,
      ]
    : goalsWithEmptyHands(
        cellsWalked(terrain, best, knowledge.walk.slice(origin)),
        origin,
        knowledge,
      );
  for (const goal of goals) {
    const way = wayToward(terrain, best, goal, rng);
    if (way !== undefined) return way;
  }
  return undefined;
}
