// What can be told about an expression before it runs.
import { isFunction, Primitive } from "../../liscript/values.ts";
import { BUILTINS } from "./format.ts";
import { constantIn, type Of, type Tree } from "./tree.ts";

const MOST_SMALL = 0x7fff;

/** A list whose head is surely no function is a sequence, whose end is a tail position. */
export function mayBeFunction(tree: Tree): boolean {
  const value = constantIn(tree);
  if (value !== undefined) return isFunction(value);
  switch (tree.kind) {
    case "store":
    case "while":
      return false;
    case "if":
      return mayBeFunction(tree.yes) || mayBeFunction(tree.no);
    case "sequence":
      return mayBeFunction(tree.steps.at(-1) as Tree);
    case "let":
      return mayBeFunction(tree.body);
    case "call":
      if (mayBeFunction(tree.callee)) return !(constantIn(tree.callee) instanceof Primitive);
      return tree.operands.slice(-1).some(mayBeFunction);
    case "instruction":
      if (tree.operation === "builtin") return BUILTINS[tree.b ?? 0] === "field";
      return tree.operation === "car" || tree.operation === "apply";
    default:
      return true;
  }
}

/** What it adds to its first operand, if that is a constant which fits in an instruction. */
export function smallAddend({ operation, operands }: Of<"instruction">): number | undefined {
  if (operation !== "add" && operation !== "subtract") return undefined;
  const amount = constantIn(operands[1] as Tree);
  if (typeof amount !== "number" || !Number.isInteger(amount)) return undefined;
  if (Math.abs(amount) > MOST_SMALL) return undefined;
  return operation === "add" ? amount : -amount;
}
