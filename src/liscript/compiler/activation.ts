// The variables of one call or block in generated code.
import type { Code } from "../machine/code.ts";
import type { HotSpot } from "../machine/hot-spot.ts";
import { FIRST_SLOT } from "../machine/scope.ts";
import type { Flow } from "./flow.ts";
import {
  assignment,
  box,
  fits,
  join,
  type Operand,
  TYPE_TESTS,
  type Type,
  UNSET,
} from "./operand.ts";
import type { Typing, VariableType } from "./typing.ts";

/** A Liscript variable that lives in a JavaScript variable. */
export interface Variable {
  readonly slot: number;
  /** It is the same in each translation of a function. */
  readonly key: string;
  /** What it holds at the moment. Unlike other operands, this changes. */
  readonly current: Operand & { readonly type: VariableType };
  /** The name of a flag that says whether it is set. A variable of any type is undefined instead. */
  readonly isSet: string | undefined;
  /** The type of all that has been stored in it, and the lines that do so. */
  stored: Type;
  /** What it was known to be wherever a loop passed it on unchanged. */
  kept: Type;
  readonly stores: number[];
  /** False while the translation has always known what it holds. Then it need not exist. */
  isRead: boolean;
}

/** Where the scope outside an activation is: in another activation, or in this JavaScript expression. */
export type Outer = Activation | string;

export class Activation {
  readonly code: Code;
  readonly outer: Outer;
  /** The function or loop that must keep its variables in scopes if anything here needs one. */
  readonly spot: HotSpot;
  /** The name of its scope. Without one, a scope is made only if the thread pauses. */
  scope: string | undefined;
  /** By slot. It is empty if the variables live in the scope. */
  readonly variables = new Map<number, Variable>();
  readonly #key: string;
  #children = 0;
  readonly #flow: Flow;
  readonly #typing: Typing;

  /** `within` is the activation whose translation led here. */
  constructor(
    { code, outer, spot }: Pick<Activation, "code" | "outer" | "spot">,
    within: Activation | undefined,
    { flow, typing }: { flow: Flow; typing: Typing },
  ) {
    this.code = code;
    this.outer = outer;
    this.spot = spot;
    this.#key = within ? `${within.#key}/${within.#children++}` : "";
    this.#flow = flow;
    this.#typing = typing;
    for (const slot of spot.needsScope ? [] : this.slots) {
      const key = `${this.#key}:${slot}`;
      const type = typing.typeOf(key);
      const isSet =
        type === "any" || code.isParameter(slot) ? undefined : flow.writer.newVariable();
      const current = flow.writer.newOperand(type);
      const variable = { slot, key, current, isSet };
      this.variables.set(slot, {
        ...variable,
        stored: "never",
        kept: "never",
        stores: [],
        isRead: false,
      });
    }
  }

  /** For when its body has been translated. */
  end(): void {
    for (const variable of this.variables.values()) {
      this.#flow.knowledge.values.delete(variable);
      const { key, stored, kept, isRead, stores } = variable;
      // A parameter that never changes can still be checked once, before the loop that passes it on.
      if (isRead) this.#typing.noteStore(key, stored === "never" ? kept : stored);
      else for (const line of stores) this.#flow.writer.lines[line] = "";
    }
  }

  /** The variables that its code can set: its own, and for a block those around it. */
  get reachable(): Variable[] {
    const outside = typeof this.outer === "string" ? [] : this.outer.reachable;
    return [...this.variables.values(), ...outside];
  }

  get slots(): number[] {
    return Array.from(
      { length: this.code.scopeLength - FIRST_SLOT },
      (_, index) => FIRST_SLOT + index,
    );
  }

  /** With these parameters, and the other variables unset. */
  begin(args: readonly Operand[]): void {
    const flow = this.#flow;
    const operandFor = (slot: number): Operand => args[slot - FIRST_SLOT] ?? UNSET;
    if (this.spot.needsScope) {
      const outer = typeof this.outer === "string" ? this.outer : this.outer.scope;
      const contents = this.slots.map((slot) => box(operandFor(slot)));
      this.scope = flow.compute(
        `[${[flow.writer.name(this.code), outer, 0, ...contents].join(", ")}]`,
      ).code;
    } else for (const slot of this.slots) this.store(slot, operandFor(slot));
  }

  /** Undefined in the generated code if the variable is not set. */
  load(slot: number): { operand: Operand; isSet: string } {
    const flow = this.#flow;
    const variable = this.variables.get(slot);
    if (!variable) return loadFrom(flow, this.scope as string, slot, this.code.isParameter(slot));
    const { values, bound } = flow.knowledge;
    const known = values.get(variable);
    if (known)
      return { operand: flow.knowledge.of(known), isSet: known === UNSET ? "false" : "true" };
    // The variable may change while the operand is in use, so the operand is a copy.
    const operand = flow.copy(variable.current);
    variable.isRead = true;
    if (!bound.has(variable))
      return { operand, isSet: variable.isSet ?? `${operand.code} !== undefined` };
    values.set(variable, operand);
    return { operand, isSet: "true" };
  }

  /** For when a check has shown that the variable is set, and so holds what was loaded. */
  noteSet(slot: number, loaded: Operand): void {
    const variable = this.variables.get(slot);
    if (!variable) return;
    this.#flow.knowledge.bound.add(variable);
    this.#flow.knowledge.values.set(variable, loaded);
  }

  store(slot: number, given: Operand): void {
    const flow = this.#flow;
    const variable = this.variables.get(slot);
    if (!variable) {
      flow.do(`${this.scope}[${slot}] = ${box(given)}`);
      return;
    }
    const { values, bound, isUnreachable } = flow.knowledge;
    if (isUnreachable) return;
    const operand = flow.knowledge.of(given);
    const known = values.get(variable);
    const isKept = known !== undefined && flow.knowledge.of(known).code === operand.code;
    const way = isKept ? "kept" : "stored";
    if (operand !== UNSET) variable[way] = join(variable[way], operand.type);
    this.#assign(variable, operand);
    values.set(variable, operand);
    if (operand === UNSET) bound.delete(variable);
    else bound.add(variable);
  }

  #assign({ current, isSet, stores }: Variable, operand: Operand): void {
    const { writer } = this.#flow;
    // What does not fit is never read, or makes the typing fail.
    const stored = fits(operand.type, current.type) ? operand : writer.constant(0);
    const flag = isSet ? `, ${isSet} = ${operand !== UNSET}` : "";
    stores.push(writer.write(`${assignment(current, stored)}${flag};`));
  }

  /** Gives a variable its first value, of which nothing is known. If that has not the variable's type, `leave` ends the path. */
  takeChecked(variable: Variable, value: string, leave: () => void): void {
    const flow = this.#flow;
    const { current, isSet, slot } = variable;
    const take = (): void => {
      if (current.type !== "any") flow.when(`!(${TYPE_TESTS[current.type](value)})`, leave);
      // Otherwise V8 would keep a small integer tagged all through a loop.
      const code = current.type === "small" ? `${value} | 0` : value;
      flow.do(assignment(current, { code, type: "any" }));
    };
    if (!isSet) take();
    else
      flow.choose((arrive) => {
        flow.do(assignment(current, flow.writer.constant(0)));
        flow.do(`var ${isSet} = ${value} !== undefined`);
        flow.when(`!${isSet}`, () => arrive(UNSET));
        take();
        return UNSET;
      });
    if (this.code.isParameter(slot)) flow.knowledge.bound.add(variable);
  }

  /** What a scope would hold in that slot now, with the flag that says whether it is set. It writes no statement. */
  peek(variable: Variable): { operand: Operand; isSet?: string | undefined } {
    const { values, bound } = this.#flow.knowledge;
    const known = values.get(variable);
    if (known) return { operand: known };
    variable.isRead = true;
    return { operand: variable.current, isSet: bound.has(variable) ? undefined : variable.isSet };
  }

  /** Brings its scope up to date. */
  writeBack(): void {
    for (const variable of this.variables.values()) {
      const { slot, current, isSet } = variable;
      variable.isRead = true;
      this.#flow.do(`if (${isSet ?? true}) ${this.scope}[${slot}] = ${box(current)}`);
    }
  }
}

export function loadFrom(
  flow: Flow,
  scope: string,
  slot: number,
  isParameter: boolean,
): { operand: Operand; isSet: string } {
  const operand = flow.compute(`${scope}[${slot}]`);
  return { operand, isSet: isParameter ? "true" : `${operand.code} !== undefined` };
}
