// What running code may ask of its environment and its thread.
import type { Edition } from "../editions.ts";
import type { Place } from "../values/place.ts";
import type { HostClass, Value } from "../values/values.ts";
import type { Closure, Scope } from "./scope.ts";

export interface LocalTime {
  readonly year: number;
  /** From 1. */
  readonly month: number;
  readonly day: number;
  readonly hour: number;
  readonly minute: number;
  readonly second: number;
}

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  localTime(milliseconds: number): LocalTime;
}

/** What `random` and `rnd` draw from. */
export interface RandomSource {
  below(bound: number): number;
  fraction(): number;
}

export interface Runtime {
  /** That of the source which began the running thread. */
  readonly runningEdition: Edition;
  readonly classes: ReadonlyMap<string, HostClass>;
  readonly clock: Clock | undefined;
  readonly random: RandomSource;
  /** Its variables are the globals. */
  topScopeOf(edition: Edition): Scope;
  /** Says which edition added something, and how to ask for it here. */
  describeNewer(since: Edition): string;
  /** A function that does what this macro or special form would do to so many quoted values. */
  standIn(callee: Value, arity: number): Closure | undefined;
  /** For a generator that the program does not seed. */
  newSeed(): number;
  write(kind: "print" | "prompt", text: string): void;
  /** Library code must pause the thread to find its caller's place. That is slow, so a thread does it only a few times. */
  mayPauseToWarn(): boolean;
  /** Each place gets one warning, so `describe` is seldom called. A string stands in for a place. */
  warn(place: Place | string | undefined, describe: () => string): void;
}
