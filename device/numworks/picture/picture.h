// What `view` gave, painted into cells. It follows picture.ts and paint.ts in src/cartridge/.
#pragma once
#include "../machine/settings.h"
#include "layers.h"

typedef char Name[LONGEST_NAME + 1];

typedef struct {
  uint32_t width, height, first_tile;
  // 0 if it has none.
  Colour backdrop;
  // The drawings from `write` and `banner`, the last one first.
  Value texts;
  Name title;
} Grid;

typedef struct {
  Name name, value;
} Label;

typedef struct {
  // The board, and then the insets.
  Grid grids[1 + MOST_INSETS];
  uint32_t grid_count;
  Label labels[MOST_LABELS];
  uint32_t label_count;
  char caption[LONGEST_SENTENCE + 1];
  // Some sprite in it runs through its frames.
  bool is_animated;
  Tile tiles[BOARD_CELLS + INSET_CELLS];
} Picture;

void paint_picture(Picture *picture, Board size, Value drawings);

// Keeps the tiles of the latest picture valid after the next has been painted, to compare them.
void keep_as_shown(void);
