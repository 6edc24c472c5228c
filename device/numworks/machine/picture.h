// What `view` gave, painted into cells. It follows src/cartridge/picture.ts.
#pragma once
#include "../runtime/capacity.h"
#include "../runtime/value.h"

// In the order of their built-ins. A larger glyph is a character.
enum { GLYPH_NONE, GLYPH_SQUARE, GLYPH_DISC, GLYPH_OUTLINE, GLYPH_WALL, GLYPH_DOT };

typedef struct {
  uint8_t glyph, colour;
} Tile;

typedef char Name[LONGEST_NAME + 1];

typedef struct {
  uint32_t width, height, first_tile;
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
  Tile tiles[BOARD_CELLS + INSET_CELLS];
} Picture;

void paint_picture(Picture *picture, Value drawings);
