// What the page and the solver's worker say to each other. Each request gets one report.
import type { Played } from "../../../../arcade/rehearsal.ts";
import type { OptionValues } from "../../../../kernel/options.ts";
import type { Source } from "../../../../liscript/tooling.ts";
import type { Problem } from "../problems.ts";

export interface Task {
  readonly source: Source;
  readonly seed: number;
  /** With the present level. One that is left out has its default. */
  readonly options: OptionValues;
  readonly isForAllLevels: boolean;
}

/** The worker searches for a moment at each request, and then says how far it has come. */
export type SolverRequest = Task | "go on";

export interface Answer {
  readonly text: string;
  /** The rest is only for a level that was won. */
  readonly played?: Played;
  readonly moves?: string;
  /** Source text for the file, if an example can hold these moves. */
  readonly example?: string;
}

export interface SolverReport {
  /** For the levels that are finished. */
  readonly answers: readonly Answer[];
  /** What those answers mean, or why there are none. */
  readonly notes: readonly string[];
  readonly problems: readonly Problem[];
  readonly levelCount: number;
  /** Undefined once all is done. `ifStopped` is the level's answer, should the search end here. */
  readonly underWay?: { readonly progress: string; readonly ifStopped: string };
}
