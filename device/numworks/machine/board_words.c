#include "board_words.h"

#include "../runtime/expect.h"
#include "../runtime/stack.h"
#include "settings.h"
#include "spots.h"

Value spot_at(Value column, Value row) {
  int32_t x = expect_between(column, -FURTHEST_SPOT, FURTHEST_SPOT);
  int32_t y = expect_between(row, -FURTHEST_SPOT, FURTHEST_SPOT);
  return integer(y * SPOT_ROW + x);
}

int32_t step_for(Value key) {
  static const int16_t STEPS[] = {
      [KEY_UP] = -SPOT_ROW, [KEY_DOWN] = SPOT_ROW, [KEY_LEFT] = -1, [KEY_RIGHT] = 1};
  for (uint32_t arrow = KEY_UP; arrow <= KEY_RIGHT; arrow++) {
    if (key == constant(CONSTANT_KEYS + arrow)) return STEPS[arrow];
  }
  return 0;
}

Value spots_beside(Value spot, bool has_corners) {
  int32_t middle = expect_integer(spot);
  ListBuilder spots = begin_list();
  for (int32_t down = -1; down <= 1; down++) {
    for (int32_t across = -1; across <= 1; across++) {
      int32_t distance = across * across + down * down;
      int32_t near = middle + down * SPOT_ROW + across;
      bool is_wanted = distance == 1 || (distance == 2 && has_corners);
      if (!is_wanted || !is_inside(near, board.width, board.height)) continue;
      add_to_list(&spots, integer(near));
    }
  }
  return end_list(&spots);
}

Value all_spots(void) {
  ListBuilder spots = begin_list();
  for (uint32_t y = 0; y < board.height; y++) {
    for (uint32_t x = 0; x < board.width; x++) add_to_list(&spots, spot_value(x, y));
  }
  return end_list(&spots);
}
