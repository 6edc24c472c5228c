// Rebuilds the trees of dicts, whose stored form has the keys but not their orders.
import { orderOf } from "../values/equal.ts";
import { entriesOf, isBefore, withEntry } from "../values/tree.ts";
import { Branch, Dict, type Order, sizeOf, type Tree, type Value } from "../values/values.ts";
import type { Pace } from "./pace.ts";

function outermost(branch: Branch, side: "left" | "right"): Order {
  let at = branch;
  for (let next = at[side]; next; next = at[side]) at = next;
  return at.order;
}

export class TreeBuilder {
  readonly #pace: Pace;
  /** Many branches may share one large key. */
  readonly #orders = new Map<Value, Order>();
  readonly #unsorted = new Set<Tree>();

  constructor(pace: Pace) {
    this.#pace = pace;
  }

  /** The key must be complete, with the fields of every object in it. */
  branch(key: Value, value: Value, left: Tree, right: Tree): Branch {
    const order = this.#orderOf(key);
    const branch = new Branch({ order, key, value }, left, right);
    const isSorted =
      (!left || (!this.#unsorted.has(left) && isBefore(outermost(left, "right"), order))) &&
      (!right || (!this.#unsorted.has(right) && isBefore(order, outermost(right, "left"))));
    if (!isSorted) this.#unsorted.add(branch);
    return branch;
  }

  /**
   * Version 1 can hold a dict whose keys are out of order or repeated, if they are objects such as
   * colours. Of two equal keys, the one that was set later is further right, and it stays.
   */
  dict(tree: Tree): Dict {
    if (!this.#unsorted.has(tree)) return new Dict(tree);
    let sorted: Tree = null;
    for (const entry of entriesOf(tree)) sorted = withEntry(sorted, entry);
    this.#pace.addCells(sizeOf(tree));
    return new Dict(sorted);
  }

  #orderOf(key: Value): Order {
    const order = this.#orders.get(key) ?? orderOf(key);
    if (typeof order !== "string") return order;
    this.#pace.addCells(order.length);
    if (typeof key !== "bigint") this.#orders.set(key, order);
    return order;
  }
}
