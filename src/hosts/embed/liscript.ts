// The embedding API: one environment, and evaluations in it.

import {
  createCompiler,
  Environment,
  type EnvironmentOptions,
  type Report,
  restore,
  StoredFormError,
  save,
  type Thread,
} from "../../liscript/running.ts";
import { type Edition, isEdition, NEWEST_EDITION, tokensOf } from "../../liscript/tooling.ts";
import type { Value } from "../../liscript/values.ts";
import { checkedText, type Data, type HostFunction, hostPrimitive, toData } from "./convert.ts";
import { Driver, type RunOptions, type Transcript } from "./driver.ts";
import { freshSeed, SYSTEM_CLOCK } from "./platform.ts";

export interface LiscriptOptions {
  /** The edition of sources that have no mark, such as `(edition 2)`. The default is 1. A restored environment keeps its own. */
  readonly edition?: number;
  /** The steps that one evaluation may take from its start or its last input. There is no limit without it. */
  readonly fuel?: number;
  /** For the definitions and all evaluations together. The default is 256. */
  readonly memoryMegabytes?: number;
  /** Seeds every random generator that a program does not seed itself. */
  readonly seed?: number;
  /** False keeps it from generating JavaScript for hot code. Results are the same, but come several times slower. */
  readonly compile?: boolean;
  /** Functions that programs can call by these names. */
  readonly functions?: Readonly<Record<string, HostFunction>>;
}

export interface EvaluateOptions extends RunOptions {
  /** What messages call the source. */
  readonly file?: string;
  /** The source's edition if it has no mark, in place of the environment's. */
  readonly edition?: number;
  /** False leaves `text` empty, which spares the work for a large value. */
  readonly display?: boolean;
}

export interface Done extends Transcript {
  readonly status: "done";
  /** A copy, made when it is read. Reading it throws a RangeError if it is too large to copy. */
  readonly value: Data;
  /** The value's display form. */
  readonly text: string;
  readonly fuelUsed: number;
}

export interface Failed extends Transcript {
  readonly status: "failed";
  readonly error: Report;
}

/** The evaluation waits in `read`, and holds its memory until it is resumed or interrupted. */
export interface Reading extends Transcript {
  readonly status: "reading";
  /** It may be called once. Options that are left out stay as they were. */
  resume(input: string, options?: RunOptions): Promise<Result>;
  interrupt(): void;
}

export type Result = Done | Failed | Reading;

const DEFAULT_MEGABYTES = 256;

const COMPILER = createCompiler();

function checkName(name: string): string {
  const [token] = tokensOf(name);
  if (token?.kind === "symbol" && token.text === name) return name;
  throw new RangeError(`${JSON.stringify(name)} cannot be the name of a Liscript function.`);
}

function checkEdition(edition: number | undefined): Edition | undefined {
  if (edition === undefined || isEdition(edition)) return edition;
  throw new RangeError(
    `edition must be a whole number from 1 to ${NEWEST_EDITION}, but is ${edition}.`,
  );
}

function environmentOptions(options: LiscriptOptions): EnvironmentOptions {
  const { fuel = Infinity, memoryMegabytes = DEFAULT_MEGABYTES, seed, functions = {} } = options;
  if (!(fuel >= 0)) throw new RangeError(`fuel must be 0 or more, but is ${fuel}.`);
  if (!(memoryMegabytes > 0))
    throw new RangeError(`memoryMegabytes must be above 0, but is ${memoryMegabytes}.`);
  if (!Number.isSafeInteger(seed ?? 0))
    throw new RangeError(`seed must be a whole number, but is ${seed}.`);
  return {
    edition: checkEdition(options.edition),
    fuel: Math.floor(fuel),
    memoryBytes: memoryMegabytes * 2 ** 20,
    newSeed: () => seed ?? freshSeed(),
    clock: SYSTEM_CLOCK,
    compiler: options.compile === false ? undefined : COMPILER,
    functions: Object.entries(functions).map(([name, call]) =>
      hostPrimitive(checkName(name), call),
    ),
  };
}

function parsed(saved: string): unknown {
  try {
    return JSON.parse(saved);
  } catch (cause) {
    throw new StoredFormError("This is not a stored Liscript environment, or only part of one.", {
      cause,
    });
  }
}

/** What Playfold's own commands may look at. It is no part of the API. */
export const INSIDES = {
  environments: new WeakMap<Liscript, Environment>(),
  values: new WeakMap<Done, Value>(),
};

/** A set of definitions. Evaluations in it may overlap, and then take turns. */
export class Liscript {
  #environment: Environment;
  readonly #drivers = new Set<Driver>();
  readonly #readings = new WeakMap<Reading, Thread>();

  constructor(options: LiscriptOptions = {}) {
    this.#environment = new Environment(environmentOptions(options));
    INSIDES.environments.set(this, this.#environment);
  }

  /** Needs the same `functions` as when it was saved. Throws a StoredFormError. */
  static restore(
    saved: string,
    options: LiscriptOptions = {},
  ): { liscript: Liscript; readings: Reading[] } {
    const { environment, threads } = restore(parsed(saved), environmentOptions(options));
    const liscript = new Liscript(options);
    liscript.#environment = environment;
    INSIDES.environments.set(liscript, environment);
    const readings = threads.map((thread) =>
      liscript.#reading(new Driver(thread), { output: "", warnings: [] }, {}),
    );
    return { liscript, readings };
  }

  /** A program's errors come as a result. The promise is rejected only if a callback throws or the API is misused. */
  async evaluate(source: string, options: EvaluateOptions = {}): Promise<Result> {
    const { file = "input", display = true } = options;
    const text = checkedText("The source", source);
    const edition = checkEdition(options.edition);
    const thread = this.#environment.start({ name: file, text }, display, edition);
    return this.#drive(new Driver(thread), options);
  }

  /** Ends every evaluation, also those that wait. Definitions stay. */
  interrupt(): void {
    for (const driver of this.#drivers) driver.interrupt();
    for (const thread of this.#environment.threads) thread.interrupt();
  }

  /** Every name that has a meaning: keywords, the library's and those defined. The default edition is the environment's. */
  names(edition?: number): string[] {
    return this.#environment.names(checkEdition(edition));
  }

  /** The definitions and those evaluations as JSON. `restore` gives the evaluations back in this order. */
  save(readings: readonly Reading[] = []): string {
    const threads = readings.map((reading) => this.#readings.get(reading));
    if (!threads.every((thread) => thread !== undefined))
      throw new Error("That evaluation has been resumed, or belongs elsewhere.");
    return JSON.stringify(save(this.#environment, threads));
  }

  async #drive(driver: Driver, options: RunOptions): Promise<Result> {
    this.#drivers.add(driver);
    const transcript = await driver.drive(options).finally(() => this.#drivers.delete(driver));
    const { status, fuelUsed } = driver.thread;
    if (status.kind === "failed") return { status: "failed", error: status.error, ...transcript };
    if (status.kind !== "done") return this.#reading(driver, transcript, options);
    const done: Done = {
      status: "done",
      get value(): Data {
        return toData(status.value);
      },
      text: status.text ?? "",
      fuelUsed,
      ...transcript,
    };
    INSIDES.values.set(done, status.value);
    return done;
  }

  #reading(driver: Driver, transcript: Transcript, earlier: RunOptions): Reading {
    const reading: Reading = {
      status: "reading",
      ...transcript,
      resume: async (input, options) => {
        checkedText("The input", input);
        if (!this.#readings.delete(reading))
          throw new Error("That evaluation has already been resumed.");
        if (!driver.thread.hasEnded) driver.thread.answer(input);
        return this.#drive(driver, { ...earlier, ...options });
      },
      interrupt: driver.interrupt,
    };
    this.#readings.set(reading, driver.thread);
    return reading;
  }
}
