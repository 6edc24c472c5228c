// Describes a point at which generated code may stop, so that `unwind` can rebuild the frames.
import type { HotSpot } from "../machine/hot-spot.ts";
import type { Node } from "../machine/node.ts";
import type { Apply } from "../nodes/apply.ts";
import type { Activation } from "./activation.ts";
import { type Operand, UNSET } from "./operand.ts";
import type { Trail } from "./trail.ts";
import type { EntryPlan, Location, Point, ScopePlan } from "./unwind.ts";

/** What the interpreter would be in the middle of. */
export type Pending =
  | {
      readonly node: Node;
      readonly step: number;
      readonly held: readonly Operand[];
      readonly activation: Activation;
    }
  | { readonly call: Apply; readonly callee?: Operand }
  | { readonly trail: Trail; readonly name: string };

function fixed(constant: Operand["constant"]): Location {
  return { index: undefined, constant, isDouble: undefined };
}

function placeIn(list: string[], code: string): number {
  return list.includes(code) ? list.indexOf(code) : list.push(code) - 1;
}

export class PointPlanner {
  /** The JavaScript expressions that must be passed to `unwind`. */
  readonly passed: string[] = [];
  /** The same for bare numbers, which come last and in reverse. */
  readonly bare: string[] = [];
  readonly #scopes: ScopePlan[] = [];
  readonly #scopeIndices = new Map<Activation, number>();

  /** `pending` is outermost first. */
  plan(cause: Point["cause"], spot: HotSpot, pending: readonly Pending[], value?: Operand): Point {
    const entries = pending.map((each) => this.#entry(each)).reverse();
    const scopes = this.#scopes;
    const isOnlyCalls =
      cause === "passing" && scopes.length === 0 && entries.every((entry) => !("node" in entry));
    return { cause, spot, scopes, entries, value: value && this.#locate(value), isOnlyCalls };
  }

  /** Gives its index among the scopes that will be built or brought up to date. */
  include(activation: Activation): number {
    const known = this.#scopeIndices.get(activation);
    if (known !== undefined) return known;
    const origin = this.#originOf(activation);
    const slots = [...activation.variables.values()].map((variable) => {
      const { operand, isSet } = activation.peek(variable);
      const location = this.#locate(operand);
      return { slot: variable.slot, location, isSet: isSet ? this.#pass(isSet) : undefined };
    });
    this.#scopeIndices.set(activation, this.#scopes.length);
    return this.#scopes.push({ code: activation.code, origin, slots }) - 1;
  }

  #originOf({ scope, outer }: Activation): ScopePlan["origin"] {
    if (scope !== undefined) return { own: this.#pass(scope) };
    return typeof outer === "string"
      ? { parent: this.#pass(outer) }
      : { earlier: this.include(outer) };
  }

  #entry(pending: Pending): EntryPlan {
    if ("trail" in pending) return { trail: pending.trail, steps: this.#pass(pending.name) };
    if ("call" in pending)
      return { call: pending.call, callee: pending.callee && this.#locate(pending.callee) };
    const { node, step, held, activation } = pending;
    const scope = node.needsScope(step) ? this.include(activation) : undefined;
    return { node, step, scope, held: held.map((operand) => this.#locate(operand)) };
  }

  #locate(operand: Operand): Location {
    const { code, type, constant, isDouble } = operand;
    if (operand === UNSET || constant !== undefined) return fixed(constant);
    if (type !== "double" && type !== "number") return this.#pass(code);
    const index = -1 - placeIn(this.bare, code);
    return { index, constant, isDouble: isDouble ? this.#pass(isDouble) : fixed(true) };
  }

  #pass(code: string): Location {
    return { index: placeIn(this.passed, code), constant: undefined, isDouble: undefined };
  }
}
