// One evaluation. Its host runs it a slice at a time, and between slices it is plain data.

import type { Edition } from "../editions.ts";
import { goOnWith } from "../machine/calls.ts";
import { finishCall } from "../machine/code.ts";
import { cpu, PAUSED, type Result, START, type Stop, WORKING, type Work } from "../machine/cpu.ts";
import type { Compound } from "../machine/node.ts";
import type { Runtime } from "../machine/runtime.ts";
import { Closure, type Scope } from "../machine/scope.ts";
import { read, SyntaxFault } from "../syntax/reader.ts";
import { Exit, Fault } from "../values/fault.ts";
import { itemsOf } from "../values/kinds.ts";
import {
  ALLOWANCE,
  BYTES,
  fuelUsedNow,
  MOST_IN_A_REGISTER,
  meter,
  requestPause,
  spendEffort,
} from "../values/meter.ts";
import type { Place } from "../values/place.ts";
import { OK, type Pair, Text, type Value } from "../values/values.ts";
import { Outbox } from "./outbox.ts";
import { plainReport, type Report, reportOf } from "./report.ts";
import { type SavedFrame, Stack } from "./stack.ts";

export type Status =
  | { readonly kind: "running" }
  | { readonly kind: "reading" }
  /** The host waits, then runs it again. */
  | { readonly kind: "sleeping"; readonly milliseconds: number }
  /** `text` is the value's display form, if that was asked for. */
  | { readonly kind: "done"; readonly value: Value; readonly text: string | undefined }
  | { readonly kind: "failed"; readonly error: Report };

/** What a thread needs of its environment. */
export interface ThreadOwner extends Pick<Runtime, "warn" | "compiling"> {
  readonly fuel: number;
  readonly memoryBytes: number;
  readonly threads: Set<Thread>;
  readonly running: Thread | undefined;
  readonly memory: { check(running: Thread): number; noteText(text: string): void };
  /** Sets up the global registers and the meter for that thread, until `leave`. */
  enter(thread: Thread): void;
  leave(): void;
}

/** A census is slow and seldom costs fuel. One is often due at the start, and should not end the slice. */
const MOST_CENSUSES_IN_A_SLICE = 2;

/** Under a tiny slice, a thread that has work to do must still get on. */
const LEAST_EFFORT_IN_A_SLICE = 1000;
/** A longer slice is meant for quick steps, and ends early if they turn slow. */
const MOST_EFFORT_IN_A_SLICE = 100_000;

const RUNNING: Status = { kind: "running" };
const READING: Status = { kind: "reading" };

/** How much of the JavaScript stack evaluation may use, in small frames. It comes to about 300 KB. */
const DEPTH = 2000;

function resume({ step, node, scope, held }: SavedFrame, value: Value): Result {
  if (step === WORKING) return goOnWith(held as Work, node);
  if (step === START) return finishCall(node.evaluate(scope as Scope, DEPTH), DEPTH);
  return finishCall((node as Compound).resume(step, scope as Scope, held, value, DEPTH), DEPTH);
}

const MOST_DIRECT_ARGUMENTS = 3;

/** V8 would spread the arguments several times as slowly. */
function callDirectly({ code, scope }: Closure, first: Value, second: Value, third: Value): Result {
  cpu.mustUnwind = false;
  if (code.arity === 1) return code.direct(scope, DEPTH, first);
  if (code.arity === 2) return code.direct(scope, DEPTH, first, second);
  return code.direct(scope, DEPTH, first, second, third);
}

export class Thread {
  readonly stack = new Stack();
  readonly outbox = new Outbox();
  /** Whether it ends by making the display form of its value. */
  readonly shows: boolean;
  /** That of the source which began it. It sets the prices of fuel. */
  readonly edition: Edition;
  status: Status = RUNNING;
  /** What the innermost frame is waiting for. */
  value: Value = null;
  /** Where it began. Its last step may pass a limit, and then no frame is left to blame. */
  origin: Place | undefined;
  fuelUsed = 0;
  /** How often `read` has been answered since it was begun or restored. */
  inputs = 0;
  /** The limit on fuel starts anew with each input, so that a game can go on for as long as it is played. */
  #fuelAtInput = 0;
  /** `meter.effort`, between slices. It too starts anew with each input. */
  #effort = -Infinity;
  /** The same for `meter.allowance`. */
  #allowance = ALLOWANCE;
  #censusesInSlice = 0;
  #fuelAtCensus = -Infinity;
  #isInterrupted = false;
  /** The scope of a call that it begins with. */
  #entry: Scope | undefined;
  readonly #environment: ThreadOwner;

  constructor(environment: ThreadOwner, shows: boolean, edition: Edition) {
    this.#environment = environment;
    this.shows = shows;
    this.edition = edition;
  }

  get hasEnded(): boolean {
    return this.status.kind === "done" || this.status.kind === "failed";
  }

  /** Makes it begin, or begin anew, by running a function's body in this scope, which holds the arguments. It must run before it is stored. */
  beginIn(scope: Scope): void {
    this.#entry = scope;
    this.#beginAnew();
  }

  #beginAnew(): void {
    this.status = RUNNING;
    this.fuelUsed = 0;
    this.#forgetEffort();
    this.#fuelAtCensus = -Infinity;
    this.#isInterrupted = false;
  }

  /** Whether `call` takes that function, given so many arguments. */
  canCall(callee: Value, count: number): callee is Closure {
    if (!(callee instanceof Closure)) return false;
    const { arity, edition, globals } = callee.code;
    const fits = arity > 0 && arity <= count && arity <= MOST_DIRECT_ARGUMENTS;
    return fits && edition === this.edition && !globals.isLibrary;
  }

  /**
   * For a game, which makes millions of short calls on a thread that is otherwise over: begins anew
   * with a function, on as many of the arguments as it takes, and runs one slice. If that neither pauses
   * nor writes it gives the value, and only `fuelUsed` tells of the call. Otherwise all is as after `run`.
   */
  call(callee: Closure, args: readonly Value[], slice: number): Value | undefined {
    this.#beginAnew();
    const budget = this.#beginSlice(slice);
    try {
      const result = callDirectly(callee, args[0] as Value, args[1] ?? null, args[2] ?? null);
      const isPlain = result !== PAUSED && this.outbox.isUnused;
      if (!isPlain && this.#goesOnWith(result)) this.#runSlice();
      this.#endSlice(budget, isPlain);
      return isPlain ? result : undefined;
    } catch (bug) {
      this.failForBug();
      throw bug;
    } finally {
      this.#environment.leave();
    }
  }

  /**
   * As `call`, once for each of the `seconds`, and all in one slice. It gives the values of the calls
   * before the first that pauses. That one is given up, and `fuelUsed` leaves it out.
   */
  callEach(
    callee: Closure,
    first: Value,
    seconds: readonly Value[],
    third: Value,
    slice: number,
  ): Value[] {
    const values: Value[] = [];
    this.#beginAnew();
    const budget = this.#beginSlice(slice);
    let fuelOfValues = 0;
    try {
      for (const second of seconds) {
        const result = callDirectly(callee, first, second, third);
        if (result === PAUSED) break;
        values.push(result);
        fuelOfValues = fuelUsedNow();
      }
      if (values.length < seconds.length) {
        this.#goesOnAfterPause();
        this.#end({ kind: "done", value: null, text: undefined });
      }
      this.#endSlice(budget, true);
      this.fuelUsed = fuelOfValues;
      return values;
    } catch (bug) {
      this.failForBug();
      throw bug;
    } finally {
      this.#environment.leave();
    }
  }

  /** Runs until about that much fuel is spent, or until it must wait or ends. */
  run(slice: number): Status {
    if (this.status.kind !== "running" && this.status.kind !== "sleeping") return this.status;
    const budget = this.#beginSlice(slice);
    try {
      this.#runSlice();
      this.#endSlice(budget, this.hasEnded);
    } catch (bug) {
      this.failForBug();
      throw bug;
    } finally {
      this.#environment.leave();
    }
    if (this.#isInterrupted) this.interrupt();
    return this.status;
  }

  /** V8 calls a private getter through its runtime, which is far slower than a method. */
  #fuelLeft(): number {
    return this.#environment.fuel - (this.fuelUsed - this.#fuelAtInput);
  }

  /** Gives the fuel that the slice may use. */
  #beginSlice(slice: number): number {
    const environment = this.#environment;
    const budget = Math.max(Math.min(slice, this.#fuelLeft(), MOST_IN_A_REGISTER), 0);
    environment.enter(this);
    this.status = RUNNING;
    meter.fuel = budget;
    meter.bankedFuel = 0;
    meter.fuelAtSliceEnd = this.fuelUsed + budget;
    meter.effort = this.#effort;
    meter.allowance = this.#allowance;
    meter.effortLeftInSlice = Math.min(
      Math.max(budget, LEAST_EFFORT_IN_A_SLICE),
      MOST_EFFORT_IN_A_SLICE,
    );
    meter.isSliceOver = false;
    this.#censusesInSlice = 0;
    environment.compiling.beginSlice(budget);
    if (meter.room < 0) requestPause();
    return budget;
  }

  #endSlice(budget: number, hasEnded: boolean): void {
    const { compiling, fuel } = this.#environment;
    const spent = budget - meter.fuel - meter.bankedFuel;
    this.fuelUsed += spent;
    this.#effort = meter.effort;
    this.#allowance = meter.allowance;
    compiling.earn(spent);
    // Waiting must be no way around the limit, but a thread that has ended is left alone.
    if (!hasEnded && this.#fuelLeft() < 0)
      this.fail(new Fault(`out of fuel: the limit is ${fuel} steps`, "fuel"));
  }

  #runSlice(): void {
    const entry = this.#entry;
    if (entry) {
      this.#entry = undefined;
      cpu.mustUnwind = false;
      if (!this.#goesOnWith(entry[0].enter(entry, DEPTH))) return;
    }
    while (this.stack.hasFrame()) {
      cpu.mustUnwind = false;
      if (!this.#goesOnWith(resume(this.stack.popFrame(), this.value))) return;
    }
    const shown = this.shows ? (itemsOf(this.value as Pair) as [Value, Text]) : undefined;
    this.#end({ kind: "done", value: shown ? shown[0] : this.value, text: shown?.[1].value });
  }

  #goesOnWith(result: Result): boolean {
    if (result === PAUSED) return this.#goesOnAfterPause();
    this.value = result;
    return true;
  }

  #goesOnAfterPause(): boolean {
    const { stop, isAtCheckpoint } = cpu;
    this.stack.takeSaved();
    this.value = cpu.value;
    cpu.value = null;
    cpu.stop = null;
    cpu.isAtCheckpoint = false;
    if (stop) this.#stopFor(stop);
    if (this.#isInterrupted) return false;
    if (!stop && !isAtCheckpoint) return true;
    meter.fuel += meter.bankedFuel;
    meter.bankedFuel = 0;
    if (this.hasEnded || this.outbox.isFull) return false;
    if (meter.room < 0) {
      this.#takeCensus();
      if (++this.#censusesInSlice === MOST_CENSUSES_IN_A_SLICE) return false;
    }
    return this.status === RUNNING && meter.fuel >= 0 && !meter.isSliceOver;
  }

  /** Near the limit, fast allocation leads to one census after another. Their time must be paid for. */
  #takeCensus(): void {
    const effort = this.#environment.memory.check(this);
    const unpaid = effort - (fuelUsedNow() - this.#fuelAtCensus);
    this.#fuelAtCensus = fuelUsedNow();
    if (unpaid > 0) spendEffort(unpaid);
  }

  #stopFor(stop: Stop): void {
    if (stop instanceof Fault) this.fail(stop);
    else if (stop.kind === "warning")
      this.#environment.warn(this.stack.innermostPlace ?? stop.subject, stop.describe);
    else if (stop.kind === "read") this.status = READING;
    else {
      this.status = { kind: "sleeping", milliseconds: stop.milliseconds };
      this.value = OK;
    }
  }

  /** Gives `read` its input. Text that does not parse arrives as a string, so that a typo cannot end a game. */
  answer(input: string): void {
    if (this.status.kind !== "reading") throw new Error("The evaluation is not waiting for input.");
    try {
      const mostCells = this.#environment.memoryBytes / BYTES.pair;
      this.value = read(input, { edition: this.edition, mostCells });
    } catch (thrown) {
      if (!(thrown instanceof SyntaxFault)) throw thrown;
      this.value = new Text(input);
    }
    this.#environment.memory.noteText(input);
    this.inputs++;
    this.#fuelAtInput = this.fuelUsed;
    this.#forgetEffort();
    this.status = RUNNING;
  }

  #forgetEffort(): void {
    this.#effort = -Infinity;
    this.#allowance = ALLOWANCE;
  }

  /** From inside a host's function, it takes effect when that returns. */
  interrupt(): void {
    this.#isInterrupted = true;
    if (this.#environment.running === this) cpu.mustUnwind = true;
    else this.fail(new Fault("interrupted", "interrupted"));
  }

  fail(fault: Fault): void {
    if (this.hasEnded) return;
    const isExit = fault instanceof Exit;
    this.failWith(
      isExit ? plainReport(fault, undefined) : reportOf(fault, this.stack, this.origin),
    );
  }

  /** For when Playfold's own code has thrown. */
  failForBug(): void {
    this.fail(new Fault("the evaluation was lost to an internal error"));
  }

  failWith(error: Report): void {
    this.#end({ kind: "failed", error });
  }

  #end(status: Status): void {
    this.status = status;
    this.value = null;
    this.origin = undefined;
    this.stack.clear();
    const { threads } = this.#environment;
    if (threads.size > 0) threads.delete(this);
  }
}
