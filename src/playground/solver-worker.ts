// The worker in which the workbench does what `playfold solve` does.
import { serve } from "../hosts/web/pacing/worker-line.ts";
import type { SolverReport, SolverRequest } from "../hosts/web/workbench/solver/protocol.ts";
import { search } from "../hosts/web/workbench/solver/search.ts";

const MILLISECONDS_BETWEEN_REPORTS = 150;

let reports: Generator<SolverReport, SolverReport>;
let dueAt = 0;

serve((request: SolverRequest) => {
  if (request !== "go on") reports = search(request, () => performance.now() >= dueAt);
  dueAt = performance.now() + MILLISECONDS_BETWEEN_REPORTS;
  return reports.next().value;
});
