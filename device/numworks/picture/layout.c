#include "layout.h"

#include "../runtime/fault.h"
#include "../runtime/game_data.h"

// src/hosts/numworks/board.ts refuses a board that would not fit within these.
enum {
  MARGIN = 3,
  GAP = 6,
  WIDEST_BOARD = 210,
  // A few more pixels can let sprites be twice as large.
  WIDEST_BOARD_OF_SPRITES = 216,
  WIDEST_BOARD_BY_NARROW_SIDE = 240,
  WIDEST_SIDE = 20 * CHARACTER_WIDTH,
  LEAST_CELL = 4,
  SCORE_LINES = 2,
  MOVE_LINES = 2
};

static uint32_t least(uint32_t a, uint32_t b) { return a < b ? a : b; }

// Sprites fill a cell only if they can be drawn at a whole-number scale.
static uint32_t suited_to_sprites(uint32_t cell) {
  return game.sprite_side > 0 && cell > game.sprite_side ? cell - cell % game.sprite_side : cell;
}

static uint32_t widest_board(void) {
  if (game.sprite_side == 0) return WIDEST_BOARD;
  return has_flag(FLAG_NARROW_SIDE) ? WIDEST_BOARD_BY_NARROW_SIDE : WIDEST_BOARD_OF_SPRITES;
}

static uint32_t cell_size(const Grid *grid, uint32_t height) {
  uint32_t fitting = least(widest_board() / grid->width, height / grid->height);
  return suited_to_sprites(least(fitting, least(game.cell_pixels, LARGEST_CELL)));
}

static uint32_t value_lines(const Match *shown) {
  return (level_count() > 0) + (shows_moves(shown) ? MOVE_LINES : 0u) +
         (shown->has_score ? SCORE_LINES : 0u) + shown->picture.label_count;
}

Layout lay_out(const Match *shown) {
  const Picture *picture = &shown->picture;
  Layout layout = {0};
  uint32_t caption_height = has_flag(FLAG_CAPTION) ? CAPTION_LINES * LINE_HEIGHT : 0;
  uint32_t top = TITLE_HEIGHT + MARGIN;
  uint32_t bottom = SCREEN_HEIGHT - caption_height - MARGIN;
  const Grid *grid = &picture->grids[0];
  uint32_t cell = cell_size(grid, bottom - top);
  if (cell < LEAST_CELL) {
    fault.handler = "view";
    fail(FAULT_LIMIT, "the board does not fit on the screen");
    return layout;
  }

  Area area = {.width = grid->width * cell, .height = grid->height * cell};
  uint32_t side_width = least(SCREEN_WIDTH - 2 * MARGIN - GAP - area.width, WIDEST_SIDE);
  area.x = (SCREEN_WIDTH - area.width - GAP - side_width) / 2;
  area.y = (top + bottom - area.height) / 2;
  layout.grids[0] = area;
  layout.caption = (Area){2, SCREEN_HEIGHT - caption_height, SCREEN_WIDTH - 4, caption_height};

  uint32_t side = area.x + area.width + GAP;
  layout.values = (Area){side, top, side_width, value_lines(shown) * LINE_HEIGHT};
  uint32_t y = top + layout.values.height;
  bool fits = true;
  uint32_t inset_cell = suited_to_sprites(least(cell, LINE_HEIGHT));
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
