/** What makes somebody else's cartridge safe to run. Replays depend on these, so none may fall. */
export const LIMITS = {
  sourceLength: 500_000,
  /** For the top level, and for each call of a handler. */
  fuel: 1_000_000,
  memoryBytes: 32 * 2 ** 20,
  side: 200,
  players: 16,
  /** In ticks a second. */
  leastSpeed: 0.1,
  mostSpeed: 120,
  /** Each character of a string counts as one. */
  valuesInState: 100_000,
  nestingInState: 200,
  /** Drawings, the lists around them and their spots, together. */
  partsInView: 200_000,
  labels: 12,
  insets: 4,
  buttons: 16,
  /** For a title, and for each half of a label. */
  nameLength: 40,
  /** For a caption, a reason, the help and `letters`. */
  sentenceLength: 300,
  messageLength: 2000,
  messagesInCall: 50,
  spriteSide: 32,
  spriteFrames: 16,
  /** As many as there are digits and letters. */
  spriteColors: 36,
  /** In one cell. Beyond them, the lowest are left out. */
  layers: 8,
  cellTextLength: 6,
  /** From `write` and `banner`, in one view. */
  texts: 100,
  tuneNotes: 500,
  tuneSeconds: 60,
  levels: 1000,
  options: 12,
  choices: 32,
  examples: 1000,
} as const;
