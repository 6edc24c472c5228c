/** Fixed limits. Those on fuel and memory are the host's to set. */
export const LIMITS = {
  /** Lists inside lists, in source text and in a macro's body. Data may nest without limit. */
  nesting: 1000,
  /** The same in an expression that macros or `eval` have put together. */
  builtNesting: 10_000,
  /** Cells in one expression, not counting quoted data. Lists that share structure reach it at once. */
  expressionCells: 1_000_000,
  /** About 630,000 digits. One operation on integers cannot be interrupted, so it must stay short. */
  integerBits: 2 ** 21,
  /** Well below what JavaScript's strings can hold. */
  stringLength: 2 ** 27,
  symbolLength: 1000,
  /** The written form of a key in a dict, and a string that is searched for. */
  keyLength: 10_000,
  /** Of one record. `with` copies them all. */
  fields: 64,
  arguments: 1_000_000,
  /** The parts of a value that is copied to or from JavaScript. */
  hostParts: 2_000_000,
  /** For a file and the files that it uses, together. */
  sourceLength: 2 ** 23,
  usedFiles: 64,
} as const;
