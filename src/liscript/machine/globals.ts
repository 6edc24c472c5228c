// The outermost variables of an environment, or of the library.

import { Fault } from "../values/fault.ts";
import { allocate, BYTES } from "../values/meter.ts";
import type { Value } from "../values/values.ts";
import { Assumption, Cache } from "./assumptions.ts";
import type { Code } from "./code.ts";
import type { Compiler } from "./hot-spot.ts";
import type { Context } from "./node.ts";

export const GLOBAL_BYTES = 160;

const CHANGES_TO_BE_VARIABLE = 3;

/** One global variable. As an Assumption, it means that its value stays as it is. */
export class Global extends Assumption {
  value: Value;
  /** False while it has the value that it came with. */
  isOwn = false;
  /** False once its name has been undefined. It then holds the name, which is what an unbound name gives. */
  isBound = true;
  #changes = 0;

  constructor(value: Value) {
    super();
    this.value = value;
  }

  /** It has changed so often that nothing assumes its value. */
  get isVariable(): boolean {
    return this.#changes >= CHANGES_TO_BE_VARIABLE;
  }

  /** It counts as a constant again. */
  forgetChanges(): void {
    this.#changes = 0;
  }

  set(value: Value): void {
    this.value = value;
    if (this.isVariable) return;
    this.isOwn = true;
    this.#changes++;
    this.revoke();
  }
}

/** The names that are there before a program defines any. */
export interface Builtins {
  get(name: string): Value | undefined;
  names(): Iterable<string>;
}

/** Says why the variable cannot be made or changed. */
export type Objection = (name: string) => string;

const MOST_EXPANDED_CELLS = 100_000;
const MOST_COMPILED_CHARACTERS = 2_000_000;
const MOST_ABSENCES = 1000;

/** How the code that runs under a set of globals is analysed and compiled. */
export interface GlobalsOptions {
  readonly analyserFor: (code: Code) => Context;
  /** Without one, everything is interpreted. */
  readonly compiler: Compiler | undefined;
  readonly isLibrary?: boolean;
}

/** As an Assumption, it means that no name is added. */
export class Globals extends Assumption {
  readonly builtins: Builtins;
  readonly analyserFor: (code: Code) => Context;
  readonly compiler: Compiler | undefined;
  readonly isLibrary: boolean;
  readonly expansions = new Cache(MOST_EXPANDED_CELLS);
  readonly compiled = new Cache(MOST_COMPILED_CHARACTERS);
  readonly #byName = new Map<string, Global>();
  #absences: Map<string, Assumption> | undefined;
  #objection: Objection | undefined;

  constructor(builtins: Builtins, { analyserFor, compiler, isLibrary = false }: GlobalsOptions) {
    super();
    this.builtins = builtins;
    this.analyserFor = analyserFor;
    this.compiler = compiler;
    this.isLibrary = isLibrary;
  }

  /** A name keeps the same Global for good. An unbound name has none, so looking one up takes no memory. */
  find(name: string): Global | undefined {
    let global = this.#byName.get(name);
    if (global) return global.isBound ? global : undefined;
    const builtin = this.builtins.get(name);
    if (builtin === undefined) return undefined;
    global = new Global(builtin);
    this.#byName.set(name, global);
    return global;
  }

  /** The assumption that the name stays unbound. Beyond so many names, it is that all do. */
  absenceOf(name: string): Assumption {
    this.#absences ??= new Map();
    if (!this.#absences.has(name) && this.#absences.size < MOST_ABSENCES)
      this.#absences.set(name, new Assumption());
    return this.#absences.get(name) ?? this;
  }

  freeze(objection: Objection): void {
    this.#objection = objection;
    for (const global of this.#byName.values()) global.forgetChanges();
    // Compiled code stores straight into a global that has often changed.
    this.compiled.empty();
  }

  /** This and `define` throw a Fault if the globals are frozen. */
  assign(name: string, global: Global, value: Value): void {
    if (this.#objection) throw new Fault(this.#objection(name));
    global.set(value);
  }

  define(name: string, value: Value): void {
    if (this.#objection) throw new Fault(this.#objection(name));
    const known = this.find(name);
    if (known) {
      known.set(value);
      return;
    }
    allocate(GLOBAL_BYTES + name.length * BYTES.character);
    const undefinedOnce = this.#byName.get(name);
    undefinedOnce?.set(value);
    const global = undefinedOnce ?? new Global(value);
    global.isOwn = true;
    global.isBound = true;
    this.#byName.set(name, global);
    this.#absences?.get(name)?.revoke();
    this.#absences?.delete(name);
    this.revoke();
  }

  /** Gives the name the value that it came with, or none. False if no program has defined it. */
  undefine(name: string): boolean {
    const global = this.find(name);
    if (!global?.isOwn) return false;
    const builtin = this.builtins.get(name);
    global.value = builtin === undefined ? name : builtin;
    global.isOwn = false;
    global.isBound = builtin !== undefined;
    global.forgetChanges();
    // Compiled code stores straight into a global that has often changed.
    this.compiled.empty();
    return true;
  }

  /** What programs have defined, by name. */
  *definitions(): Iterable<[name: string, value: Value]> {
    for (const [name, { isOwn, value }] of this.#byName) if (isOwn) yield [name, value];
  }

  names(): string[] {
    return [
      ...new Set([...Array.from(this.definitions(), ([name]) => name), ...this.builtins.names()]),
    ];
  }
}
