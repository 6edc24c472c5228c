// What names mean inside one top-level function. A `def` takes effect when it runs, so this follows
// which variables are sure to be set at each point, and leaves the others to be tested at run time.
import { Closure, lookUp, type Scope as RunningScope } from "../../liscript/running.ts";
import { Form, Macro, type Value } from "../../liscript/values.ts";
import { type Origin, OutsideSubset } from "./subset.ts";
import type { Name, Procedure, Scope, Tree, Variable } from "./tree.ts";

interface Use {
  readonly name: string;
  readonly scope: Scope;
  readonly origin: Origin;
}

function variablesNamed(name: string, innermost: Scope | undefined): Variable[] {
  const found: Variable[] = [];
  for (let scope = innermost; scope; scope = scope.parent) {
    const variable = scope.variables.get(name);
    if (variable) found.push(variable);
  }
  return found;
}

function capture(variable: Variable, user: Procedure): void {
  for (let at = user; at !== variable.owner; at = at.parent as Procedure) {
    variable.isCaptured = true;
    if (!at.captures.includes(variable)) at.captures.push(variable);
  }
}

function newVariable(owner: Procedure): Variable {
  const variable = { owner, slot: owner.variables.length, isAssigned: false, isCaptured: false };
  owner.variables.push(variable);
  return variable;
}

export class Names {
  /** The globals, and what the function captured while the file loaded. All of that is frozen. */
  readonly #frozen: RunningScope;
  #scope: Scope | undefined;
  #surelySet = new Set<Variable>();
  #temporaries = 0;
  readonly #reads: (Use & { readonly node: Name; readonly sure: Variable | undefined })[] = [];
  /** Uses that were taken to mean this variable, or with none, the frozen value. */
  readonly #assumptions: (Use & { readonly variable?: Variable })[] = [];

  constructor(frozen: RunningScope) {
    this.#frozen = frozen;
  }

  get scope(): Scope {
    return this.#scope as Scope;
  }

  /** For code that may not run: what it defines is not sure afterwards. */
  perhaps<Result>(expand: () => Result): Result {
    const before = new Set(this.#surelySet);
    const result = expand();
    this.#surelySet = before;
    return result;
  }

  inLet<Result>(expand: () => Result): Result {
    return this.#inside(this.scope.owner, expand);
  }

  inFunction<Result>(parameters: string[], collects: boolean, expand: () => Result): Result {
    const shape = { parent: this.#scope?.owner, parameterCount: parameters.length, collects };
    const owner = { ...shape, variables: [], captures: [] };
    return this.perhaps(() =>
      this.#inside(owner, () => {
        for (const name of parameters) {
          const variable = newVariable(owner);
          this.scope.variables.set(name, variable);
          this.#surelySet.add(variable);
        }
        return expand();
      }),
    );
  }

  #inside<Result>(owner: Procedure, expand: () => Result): Result {
    const parent = this.#scope;
    this.#scope = { parent, owner, variables: new Map() };
    const result = expand();
    this.#scope = parent;
    return result;
  }

  define(name: string): Variable {
    const variable = this.scope.variables.get(name) ?? newVariable(this.scope.owner);
    this.scope.variables.set(name, variable);
    this.#surelySet.add(variable);
    variable.isAssigned = true;
    return variable;
  }

  /** A name for a value that a rewritten form uses twice. No source can write it. */
  temporary(): string {
    return `temporary ${this.#temporaries++}`;
  }

  assign(name: string, origin: Origin): Variable {
    const [variable] = variablesNamed(name, this.scope);
    if (!variable || !this.#surelySet.has(variable)) {
      const reason = `set! needs a parameter, or a variable that is sure to be defined by then, and ${name} is neither`;
      throw new OutsideSubset(reason, origin);
    }
    this.#assumptions.push({ name, scope: this.scope, origin, variable });
    variable.isAssigned = true;
    capture(variable, this.scope.owner);
    return variable;
  }

  read(name: string, origin: Origin): Tree {
    const node: Name & Tree = { kind: "name", name, candidates: [], origin };
    const sure = variablesNamed(name, this.scope).find((each) => this.#surelySet.has(each));
    this.#reads.push({ name, scope: this.scope, origin, node, sure });
    return node;
  }

  #frozenValue(name: string): Value {
    const value = lookUp(this.#frozen, name);
    return value === undefined ? name : value;
  }

  /** The macro, keyword or function that the expression gives, unless a variable hides it. */
  peek(expression: Value): Value | undefined {
    if (typeof expression !== "string") return expression;
    if (variablesNamed(expression, this.scope).length > 0) return undefined;
    const value = this.#frozenValue(expression);
    const isOperator = value instanceof Macro || value instanceof Form || value instanceof Closure;
    return isOperator ? value : undefined;
  }

  /** Notes that the code was shaped by what `peek` gave. */
  relyOn(expression: Value, origin: Origin): void {
    if (typeof expression !== "string") return;
    this.#assumptions.push({ name: expression, scope: this.scope, origin });
  }

  /** Once every `def` has been seen, this gives each name its candidates. */
  resolve(): void {
    for (const { name, scope, origin, variable } of this.#assumptions) {
      if (variablesNamed(name, scope)[0] === variable) continue;
      const reason = `${name} is defined again further on in this function; give that one another name`;
      throw new OutsideSubset(reason, origin);
    }
    for (const { name, scope, node, sure } of this.#reads) {
      const all = variablesNamed(name, scope);
      node.candidates.push(...(sure ? all.slice(0, all.indexOf(sure) + 1) : all));
      if (!sure) node.outer = this.#frozenValue(name);
      for (const variable of node.candidates) capture(variable, scope.owner);
    }
  }
}
