// How one cell of a grid looks.
#pragma once
#include "display.h"

// What a cell's look depends on, besides its tile.
typedef struct {
  uint16_t paper;
  // Counts the frames of sprites that run through them.
  uint32_t beat;
  bool has_cursor;
} Surroundings;

// The area is a square of at most LARGEST_CELL pixels.
void draw_tile(Area area, Tile tile, Surroundings around);

bool is_animated(Tile tile);

// The colour of its topmost square, or else `paper`.
uint16_t ground_of(Tile tile, uint16_t paper);
