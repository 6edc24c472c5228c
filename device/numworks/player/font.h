// A font of 3 by 5 pixels for text in a cell. The system's has one size, and a solid ground.
#pragma once
#include <stdbool.h>
#include <stdint.h>

// Where a text goes in a square cell.
typedef struct {
  const char *text;
  uint32_t length, columns, scale;
  int32_t left, top;
} FittedText;

// As large as suits the cell; or in two rows, if one is too long even at the smallest size.
FittedText fit_text(const char *text, uint32_t cell);

bool text_covers(const FittedText *fitted, int32_t x, int32_t y);
