// The outermost variables of an environment, or of the library.

import { type Edition, FIRST_EDITION } from "../editions.ts";
import { Fault } from "../values/fault.ts";
import { allocate, BYTES } from "../values/meter.ts";
import type { Value } from "../values/values.ts";
import { Assumption, Cache } from "./assumptions.ts";
import type { Code } from "./code.ts";
import type { Compiler } from "./hot-spot.ts";
import type { Context } from "./node.ts";
import type { Origin } from "./origin.ts";
import type { Watcher } from "./watcher.ts";

export const GLOBAL_BYTES = 160;

const CHANGES_TO_BE_VARIABLE = 3;

/** One global variable. As an Assumption, it means that its value stays as it is. */
export class Global extends Assumption {
  value: Value;
  /** False while it has the value that it came with. */
  isOwn = false;
  /** False if its name has been undefined, or is not in its edition. It then holds the name, as an unbound name gives itself. */
  isBound = true;
  /**
   * A name that the editions come with different values for has a Global for each edition in use.
   * They share this map, and once a program defines the name they all hold its value.
   */
  readonly byEdition: Map<Edition, Global> | undefined;
  #changes = 0;

  constructor(value: Value, byEdition?: Map<Edition, Global>) {
    super();
    this.value = value;
    this.byEdition = byEdition;
  }

  /** Whether other editions have a Global of the same name, which must change with it. */
  get hasTwins(): boolean {
    return this.byEdition !== undefined && this.byEdition.size > 1;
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
  get(name: string, edition: Edition): Value | undefined;
  names(edition: Edition): Iterable<string>;
  /** Whether a later edition has added the name, or given it another value. */
  differsByEdition(name: string): boolean;
  /** For a name that only later editions have: which one added it, and how to ask for that. */
  describeNewer(name: string, edition: Edition): string | undefined;
}

/** Says why the variable cannot be made or changed. */
export type Objection = (name: string) => string;

const MOST_EXPANDED_CELLS = 100_000;
const MOST_COMPILED_CHARACTERS = 2_000_000;
/** Under a small limit on memory the caches are smaller: a cell or a character for so many bytes of it. */
const BYTES_PER_EXPANDED_CELL = 64;
const BYTES_PER_COMPILED_CHARACTER = 4;
const MOST_ABSENCES = 1000;

/** How the code that runs under a set of globals is analysed and compiled. */
export interface GlobalsOptions {
  readonly analyserFor: (code: Code, origin?: Origin) => Context;
  /** Without one, everything is interpreted. */
  readonly compiler: Compiler | undefined;
  readonly watcher?: Watcher;
  readonly isLibrary?: boolean;
  readonly memoryBytes?: number;
}

/**
 * Code of all editions shares what programs define, and differs only in the builtins that it sees.
 * As an Assumption, this means that no name is added.
 */
export class Globals extends Assumption {
  readonly builtins: Builtins;
  readonly analyserFor: GlobalsOptions["analyserFor"];
  readonly compiler: Compiler | undefined;
  readonly watcher: Watcher | undefined;
  readonly isLibrary: boolean;
  readonly expansions: Cache;
  readonly compiled: Cache;
  /** How many names have become bound. While it stays the same, an unbound name stays unbound. */
  additions = 0;
  readonly #byName = new Map<string, Global>();
  readonly #editions = new Set<Edition>();
  #absences: Map<string, Assumption> | undefined;
  #objection: Objection | undefined;

  constructor(builtins: Builtins, options: GlobalsOptions) {
    super();
    const { analyserFor, compiler, isLibrary = false, memoryBytes = Infinity } = options;
    this.expansions = new Cache(
      Math.min(MOST_EXPANDED_CELLS, memoryBytes / BYTES_PER_EXPANDED_CELL),
    );
    this.compiled = new Cache(
      Math.min(MOST_COMPILED_CHARACTERS, memoryBytes / BYTES_PER_COMPILED_CHARACTER),
    );
    this.builtins = builtins;
    this.analyserFor = analyserFor;
    this.compiler = compiler;
    this.watcher = options.watcher;
    this.isLibrary = isLibrary;
  }

  /** Call this before any code of that edition runs, and while no other code is running. */
  admit(edition: Edition): void {
    this.#editions.add(edition);
    for (const [name, { byEdition, isOwn, value }] of this.#byName) {
      if (!byEdition) continue;
      const twin = this.#newGlobal(name, edition, byEdition);
      if (isOwn) Object.assign(twin, { value, isOwn, isBound: true });
    }
    // Compiled code stores straight into a global that has no twins.
    this.compiled.empty();
  }

  #newGlobal(name: string, edition: Edition, byEdition?: Map<Edition, Global>): Global {
    const global = new Global(name, byEdition);
    this.#reset(name, global, edition);
    byEdition?.set(edition, global);
    return global;
  }

  #reset(name: string, global: Global, edition: Edition): void {
    const builtin = this.builtins.get(name, edition);
    global.value = builtin === undefined ? name : builtin;
    global.isOwn = false;
    global.isBound = builtin !== undefined;
    global.forgetChanges();
  }

  #add(name: string, edition: Edition): Global {
    const byEdition = this.builtins.differsByEdition(name) ? new Map<Edition, Global>() : undefined;
    const global = this.#newGlobal(name, edition, byEdition);
    for (const other of this.#editions) {
      if (byEdition && other !== edition) this.#newGlobal(name, other, byEdition);
    }
    this.#byName.set(name, global);
    return global;
  }

  /** In each edition, a name keeps the same Global for good. Looking up an unbound name takes no memory. */
  find(name: string, edition: Edition): Global | undefined {
    const known = this.#byName.get(name);
    if (!known)
      return this.builtins.get(name, edition) === undefined ? undefined : this.#add(name, edition);
    const global = known.byEdition?.get(edition) ?? known;
    return global.isBound ? global : undefined;
  }

  /** The value that a program has given the name, if one has. */
  ownValue(name: string): Value | undefined {
    const global = this.#byName.get(name);
    return global?.isOwn ? global.value : undefined;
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
    for (const global of this.#byName.values()) {
      for (const twin of global.byEdition?.values() ?? [global]) twin.forgetChanges();
    }
    // Compiled code stores straight into a global that has often changed.
    this.compiled.empty();
  }

  /** This and `define` throw a Fault if the globals are frozen. */
  assign(name: string, global: Global, value: Value): void {
    if (this.#objection) throw new Fault(this.#objection(name));
    if (global.hasTwins) this.#setInAllEditions(name, global, value);
    else global.set(value);
  }

  define(name: string, value: Value, edition: Edition): void {
    if (this.#objection) throw new Fault(this.#objection(name));
    const known = this.find(name, edition);
    if (known) {
      this.assign(name, known, value);
      return;
    }
    allocate(GLOBAL_BYTES + name.length * BYTES.character);
    this.#setInAllEditions(name, this.#byName.get(name) ?? this.#add(name, edition), value);
  }

  #setInAllEditions(name: string, global: Global, value: Value): void {
    for (const twin of global.byEdition?.values() ?? [global]) {
      twin.set(value);
      if (twin.isBound) continue;
      twin.isBound = true;
      this.additions++;
      twin.forgetChanges();
      this.#absences?.get(name)?.revoke();
      this.#absences?.delete(name);
      this.revoke();
    }
  }

  /** Gives the name the value that it came with, or none. False if no program has defined it. */
  undefine(name: string): boolean {
    const global = this.#byName.get(name);
    if (!global?.isOwn) return false;
    for (const [edition, twin] of global.byEdition ?? [[FIRST_EDITION, global]])
      this.#reset(name, twin, edition);
    // Compiled code stores straight into a global that has often changed.
    this.compiled.empty();
    return true;
  }

  /** What programs have defined, by name. */
  *definitions(): Iterable<[name: string, value: Value]> {
    for (const [name, { isOwn, value }] of this.#byName) if (isOwn) yield [name, value];
  }

  names(edition: Edition): string[] {
    return [
      ...new Set([
        ...Array.from(this.definitions(), ([name]) => name),
        ...this.builtins.names(edition),
      ]),
    ];
  }
}
