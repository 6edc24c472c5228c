// What the page and a cartridge's worker say to each other. Each request gets one report.

import type { SeatLimits } from "../../../../arcade/lineup.ts";
import type { Played } from "../../../../arcade/rehearsal.ts";
import type { LinkCall, MatchView } from "../../../../arcade/remote-match.ts";
import type { Game, Refusal } from "../../../../kernel/game.ts";
import type { Replay } from "../../../../kernel/replay.ts";
import type { Source } from "../../../../liscript/tooling.ts";
import type { Problem } from "../problems.ts";

/** What the page keeps, so that a new worker can go on where a stopped one was. */
export interface Bookmark {
  readonly played: Played;
  /** The tick or move that is shown, if that is not the last. */
  readonly step?: number | undefined;
  /** The version in use. It goes on if a newer one fails. */
  readonly source?: Source | undefined;
}

export type Request =
  | LinkCall
  /** Only a worker that has no game yet looks at the bookmark. */
  | { readonly kind: "load"; readonly source: Source; readonly bookmark: Bookmark }
  | { readonly kind: "seek"; readonly step: number }
  | { readonly kind: "replay" };

export interface Moment {
  readonly view: MatchView;
  /** What a match of this version can be begun with. A cartridge's options are plain data. */
  readonly choices: Pick<Game, "options"> & { readonly seats: SeatLimits };
  readonly step: number;
  readonly steps: number;
  /** As its author would write it. Undefined while a clock runs. */
  readonly state: string | undefined;
  /** Its inputs follow on from the first `inputsKept` of those that were reported before. */
  readonly played: Played;
  readonly inputsKept: number;
  /** The version in use, if that has changed. */
  readonly source: Source | undefined;
}

export interface Report {
  /** Undefined until a version has loaded. */
  readonly moment: Moment | undefined;
  readonly refusal: Refusal | undefined;
  /** Of all that has been played, if that was asked for. */
  readonly replay: Replay | undefined;
  readonly problems: readonly Problem[];
  /** Why the newest version is not in use: it does not load, or it fails on the moves so far. */
  readonly rejected: "load" | "moves" | undefined;
}
