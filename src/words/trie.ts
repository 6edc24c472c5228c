// A double-array trie. A node's child for a letter is at `base + code`, and is real when that
// slot names the node as its parent. A step costs the same for 4 letters as for 4,000.
import { isPalindrome, lengthOf, NO_LETTER, type Spellings } from "./spelling.ts";

/** Not 0, which is the parent of every free slot. */
export const ROOT = 1;
export const NO_WORD = -1;

/** A node is an index into the first three arrays. */
export interface Trie {
  readonly parents: Int32Array;
  readonly bases: Int32Array;
  /** 0, or `endingOf` the word that ends at the node. */
  readonly endings: Int32Array;
  /** For each word, the one that stands for all with its letters, or NO_WORD if it cannot occur. */
  readonly standIns: Int32Array;
}

/** Palindromes are negative, so that one comparison can leave them out. */
function endingOf(word: number, palindrome: boolean): number {
  return palindrome ? -(word + 1) : word + 1;
}

export function wordOf(ending: number): number {
  return Math.abs(ending) - 1;
}

export function childOf({ parents, bases }: Trie, node: number, code: number): number | undefined {
  const child = (bases[node] as number) + code;
  return parents[child] === node ? child : undefined;
}

function doubled(array: Int32Array): Int32Array {
  const larger = new Int32Array(array.length * 2);
  larger.set(array);
  return larger;
}

/** Finds room for families of nodes. Its cursors only advance, so building takes linear time. */
class Slots {
  parents: Int32Array;
  bases: Int32Array;
  endings: Int32Array;
  readonly #codeCount: number;
  /** An only child fits in any gap that larger families have left. */
  #gapCursor: number;
  #familyCursor: number;

  constructor(codeCount: number, expectedNodes: number) {
    this.#codeCount = codeCount;
    // Starting a whole alphabet in keeps every base positive.
    this.#gapCursor = ROOT + codeCount;
    this.#familyCursor = ROOT + codeCount;
    const capacity = expectedNodes + 4 * codeCount;
    this.parents = new Int32Array(capacity);
    this.bases = new Int32Array(capacity);
    this.endings = new Int32Array(capacity);
  }

  /** Gives the parent a child for each of the first `count` codes, and returns its base. */
  adopt(parent: number, codes: Int32Array, count: number): number {
    const firstCode = codes[0] as number;
    let slot = count === 1 ? this.#gapCursor : Math.max(this.#gapCursor, this.#familyCursor);
    while (!this.#fits(slot - firstCode, codes, count)) slot++;
    if (count === 1) this.#gapCursor = slot;
    else this.#familyCursor = slot;

    const base = slot - firstCode;
    this.bases[parent] = base;
    for (let index = 0; index < count; index++) {
      this.parents[base + (codes[index] as number)] = parent;
    }
    return base;
  }

  #fits(base: number, codes: Int32Array, count: number): boolean {
    if (base + this.#codeCount > this.parents.length) {
      this.parents = doubled(this.parents);
      this.bases = doubled(this.bases);
      this.endings = doubled(this.endings);
    }
    for (let index = 0; index < count; index++) {
      if (this.parents[base + (codes[index] as number)] !== 0) return false;
    }
    return true;
  }
}

/**
 * Most steps of a search are near the root. This many nodes are expanded level by level, which keeps
 * them together in the processor's cache. The rest are built depth first, which is quicker.
 */
const BUSY_NODES = 2 ** 15;

/**
 * Builds from the root down, dealing each node's words into a pile for each next letter, so
 * the list needs no sorting. A pile is a linked list through `below`.
 */
export function buildTrie(spellings: Spellings, minLength: number): Trie {
  const { codes, offsets, codeCount } = spellings;
  const wordCount = offsets.length - 1;
  const standIns = new Int32Array(wordCount).fill(NO_WORD);
  const below = new Int32Array(wordCount);
  // The words that have no further letter get a pile too.
  const ENDED = codeCount;
  const pileByCode = new Int32Array(codeCount + 1).fill(NO_WORD);
  const nextCodes = new Int32Array(codeCount + 1);
  const slots = new Slots(codeCount, wordCount * 3);
  // Threes of node, pile and depth.
  const pending: number[] = [];

  /** Returns how many letters have a pile. It has no rare branch, at which V8 would compile it anew. */
  function deal(pile: number, depth: number): number {
    let childCount = 0;
    for (let word = pile, next = 0; word !== NO_WORD; word = next) {
      next = below[word] as number;
      const at = (offsets[word] as number) + depth;
      const code = at < (offsets[word + 1] as number) ? (codes[at] as number) : ENDED;
      const top = pileByCode[code] as number;
      if (top === NO_WORD && code !== NO_LETTER && code !== ENDED) nextCodes[childCount++] = code;
      below[word] = top;
      pileByCode[code] = word;
    }
    return childCount;
  }

  function end(node: number, standIn: number): void {
    slots.endings[node] = endingOf(standIn, isPalindrome(spellings, standIn));
    for (let word = standIn; word !== NO_WORD; word = below[word] as number)
      standIns[word] = standIn;
    pileByCode[ENDED] = NO_WORD;
  }

  function expand(node: number, pile: number, depth: number): void {
    const childCount = deal(pile, depth);
    if (pileByCode[ENDED] !== NO_WORD) end(node, pileByCode[ENDED] as number);
    if (childCount === 0) return;
    const base = slots.adopt(node, nextCodes, childCount);
    for (let index = 0; index < childCount; index++) {
      const code = nextCodes[index] as number;
      pending.push(depth + 1, pileByCode[code] as number, base + code);
      pileByCode[code] = NO_WORD;
    }
  }

  let all = NO_WORD;
  for (let word = 0; word < wordCount; word++) {
    if (lengthOf(spellings, word) < Math.max(minLength, 1)) continue;
    below[word] = all;
    all = word;
  }
  expand(ROOT, all, 0);
  let done = 0;
  for (; done < Math.min(pending.length, 3 * BUSY_NODES); done += 3) {
    expand(pending[done + 2] as number, pending[done + 1] as number, pending[done] as number);
  }
  while (pending.length > done) {
    expand(pending.pop() as number, pending.pop() as number, pending.pop() as number);
  }
  return { parents: slots.parents, bases: slots.bases, endings: slots.endings, standIns };
}
