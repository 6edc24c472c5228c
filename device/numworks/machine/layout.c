#include "layout.h"

#include "../runtime/fault.h"
#include "../runtime/game_data.h"

// src/hosts/numworks/board.ts chooses the size of the cells to suit these.
enum {
  MARGIN = 3,
  GAP = 6,
  WIDEST_BOARD = 210,
  WIDEST_SIDE = 20 * CHARACTER_WIDTH,
  LEAST_CELL = 4,
  SCORE_LINES = 2
};

static uint32_t least(uint32_t a, uint32_t b) { return a < b ? a : b; }

Layout lay_out(const Match *shown) {
  const Picture *picture = &shown->picture;
  Layout layout = {0};
  uint32_t caption_height = game.has_caption ? CAPTION_LINES * LINE_HEIGHT : 0;
  uint32_t top = TITLE_HEIGHT + MARGIN;
  uint32_t bottom = SCREEN_HEIGHT - caption_height - MARGIN;
  uint32_t cell = game.cell_pixels;
  Area board = {.width = game.width * cell, .height = game.height * cell};
  if (cell < LEAST_CELL || cell > LARGEST_CELL || board.width > WIDEST_BOARD ||
      board.height > bottom - top) {
    fail_as_damaged();
    return layout;
  }

  uint32_t side_width = least(SCREEN_WIDTH - 2 * MARGIN - GAP - board.width, WIDEST_SIDE);
  board.x = (SCREEN_WIDTH - board.width - GAP - side_width) / 2;
  board.y = (top + bottom - board.height) / 2;
  layout.grids[0] = board;
  layout.caption = (Area){2, SCREEN_HEIGHT - caption_height, SCREEN_WIDTH - 4, caption_height};

  uint32_t side = board.x + board.width + GAP;
  uint32_t lines = picture->label_count + (shown->has_score ? SCORE_LINES : 0);
  layout.values = (Area){side, top, side_width, lines * LINE_HEIGHT};
  uint32_t y = top + layout.values.height;
  bool fits = true;
  uint32_t inset_cell = least(cell, LINE_HEIGHT);
  for (uint32_t index = 1; index < picture->grid_count; index++) {
    const Grid *inset = &picture->grids[index];
    // Its title goes in the line above it.
    y += GAP + LINE_HEIGHT;
    layout.grids[index] = (Area){side, y, inset->width * inset_cell, inset->height * inset_cell};
    y += layout.grids[index].height;
    if (layout.grids[index].width > side_width) fits = false;
  }
  if (!fits || y > bottom) {
    fault.handler = "view";
    fail(FAULT_LIMIT, "the labels and insets do not fit beside the board");
  }
  return layout;
}
