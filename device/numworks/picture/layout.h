// Where things go on the screen. It is apart from the drawing so that `check` can tell what fits.
#pragma once
#include "../machine/match.h"

enum {
  SCREEN_WIDTH = 320,
  SCREEN_HEIGHT = 240,
  // The calculator's small font.
  CHARACTER_WIDTH = 7,
  LINE_HEIGHT = 14,
  TITLE_HEIGHT = 18,
  CAPTION_LINES = 2,
  LARGEST_CELL = 48
};

typedef struct {
  uint32_t x, y, width, height;
} Area;

typedef struct {
  // Inside their borders, and in the order of the picture's grids.
  Area grids[1 + MOST_INSETS];
  // A line each for the level, the moves, the score, the best of those two, and the labels.
  Area values;
  Area caption;
} Layout;

// Levels are solved in some number of moves, unless a clock is running.
static inline bool shows_moves(const Match *shown) {
  return level_count() > 0 && !shown->has_clock;
}

// A picture that does not fit is a fault.
Layout lay_out(const Match *shown);
