// The words for places on the board, as in src/cartridge/words/board-words.ts.
#pragma once
#include "../runtime/value.h"

// In the order of their constants.
typedef enum { KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT, KEY_OK, KEY_BACK } GameKey;

Value spot_at(Value column, Value row);
// The step that an arrow key stands for, or 0.
int32_t step_for(Value key);
Value spots_beside(Value spot, bool has_corners);
Value all_spots(void);
