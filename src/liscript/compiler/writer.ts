// Collects the text of one generated function.
//
// The text consists of the compiler's own templates and of integers. Everything that comes from a
// program, even a name, is handed to the function as a constant.
import { type Value, WholeDouble } from "../values/values.ts";
import { type Operand, type Type, typeOfValue } from "./operand.ts";

export class Writer {
  readonly lines: string[] = [];
  /** The text calls them k0, k1 and so on. */
  readonly constants: unknown[] = [];
  #variables = 0;
  #labels = 0;
  readonly #constantNames = new Map<unknown, string>();

  /** Gives the line's index. */
  write(line: string): number {
    return this.lines.push(line) - 1;
  }

  newVariable(): string {
    return `v${this.#variables++}`;
  }

  /** It has no value until something is assigned to it. */
  newOperand<Kind extends Type>(type: Kind): Operand & { readonly type: Kind } {
    const code = this.newVariable();
    return { code, type, isDouble: type === "number" ? this.newVariable() : undefined };
  }

  newLabel(): string {
    return `L${this.#labels++}`;
  }

  /** The name under which generated code finds it. */
  name(thing: unknown): string {
    // A Map cannot tell 0 from -0.
    const known = thing === 0 ? undefined : this.#constantNames.get(thing);
    if (known) return known;
    const name = `k${this.constants.push(thing) - 1}`;
    this.#constantNames.set(thing, name);
    return name;
  }

  constant(value: Value): Operand {
    const type = typeOfValue(value);
    const as = (code: string): Operand => ({ code, type, constant: value });
    if (value === null || type === "boolean") return as(`${value}`);
    if (type === "small" || type === "integer")
      return as((value as number) < 0 ? `(${value})` : `${value}`);
    if (type !== "double") return as(this.name(value));
    const number = value instanceof WholeDouble ? value.value : value;
    return { ...as(this.name(number)), boxed: this.name(value) };
  }
}
