#include "drawings.h"

#include "../machine/board_words.h"
#include "../machine/spots.h"
#include "../runtime/expect.h"
#include "../runtime/stack.h"
#include "../runtime/text.h"
#include "colours.h"

Pose expect_pose(Value value) {
  uint32_t maker = maker_of(value);
  if (maker != BUILTIN_SPRITE && maker != BUILTIN_FRAME) fail_expecting("a sprite", value);
  Pose pose = {(uint16_t)integer_in(field_of(value, 0)), EVERY_FRAME, FACING_RIGHT};
  if (maker != BUILTIN_FRAME) return pose;
  pose.frame = (uint32_t)expect_between(field_of(value, 1), EVERY_FRAME, MOST_FRAMES);
  pose.facing = (Facing)expect_between(field_of(value, 2), FACING_RIGHT, FACING_DOWN);
  return pose;
}

static Facing expect_facing(Value direction) {
  int32_t step = is_integer(direction) ? integer_in(direction) : step_for(direction);
  if (step == -1) return FACING_LEFT;
  if (step == -SPOT_ROW) return FACING_UP;
  if (step == SPOT_ROW) return FACING_DOWN;
  if (step != 1 && direction != integer(0)) fail_expecting("a direction", direction);
  return FACING_RIGHT;
}

static void push_pose(Builtin maker, Value change, Pose pose) {
  if (maker == BUILTIN_FACING) {
    pose.facing = expect_facing(change);
  } else {
    int32_t count = (int32_t)sprite_numbered(pose.sprite).frame_count;
    pose.frame = 1 + (uint32_t)((expect_integer(change) % count + count) % count);
  }
  push(integer((int32_t)pose.sprite));
  push(integer((int32_t)pose.frame));
  push(integer((int32_t)pose.facing));
}

static void push_text_on_spot(Builtin maker, const Value *arguments, uint32_t count) {
  push(integer((int32_t)expect_colour(arguments[0])));
  push(integer(expect_integer(arguments[1])));
  Value text = new_string(arguments + 2, count - 2, true);
  bool is_long = !has_failed() && integer_in(head_of(text)) > LONGEST_CELL_TEXT;
  if (maker == BUILTIN_CELL_TEXT && is_long) fail(FAULT_GAME, "a cell holds 6 characters");
  push(text);
}

static Value expect_spots(Value spots) {
  if (is_integer(spots)) return new_cell(KIND_PAIR, spots, NIL);
  for (Value rest = spots; rest != NIL && spend(1); rest = cdr(rest)) {
    if (!is_integer(car(rest))) return fail_expecting("a spot or a list of spots", spots);
  }
  return spots;
}

// The fields go on the stack, where the collector sees them.
static void push_fields(Builtin maker, const Value *arguments, uint32_t count) {
  switch (maker) {
    case BUILTIN_LETTERS:
    case BUILTIN_CELL_TEXT:
    case BUILTIN_WRITE:
      push_text_on_spot(maker, arguments, count);
      break;
    case BUILTIN_FRAME:
    case BUILTIN_FACING:
      push_pose(maker, arguments[0], expect_pose(arguments[1]));
      break;
    case BUILTIN_DRAW:
      expect_pose(arguments[0]);
      push(arguments[0]);
      push(expect_spots(arguments[1]));
      break;
    case BUILTIN_BACKDROP:
      push(integer((int32_t)expect_exact_colour(arguments[0])));
      break;
    case BUILTIN_LABEL:
    case BUILTIN_NAMED:
      push(arguments[0]);
      push(arguments[1]);
      break;
    case BUILTIN_INSET:
      push(arguments[0]);
      push(integer(expect_between(arguments[1], 1, LONGEST_SIDE)));
      push(integer(expect_between(arguments[2], 1, LONGEST_SIDE)));
      push(new_list(arguments + 3, count - 3));
      break;
    case BUILTIN_WINNER:
      expect_between(arguments[0], 1, 1);
      push(new_string(arguments + 1, count - 1, true));
      break;
    case BUILTIN_CAPTION:
    case BUILTIN_BANNER:
    case BUILTIN_WIN:
    case BUILTIN_LOSE:
      push(new_string(arguments, count, true));
      break;
    default:
      push(integer((int32_t)expect_colour(arguments[0])));
      push(expect_spots(arguments[1]));
  }
}

Value new_drawing(Builtin maker, const Value *arguments, uint32_t count) {
  Value *fields = stack.top;
  push_fields(maker, arguments, count);
  Builtin kind = maker == BUILTIN_FACING ? BUILTIN_FRAME : maker;
  return new_cell(KIND_RECORD, integer((int32_t)kind), pop_list(fields));
}
