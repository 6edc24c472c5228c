// The second pass: from a function's tree to instructions.

import type { Closure } from "../../liscript/running.ts";
import { OK, Primitive, type Value } from "../../liscript/values.ts";
import type { Assembler } from "./assembler.ts";
import { kindMask, sequence } from "./expander.ts";
import { mayBeFunction, smallAddend } from "./facts.ts";
import { BUILTINS, type Instruction, tagged } from "./format.ts";
import { builtinFor, type Origin } from "./subset.ts";
import {
  constantIn,
  isBoxed,
  type Lambda,
  type Of,
  type Procedure,
  type Tree,
  type Variable,
} from "./tree.ts";

/** What becomes of an expression's value: it is left on the stack, dropped, or returned. */
type Use = "value" | "effect" | "tail";

class FunctionCompiler {
  readonly #out: Assembler;
  readonly #procedure: Procedure;
  readonly #entry: number;
  /** If it is a top-level function, whose calls of itself can be loops. */
  readonly #self: Closure | undefined;
  readonly #closures: [maker: Instruction, lambda: Of<"lambda">][] = [];

  constructor(out: Assembler, { scope }: Lambda, self?: Closure) {
    this.#out = out;
    this.#procedure = scope.owner;
    this.#entry = out.here;
    this.#self = self;
  }

  compile({ scope, body, origin }: Of<"lambda">): number {
    const { parameterCount, collects, variables } = this.#procedure;
    this.#out.emit("function", origin, parameterCount, Number(collects));
    if (variables.length > parameterCount)
      this.#out.emit("reserve", origin, variables.length - parameterCount);
    for (const { slot } of [...scope.variables.values()].filter(isBoxed)) {
      this.#out.emit("local", origin, slot);
      this.#out.emit("box", origin);
      this.#out.emit("store", origin, slot);
    }
    this.#compile(body, "tail");
    // The player wants the code to end in a return.
    if (this.#out.instructions.at(-1)?.operation !== "return") this.#out.emit("return", origin);
    for (const [maker, lambda] of this.#closures)
      maker.b = new FunctionCompiler(this.#out, lambda).compile(lambda);
    return this.#entry;
  }

  #compile(tree: Tree, use: Use): void {
    if (tree.kind === "sequence") {
      for (const step of tree.steps.slice(0, -1)) this.#compile(step, "effect");
      this.#compile(tree.steps.at(-1) as Tree, use);
    } else if (tree.kind === "if") this.#choose(tree, use);
    else if (tree.kind === "let") this.#let(tree, use);
    else if (tree.kind === "call") this.#call(tree, use);
    else if (tree.kind === "store" || tree.kind === "while") {
      if (tree.kind === "store") this.#store(tree);
      else this.#while(tree);
      if (use !== "effect")
        this.#compile({ kind: "constant", value: OK, origin: tree.origin }, use);
    } else {
      if (tree.kind === "constant") this.#constant(tree.value, tree.origin);
      else if (tree.kind === "name") this.#name(tree);
      else if (tree.kind === "lambda") this.#closure(tree);
      else this.#instruction(tree);
      this.#finish(use, tree.origin);
    }
  }

  #finish(use: Use, origin: Origin): void {
    if (use !== "value") this.#out.emit(use === "tail" ? "return" : "pop", origin);
  }

  #values(trees: readonly Tree[]): void {
    for (const tree of trees) this.#compile(tree, "value");
  }

  #constant(value: Value, origin: Origin): void {
    this.#out.emitWord(this.#out.constants.wordFor(value, origin), origin);
  }

  /** Pushes the variable's box, if it has one. */
  #holder(variable: Variable, origin: Origin): void {
    if (variable.owner === this.#procedure) this.#out.emit("local", origin, variable.slot);
    else this.#out.emit("captured", origin, this.#procedure.captures.indexOf(variable));
  }

  #name({ candidates, outer, origin }: Of<"name">): void {
    const found: Instruction[] = [];
    for (const variable of candidates) {
      this.#holder(variable, origin);
      if (isBoxed(variable)) this.#out.emit("unbox", origin);
      const isSure = outer === undefined && variable === candidates.at(-1);
      if (!isSure) found.push(this.#out.emit("jump-if-set", origin));
    }
    if (outer !== undefined) this.#constant(outer, origin);
    this.#out.land(found);
  }

  /** The slot, if the tree does nothing but read one. */
  #slotIn(tree: Tree | undefined): number | undefined {
    if (tree?.kind !== "name" || tree.outer !== undefined || tree.candidates.length > 1) return;
    const variable = tree.candidates[0] as Variable;
    return variable.owner === this.#procedure && !isBoxed(variable) ? variable.slot : undefined;
  }

  #store({ variable, value, origin }: Of<"store">): void {
    this.#compile(value, "value");
    if (isBoxed(variable)) {
      this.#holder(variable, origin);
      this.#out.emit("set-box", origin);
    } else this.#out.emit("store", origin, variable.slot);
  }

  #closure(lambda: Of<"lambda">): void {
    const { captures } = lambda.scope.owner;
    for (const variable of captures) this.#holder(variable, lambda.origin);
    this.#closures.push([this.#out.emit("closure", lambda.origin, captures.length), lambda]);
  }

  #instruction(tree: Of<"instruction">): void {
    const { operation, a, b, operands, origin } = tree;
    const addend = smallAddend(tree);
    if (addend !== undefined) {
      this.#values(operands.slice(0, 1));
      this.#out.emit("add-small", origin, 0, addend & 0xffff);
      return;
    }
    const slot = this.#slotIn(operands[0]);
    if (slot !== undefined && (operation === "car" || operation === "cdr")) {
      this.#out.emit(`${operation}-of`, origin, slot);
      return;
    }
    this.#values(operands);
    this.#out.emit(operation, origin, a, b);
  }

  /** Goes on if the test is true. Gives the jumps that are taken if it is false. */
  #test(test: Tree): Instruction[] {
    const { origin } = test;
    const known = constantIn(test);
    if (typeof known === "boolean") return known ? [] : [this.#out.emit("jump", origin)];
    if (test.kind === "if") {
      const toNo = this.#test(test.test);
      const failures = this.#test(test.yes);
      if (constantIn(test.no) === false) return [...toNo, ...failures];
      const toEnd = this.#out.emit("jump", origin);
      this.#out.land(toNo);
      failures.push(...this.#test(test.no));
      this.#out.land([toEnd]);
      return failures;
    }
    if (
      test.kind === "instruction" &&
      test.operation === "is-kind" &&
      test.b === kindMask(["nil"])
    ) {
      const slot = this.#slotIn(test.operands[0]);
      if (slot !== undefined) return [this.#out.emit("jump-unless-nil", origin, slot)];
    }
    if (test.kind === "instruction" && test.operation === "compare") {
      this.#values(test.operands);
      return [this.#out.emit("jump-unless-is", origin, test.a)];
    }
    this.#compile(test, "value");
    return [this.#out.emit("jump-unless", origin)];
  }

  #choose({ test, yes, no, origin }: Of<"if">, use: Use): void {
    const toNo = this.#test(test);
    this.#compile(yes, use);
    const toEnd = use === "tail" ? [] : [this.#out.emit("jump", origin)];
    this.#out.land(toNo);
    this.#compile(no, use);
    this.#out.land(toEnd);
  }

  #while({ test, body, origin }: Of<"while">): void {
    const start = this.#out.here;
    const toEnd = this.#test(test);
    this.#compile(body, "effect");
    this.#out.emit("jump", origin, 0, start);
    this.#out.land(toEnd);
  }

  /** Each run of a `let` has new variables, though they reuse its slots. */
  #let({ scope, body, origin }: Of<"let">, use: Use): void {
    for (const variable of scope.variables.values()) {
      this.#out.emitWord(tagged("unset"), origin);
      if (isBoxed(variable)) this.#out.emit("box", origin);
      this.#out.emit("store", origin, variable.slot);
    }
    this.#compile(body, use);
  }

  #call({ callee, operands, origin }: Of<"call">, use: Use): void {
    const known = constantIn(callee);
    const builtin = known instanceof Primitive ? builtinFor(known) : undefined;
    const { length } = operands;
    const { parameterCount, collects } = this.#procedure;
    const isSelf = known !== undefined && known === this.#self;
    if (!mayBeFunction(callee)) {
      this.#compile(sequence([callee, ...operands], origin), use);
    } else if (builtin) {
      this.#values(operands);
      // A refusal without words needs no room for a caption.
      if (builtin !== "refuse" || length > 0) this.#out.constants.noteBuiltin(builtin, origin);
      this.#out.emit("builtin", origin, length, BUILTINS.indexOf(builtin));
      this.#finish(use, origin);
    } else if (use === "tail" && isSelf && length === parameterCount && !collects) {
      this.#values(operands);
      this.#out.emit("loop", origin, length, this.#entry + 1);
    } else {
      this.#values([callee, ...operands]);
      this.#out.emit(use === "tail" ? "tail-call" : "call", origin, length);
      if (use === "effect") this.#out.emit("pop", origin);
    }
  }
}

/** Gives the address of its first instruction. Throws an OutsideSubset. */
export function compileFunction(out: Assembler, lambda: Of<"lambda">, func: Closure): number {
  return new FunctionCompiler(out, lambda, func).compile(lambda);
}
