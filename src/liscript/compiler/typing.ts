// Chooses the variables that can hold bare numbers or only lists, from what a trial translation stored in them.
import type { HotSpot } from "../machine/hot-spot.ts";
import type { Value } from "../values/values.ts";
import { fits, join, type NumberType, type Type, typeOfValue } from "./operand.ts";

export type VariableType = NumberType | "list" | "any";

/** By a variable's key. */
type Types = Map<string, Type>;

/** What variables have been given from outside, when compiled code expected something else. */
const SURPRISES = new WeakMap<HotSpot, Types>();

function widen(types: Types, key: string, type: Type): Types {
  return types.set(key, join(types.get(key) ?? "never", type));
}

/** Generated code calls this. The next compilation gives the variable a type that holds the value too. */
export function noteSurprise(spot: HotSpot, key: string, value: Value): void {
  SURPRISES.set(spot, widen(SURPRISES.get(spot) ?? new Map(), key, typeOfValue(value)));
  spot.discard();
}

export class Typing {
  readonly #spot: HotSpot;
  readonly #chosen: Types;
  readonly #stored: Types = new Map();

  constructor(spot: HotSpot, chosen: Types = new Map()) {
    this.#spot = spot;
    this.#chosen = chosen;
  }

  typeOf(key: string): VariableType {
    return this.#typeFor(key, this.#chosen.get(key) ?? "never");
  }

  #typeFor(key: string, stored: Type): VariableType {
    if (stored === "never") return "any";
    const type = join(stored, SURPRISES.get(this.#spot)?.get(key) ?? "never");
    if (type === "pair") return "list";
    return type === "boolean" || type === "never" ? "any" : type;
  }

  noteStore(key: string, type: Type): void {
    widen(this.#stored, key, type);
  }

  /** Whether everything that was stored fits its variable. If not, the translation is wrong. */
  get holds(): boolean {
    return [...this.#stored].every(([key, stored]) => fits(stored, this.typeOf(key)));
  }

  get canImprove(): boolean {
    return [...this.#stored].some(
      ([key, stored]) => this.#typeFor(key, stored) !== this.typeOf(key),
    );
  }

  /** The typing to try next. */
  next(): Typing {
    return new Typing(this.#spot, this.#stored);
  }
}
