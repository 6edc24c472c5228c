// What the player has room for. Together these stay within 80 KiB of static memory.
#pragma once

enum {
  HEAP_CELLS = 6144,
  STACK_VALUES = 3072,
  MOST_CALLS = 1024,
  // Instructions for one call of a handler. A call in a loop takes about eight, so this is near the
  // engine's million calls.
  FUEL = 8000000,
  BOARD_CELLS = 1600,
  // For all the insets together.
  INSET_CELLS = 200,
  MOST_LEVELS = 200,
  // Earlier states are kept for undo while no more cells than these are live. With fewer free, the
  // collector would run too often.
  MOST_CELLS_WITH_PAST = HEAP_CELLS * 3 / 4,

  // These are the limits of every cartridge.
  LONGEST_SIDE = 200,
  LONGEST_NAME = 40,
  LONGEST_SENTENCE = 300,
  MOST_LABELS = 12,
  MOST_INSETS = 4,
  MOST_LAYERS = 8,
  LONGEST_CELL_TEXT = 6,
  MOST_TEXTS = 100,
  MOST_OPTIONS = 12,
  MOST_SPEED = 120,
  MOST_STATE_VALUES = 100000,
  DEEPEST_STATE = 200,
  MOST_VIEW_PARTS = 200000
};
