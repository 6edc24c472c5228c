// What the page and the worker say to each other.
import type { Edition, Source } from "../../../../liscript/tooling.ts";
import type { Problem } from "../problems.ts";
import type { ScreenUpdate } from "../windows/views.ts";

/** The first message, which makes the environment. */
export interface Opening {
  /** For every random generator that a program does not seed itself. */
  readonly seed: number | undefined;
}

export interface EvaluationRequest {
  readonly kind: "evaluate";
  readonly tab: number;
  readonly source: Source;
  /** That of the file which the source is, or is part of. An entry in the REPL has none. */
  readonly edition?: Edition;
  /** The program that the source is, or is part of. If that is a game, the words of games are defined first. */
  readonly whole?: Source;
  /** Identifies a file that is run whole. What is left of its last run ends, and those windows close. */
  readonly program?: string;
}

export type Request =
  | EvaluationRequest
  | { readonly kind: "help"; readonly tab: number; readonly name: string }
  | { readonly kind: "option"; readonly tab: number; readonly typed: string }
  | { readonly kind: "answer"; readonly tab: number; readonly line: string }
  | { readonly kind: "stop"; readonly tab: number }
  | { readonly kind: "click" | "close"; readonly id: number }
  | { readonly kind: "select"; readonly id: number; readonly index: number }
  /** The page has shown the last update. The worker sends no other until then, so none queue up. */
  | { readonly kind: "shown" };

export type Activity = "idle" | "running" | "reading";

/** A stretch of a tab's transcript. */
export type Piece =
  { readonly kind: "entry" | "output" | "value" | "note"; readonly text: string } | Problem;

export interface Update {
  readonly tabs: readonly { id: number; activity: Activity; pieces: readonly Piece[] }[];
  /** How many requests other than `shown` it reflects. */
  readonly handled: number;
  /** The program's own globals, if they may have changed. */
  readonly names: readonly string[] | undefined;
  /** That of entries. */
  readonly edition: Edition;
  readonly screen: ScreenUpdate | undefined;
}
