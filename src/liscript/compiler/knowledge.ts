// What is certain at one point in the generated code. It spares repeated checks.
import type { Variable } from "./activation.ts";
import { isSame, type Operand } from "./operand.ts";

function keepCommon<Key>(known: Map<Key, Operand>, other: ReadonlyMap<Key, Operand>): void {
  for (const [key, operand] of known) if (!isSame(other.get(key), operand)) known.delete(key);
}

export class Knowledge {
  /** No path leads here. */
  isUnreachable = false;
  /** What variables hold. */
  readonly values: Map<Variable, Operand>;
  /** The variables that are set, whatever they hold. */
  readonly bound: Set<Variable>;
  /** Operands that have passed a check, by their code, with what they then are. */
  readonly #narrowed: Map<string, Operand>;

  /** It begins with all that is known at `earlier`. */
  constructor(earlier?: Knowledge) {
    this.values = new Map(earlier?.values);
    this.bound = new Set(earlier?.bound);
    this.#narrowed = new Map(earlier ? earlier.#narrowed : []);
  }

  /** What holds on all these paths. It uses up the first. */
  static meet(paths: readonly Knowledge[]): Knowledge {
    const met = paths[0] ?? new Knowledge();
    met.isUnreachable = paths.length === 0;
    for (const path of paths.slice(1)) {
      keepCommon(met.values, path.values);
      keepCommon(met.#narrowed, path.#narrowed);
      for (const variable of met.bound) if (!path.bound.has(variable)) met.bound.delete(variable);
    }
    return met;
  }

  narrow(operand: Operand, to: Operand): void {
    if (operand.constant === undefined) this.#narrowed.set(operand.code, to);
  }

  /** The operand with all that is known of it. */
  of(operand: Operand): Operand {
    const narrowed = this.#narrowed.get(operand.code);
    // Unboxing gives it a new name, under which more may be known.
    return narrowed && narrowed.code !== operand.code ? this.of(narrowed) : (narrowed ?? operand);
  }
}
