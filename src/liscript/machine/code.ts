// What all closures of one lambda share: its text, the slots of its variables, and how to run it.

import type { Edition } from "../editions.ts";
import { LIMITS } from "../limits.ts";
import { Fault } from "../values/fault.ts";
import { allocate, BYTES, meter } from "../values/meter.ts";
import type { Place } from "../values/place.ts";
import { type List, placeOf, type Value } from "../values/values.ts";
import { Assumption } from "./assumptions.ts";
import { AGAIN, cpu, pauseBefore, postpone, type Result } from "./cpu.ts";
import type { Globals } from "./globals.ts";
import { type Direct, HotSpot } from "./hot-spot.ts";
import { isRestName, parameterNames } from "./macros.ts";
import { cellsToRun, fuelFor, spendOnAnalysis } from "./measure.ts";
import type { Node } from "./node.ts";
import { type Origin, WRITTEN } from "./origin.ts";
import { FIRST_SLOT, type Scope } from "./scope.ts";

/** Further names go to a scope's extras, so that `eval` cannot make every call take more memory. */
const MOST_SLOTS = 250;

const CODE_BYTES = 800;
/** Making one takes as long as making this many nodes. */
const NODES_OF_A_CODE = 3;

/** A lambda at top level, with all those inside it. The assumption is that their scopes keep their shape. */
export class Family extends Assumption {
  version = 0;
  hasExtras = false;

  changed(): void {
    this.version++;
    this.revoke();
  }

  allowExtras(): void {
    if (this.hasExtras) return;
    this.hasExtras = true;
    this.changed();
  }
}

export interface Lambda {
  /** Empty if it has none. */
  readonly name: string;
  readonly params: List;
  /** Normalised. */
  readonly body: List;
  readonly place: Place | undefined;
  /** The default is that it was written in a source. */
  readonly origin?: Origin;
  /** For the body of a `let`, which has variables of its own but is no function. */
  readonly block?: { readonly isTail: boolean };
}

export class Code implements Lambda {
  readonly name: string;
  readonly params: List;
  readonly body: List;
  readonly place: Place | undefined;
  readonly origin: Origin;
  readonly globals: Globals;
  /** That of the source which it came from. It decides which builtins its names mean. */
  readonly edition: Edition;
  /** Null for the top level, whose variables are the globals. */
  readonly parent: Code | null;
  /** How many functions and blocks it stands in, itself included. */
  readonly depth: number;
  /** The function that a block stands in, or else this itself. */
  readonly owner: Code;
  readonly family: Family;
  readonly parameters: readonly string[];
  /** The number of arguments that need no rearranging, or -1. */
  readonly arity: number;
  /** It only grows. */
  readonly slots = new Map<string, number>();
  readonly cells: number;
  /** The fuel for one call. */
  readonly cost: number;
  readonly spot: HotSpot;
  /** How compiled code calls it: with the arguments themselves, and no scope made for them. */
  direct: Direct = this.interpret;
  /** Whether a closure has been made that can see its variables. */
  isCaptured = false;
  /** Whether it has ever made a tail call to itself. */
  hasLooped = false;
  mark = 0;
  readonly #blank: Scope;
  readonly #nodes = new Array<Node>(1);

  /** Throws a Fault if the lambda is malformed. */
  constructor(lambda: Lambda, globals: Globals, edition: Edition, parent: Code | null) {
    this.name = lambda.name;
    this.params = lambda.params;
    this.body = lambda.body;
    this.place = placeOf(lambda.body) ?? lambda.place;
    this.origin = lambda.origin ?? WRITTEN;
    this.globals = globals;
    this.edition = edition;
    this.parent = parent;
    this.owner = lambda.block && parent ? parent.owner : this;
    this.depth = parent ? parent.depth + 1 : 0;
    if (this.depth > LIMITS.nesting)
      throw new Fault(`functions and lets nest at most ${LIMITS.nesting} deep`, "memory");
    this.family = parent?.parent ? parent.family : new Family();
    this.parameters = parameterNames(lambda.params);
    this.arity =
      globals.isLibrary && isRestName(this.parameters.at(-1)) ? -1 : this.parameters.length;
    this.#blank = [this, null, 0];
    for (const name of this.parameters) this.slots.set(name, this.#blank.push(undefined) - 1);
    this.cells = cellsToRun(lambda.body, this.origin) + this.parameters.length;
    this.cost = fuelFor(this.cells);
    spendOnAnalysis(NODES_OF_A_CODE + this.parameters.length, this.origin);
    this.spot = new HotSpot(this, this);
    globals
      .analyserFor(this)
      .putLazily(this.#nodes, 0, lambda.body, this.place, lambda.block?.isTail ?? true);
    allocate(this.bytes);
  }

  get node(): Node {
    return this.#nodes[0] as Node;
  }

  get bytes(): number {
    return CODE_BYTES + this.cells * BYTES.codeCell;
  }

  /** The length of a new scope. */
  get scopeLength(): number {
    return this.#blank.length;
  }

  /** Whatever leads here must end with `settle`. */
  nested(lambda: Lambda): Code {
    for (
      let code: Code = this;
      !lambda.block && !code.isCaptured && code.parent;
      code = code.parent
    ) {
      code.isCaptured = true;
      code.family.changed();
    }
    return new Code(lambda, this.globals, this.edition, this);
  }

  isParameter(slot: number): boolean {
    return slot < FIRST_SLOT + this.parameters.length;
  }

  /** Undefined if there is no room for another. */
  addSlot(name: string): number | undefined {
    if (this.slots.size >= MOST_SLOTS + this.parameters.length || this.family.hasExtras)
      return undefined;
    const slot = this.#blank.push(undefined) - 1;
    this.slots.set(name, slot);
    this.family.changed();
    return slot;
  }

  /** With no variable set. */
  newScope(parent: Scope | null): Scope {
    // V8 makes a literal several times as fast as a copy.
    switch (this.#blank.length - FIRST_SLOT) {
      case 1:
        return [this, parent, 0, undefined];
      case 2:
        return [this, parent, 0, undefined, undefined];
      case 3:
        return [this, parent, 0, undefined, undefined, undefined];
    }
    const scope = this.#blank.slice() as Scope;
    scope[1] = parent;
    return scope;
  }

  /** Runs the body in a scope that holds the arguments. */
  enter(first: Scope, depth: number): Result {
    for (let scope = first; ; scope = cpu.nextScope as Scope) {
      const compiled = this.spot.visit();
      if (compiled !== undefined) return compiled.run(scope, depth - 2);
      meter.fuel -= this.cost;
      if (meter.fuel < 0) return pauseBefore(this.node, scope);
      if (cpu.mustUnwind) return postpone(this.node, scope);
      const result = this.node.evaluate(scope, depth - 1);
      if (result !== AGAIN) return result;
      this.hasLooped = true;
    }
  }

  /** What `direct` is until the code is compiled. */
  interpret(parent: Scope, depth: number, ...args: Value[]): Result {
    return this.enter(this.#scopeFor(parent, args), depth - 1);
  }

  /** For compiled code that cannot begin a call: pays for it, and leaves it to be made when the thread resumes. */
  deferCall(parent: Scope, ...args: Value[]): Result {
    meter.fuel -= this.cost;
    return (meter.fuel < 0 ? pauseBefore : postpone)(this.node, this.#scopeFor(parent, args));
  }

  #scopeFor(parent: Scope, args: readonly Value[]): Scope {
    const scope = this.newScope(parent);
    for (let index = 0; index < args.length; index++) scope[FIRST_SLOT + index] = args[index];
    return scope;
  }
}

/** Makes the self tail call that a node asked for with AGAIN, where there is no `enter` to loop in. */
export function finishCall(result: Result, depth: number): Result {
  const scope = cpu.nextScope as Scope;
  return result === AGAIN ? scope[0].enter(scope, depth) : result;
}

/** The outermost scope for code of that edition. Its variables are the globals. */
export function topLevelScope(globals: Globals, edition: Edition): Scope {
  globals.admit(edition);
  const lambda = { name: "", params: null, body: null, place: undefined };
  return new Code(lambda, globals, edition, null).newScope(null);
}
