// The immutable, weight-balanced search tree behind dicts. A change copies one path.

import { allocate } from "./meter.ts";
import { Branch, type Entry, type Order, sizeOf, type Tree } from "./values.ts";

export const BRANCH_BYTES = 80;

export function isBefore(a: Order, b: Order): boolean {
  // Each kind has a comparison of its own, which V8 can then make quick.
  if (typeof a === "number") return typeof b !== "number" || a < b;
  return typeof b !== "number" && a < b;
}

function branch(entry: Entry, left: Tree, right: Tree): Branch {
  allocate(BRANCH_BYTES);
  return new Branch(entry, left, right);
}

// The one pair of whole numbers for which a single rebalancing is always enough (Hirai and Yamamoto).
const MOST_IMBALANCE = 3;
const DOUBLE_ROTATION_FROM = 2;

const weight = (tree: Tree): number => sizeOf(tree) + 1;

function balanced(entry: Entry, left: Tree, right: Tree): Branch {
  if (right && weight(right) > MOST_IMBALANCE * weight(left)) {
    const inner = right.left;
    if (!inner || weight(inner) < DOUBLE_ROTATION_FROM * weight(right.right)) {
      return branch(right, branch(entry, left, inner), right.right);
    }
    return branch(inner, branch(entry, left, inner.left), branch(right, inner.right, right.right));
  }
  if (left && weight(left) > MOST_IMBALANCE * weight(right)) {
    const inner = left.right;
    if (!inner || weight(inner) < DOUBLE_ROTATION_FROM * weight(left.left)) {
      return branch(left, left.left, branch(entry, inner, right));
    }
    return branch(inner, branch(left, left.left, inner.left), branch(entry, inner.right, right));
  }
  return branch(entry, left, right);
}

export function find(tree: Tree, order: Order): Entry | undefined {
  // Strings are slow to compare, so only the last that is not after the key is tested for equality.
  let candidate: Branch | undefined;
  for (let at = tree; at !== null; ) {
    if (isBefore(order, at.order)) at = at.left;
    else {
      candidate = at;
      at = at.right;
    }
  }
  return candidate?.order === order ? candidate : undefined;
}

/** The entry with `index` others before it, which must exist. */
export function nth(tree: Tree, index: number): Entry {
  const at = tree as Branch;
  const before = sizeOf(at.left);
  if (index === before) return at;
  return index < before ? nth(at.left, index) : nth(at.right, index - before - 1);
}

export function withEntry(tree: Tree, entry: Entry): Branch {
  if (tree === null) return branch(entry, null, null);
  let { left, right } = tree;
  if (isBefore(entry.order, tree.order)) left = withEntry(left, entry);
  else if (entry.order === tree.order) return branch(entry, left, right);
  else right = withEntry(right, entry);
  const hasGrown = sizeOf(left) + sizeOf(right) === tree.size;
  return hasGrown ? balanced(tree, left, right) : branch(tree, left, right);
}

export function without(tree: Tree, order: Order): Tree {
  if (tree === null) return null;
  if (isBefore(order, tree.order)) return balanced(tree, without(tree.left, order), tree.right);
  if (order !== tree.order) return balanced(tree, tree.left, without(tree.right, order));
  if (tree.right === null) return tree.left;
  const next = nth(tree.right, 0);
  return balanced(next, tree.left, without(tree.right, next.order));
}

export function* entriesOf(tree: Tree): Generator<Entry> {
  for (let index = 0; index < sizeOf(tree); index++) yield nth(tree, index);
}
