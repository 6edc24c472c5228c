// A spot is 1000 * y + x, as in src/cartridge/spots.ts.
#pragma once
#include "../runtime/value.h"

enum { SPOT_ROW = 1000, FURTHEST_SPOT = SPOT_ROW / 2 - 1 };

static inline int32_t row_of(int32_t spot) {
  int32_t shifted = spot + SPOT_ROW / 2;
  // C's division rounds toward zero, and this must round down.
  return shifted / SPOT_ROW - (shifted % SPOT_ROW < 0);
}

static inline int32_t column_of(int32_t spot) { return spot - row_of(spot) * SPOT_ROW; }

static inline bool is_inside(int32_t spot, uint32_t width, uint32_t height) {
  return (uint32_t)column_of(spot) < width && (uint32_t)row_of(spot) < height;
}

static inline Value spot_value(uint32_t x, uint32_t y) {
  return integer((int32_t)(y * SPOT_ROW + x));
}
