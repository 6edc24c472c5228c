// A set of global variables, with the threads that share them and the limits on both.
import { Analyser, analyserFor } from "./forms/analyser.ts";
import { classTable } from "./java/classes.ts";
import { nextDouble, nextInt, stateFor } from "./java/random.ts";
import { type Library, libraryFor } from "./library/library.ts";
import { topLevelScope } from "./machine/code.ts";
import { cpu, postpone, resetRegisters } from "./machine/cpu.ts";
import { Globals } from "./machine/globals.ts";
import type { Compiler } from "./machine/hot-spot.ts";
import { cellsToRun } from "./machine/measure.ts";
import type { Clock, RandomSource, Runtime } from "./machine/runtime.ts";
import type { Closure, Scope } from "./machine/scope.ts";
import { WarnedPlaces } from "./machine/warnings.ts";
import { read, SyntaxFault } from "./syntax/reader.ts";
import { Memory } from "./threads/memory.ts";
import { plainReport } from "./threads/report.ts";
import { Thread } from "./threads/thread.ts";
import { Fault } from "./values/fault.ts";
import { quoted, use } from "./values/forms.ts";
import { listOf } from "./values/kinds.ts";
import { BYTES, meter } from "./values/meter.ts";
import { Place, positionIn, positionOf, type Source } from "./values/place.ts";
import { type HostClass, Pair, type Primitive, placeOf, type Value } from "./values/values.ts";

export interface EnvironmentOptions {
  /** For one evaluation, from its start or its last input. There is no limit without it. */
  readonly fuel?: number;
  /** For the globals and all threads together. */
  readonly memoryBytes: number;
  /** Gives the seed for each generator that a program does not seed. */
  newSeed(): number;
  /** In place of the environment's own generator. */
  readonly random?: RandomSource;
  readonly clock?: Clock;
  /** Without one, everything is interpreted. */
  readonly compiler?: Compiler;
  readonly functions?: readonly Primitive[];
  readonly classes?: readonly HostClass[];
}

export class Environment implements Runtime {
  readonly fuel: number;
  readonly memoryBytes: number;
  readonly newSeed: () => number;
  readonly clock: Clock | undefined;
  readonly classes: ReadonlyMap<string, HostClass>;
  readonly functions: ReadonlyMap<string, Primitive>;
  readonly library: Library;
  readonly globals: Globals;
  readonly topScope: Scope;
  /** The threads that have not ended. */
  readonly threads = new Set<Thread>();
  running: Thread | undefined;
  randomState = 0;
  readonly random: RandomSource;
  readonly memory: Memory;
  readonly #warned = new WarnedPlaces();

  constructor(options: EnvironmentOptions) {
    const library = libraryFor(options.compiler);
    const functions = new Map(options.functions?.map((primitive) => [primitive.name, primitive]));
    this.fuel = options.fuel ?? Infinity;
    this.memoryBytes = options.memoryBytes;
    this.newSeed = options.newSeed;
    this.clock = options.clock;
    this.classes = classTable(options.classes);
    this.functions = functions;
    this.library = library;
    const builtins = {
      get: (name: string) => functions.get(name) ?? library.get(name),
      names: () => [...functions.keys(), ...library.names()],
    };
    this.globals = new Globals(builtins, { analyserFor, compiler: options.compiler });
    this.topScope = topLevelScope(this.globals);
    if (!options.random) this.randomState = stateFor(options.newSeed());
    this.random = options.random ?? {
      below: (bound) => nextInt(this, bound),
      fraction: () => nextDouble(this),
    };
    this.memory = new Memory(options.memoryBytes, this.globals, this.threads);
  }

  /** A text that does not parse gives a thread that has failed. With `shows`, it also makes its value's display form. */
  start(source: Source, shows = false): Thread {
    const thread = this.newThread(shows);
    this.memory.noteText(source.text);
    this.within(thread, () => {
      try {
        this.#begin(thread, source);
      } catch (thrown) {
        if (!(thrown instanceof Fault)) throw thrown;
        const position = positionIn(source, thrown instanceof SyntaxFault ? thrown.offset : 0);
        thread.failWith(plainReport(thrown, position));
      }
    });
    return thread;
  }

  #begin(thread: Thread, source: Source): void {
    const expression = read(source.text, {
      source,
      mostCells: this.memoryBytes / (BYTES.pair + BYTES.place),
      warn: (offset, message) => this.warn(new Place(source, offset, offset), () => message),
    });
    cellsToRun(expression);
    const place = placeOf(expression) ?? new Place(source, 0, 0);
    this.#schedule(thread, thread.shows ? use("%show", [expression]) : expression, place);
  }

  /** A thread that calls the function on those values. */
  call(callee: Value, args: readonly Value[]): Thread {
    const thread = this.newThread(false);
    this.within(thread, () => this.#schedule(thread, new Pair(callee, listOf(args.map(quoted)))));
    return thread;
  }

  #schedule(thread: Thread, expression: Value, place?: Place): void {
    thread.origin = place;
    postpone(new Analyser(this.topScope[0]).analyse(expression, place, false), this.topScope);
    thread.stack.takeSaved();
  }

  newThread(shows: boolean): Thread {
    const thread = new Thread(this, shows);
    this.threads.add(thread);
    return thread;
  }

  /** Runs `action` with the global registers and the meter set up for this environment and that thread. */
  within<Result>(thread: Thread | undefined, action: () => Result): Result {
    if (cpu.runtime) throw new Error("Liscript cannot be evaluated from inside a host function.");
    cpu.runtime = this;
    meter.room = this.memory.room;
    meter.memoryBytes = this.memoryBytes;
    this.running = thread;
    try {
      return action();
    } catch (bug) {
      thread?.fail(new Fault("the evaluation was lost to an internal error"));
      throw bug;
    } finally {
      this.memory.room = meter.room;
      this.running = undefined;
      resetRegisters();
    }
  }

  standIn(callee: Value, arity: number): Closure | undefined {
    return this.library.standIn(callee, arity);
  }

  write(kind: "print" | "prompt", text: string): void {
    this.running?.outbox.write(kind, text);
  }

  warn(place: Place | string | undefined, describe: () => string): void {
    if (place === undefined || !this.#warned.add(place)) return;
    this.running?.outbox.warn(() => ({
      message: describe(),
      position: place instanceof Place ? positionOf(place) : undefined,
    }));
  }
}
