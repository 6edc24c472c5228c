#include "builtins.h"

#include "../picture/drawings.h"
#include "../runtime/expect.h"
#include "../runtime/stack.h"
#include "../runtime/text.h"
#include "board_words.h"
#include "dicts.h"
#include "level_map.h"
#include "records.h"
#include "rng.h"
#include "spots.h"

Permissions permissions;

enum { ANY = UINT8_MAX };

// The least and the most arguments.
static const uint8_t ARITIES[BUILTIN_COUNT][2] = {
    [BUILTIN_MULTIPLY] = {2, 2},
    [BUILTIN_DIVIDE] = {2, 2},
    [BUILTIN_MOD] = {2, 2},
    [BUILTIN_POW] = {2, 2},
    [BUILTIN_WHOLE] = {1, 1},
    [BUILTIN_CEILING] = {1, 1},
    [BUILTIN_EVEN] = {1, 1},
    [BUILTIN_ODD] = {1, 1},
    [BUILTIN_RANDOM] = {1, 1},
    [BUILTIN_TO_LIST] = {1, 1},
    [BUILTIN_JOIN] = {0, ANY},
    [BUILTIN_COMPARE_ATOMS] = {2, 2},
    [BUILTIN_ERROR] = {1, ANY},
    [BUILTIN_REFUSE] = {0, ANY},
    [BUILTIN_SPOT] = {2, 2},
    [BUILTIN_SPOT_X] = {1, 1},
    [BUILTIN_SPOT_Y] = {1, 1},
    [BUILTIN_ON_BOARD] = {1, 1},
    [BUILTIN_SQUARES] = {2, 2},
    [BUILTIN_DISCS] = {2, 2},
    [BUILTIN_OUTLINES] = {2, 2},
    [BUILTIN_WALLS] = {2, 2},
    [BUILTIN_DOTS] = {2, 2},
    [BUILTIN_LETTERS] = {2, ANY},
    [BUILTIN_LABEL] = {2, 2},
    [BUILTIN_CAPTION] = {0, ANY},
    [BUILTIN_INSET] = {3, ANY},
    [BUILTIN_WIN] = {0, ANY},
    [BUILTIN_LOSE] = {0, ANY},
    [BUILTIN_WINNER] = {1, ANY},
    [BUILTIN_RANGE] = {1, 2},
    [BUILTIN_SHUFFLE] = {1, 1},
    [BUILTIN_CHECKED_LIST] = {1, 1},
    [BUILTIN_IS_RECORD] = {1, 1},
    [BUILTIN_FIELD] = {2, 2},
    [BUILTIN_WITH] = {1, ANY},
    [BUILTIN_DIRECTION] = {1, 1},
    [BUILTIN_NEIGHBOURS] = {1, 1},
    [BUILTIN_AROUND] = {1, 1},
    [BUILTIN_ALL_SPOTS] = {0, 0},
    [BUILTIN_SPOTS_OF] = {1, 2},
    [BUILTIN_SETTING] = {1, 1},
    [BUILTIN_PLAY] = {1, 1},
    [BUILTIN_SPRITE] = {0, ANY},
    [BUILTIN_LEVEL] = {0, ANY},
    [BUILTIN_TUNE] = {0, ANY},
    [BUILTIN_FRAME] = {2, 2},
    [BUILTIN_FACING] = {2, 2},
    [BUILTIN_DRAW] = {2, 2},
    [BUILTIN_CELL_TEXT] = {2, ANY},
    [BUILTIN_WRITE] = {2, ANY},
    [BUILTIN_BANNER] = {0, ANY},
    [BUILTIN_BACKDROP] = {1, 1},
    [BUILTIN_NAMED] = {2, 2},
    [BUILTIN_DICT] = {0, ANY},
    [BUILTIN_IS_DICT] = {1, 1},
    [BUILTIN_DICT_SIZE] = {1, 1},
    [BUILTIN_DICT_GET] = {2, 2},
    [BUILTIN_DICT_GET_OR] = {3, 3},
    [BUILTIN_DICT_HAS] = {2, 2},
    [BUILTIN_DICT_SET] = {3, 3},
    [BUILTIN_DICT_REMOVE] = {2, 2},
    [BUILTIN_DICT_KEYS] = {1, 1},
    [BUILTIN_DICT_VALUES] = {1, 1},
};

static Value power(int32_t base, int32_t exponent) {
  if (exponent < 0) return fail(FAULT_LIMIT, "a negative power is not an integer");
  // The powers of -1, 0 and 1 repeat, and all others soon overflow.
  if (base >= -1 && base <= 1 && exponent > 2) exponent = 2 - exponent % 2;
  Value product = integer(1);
  for (; exponent > 0 && !has_failed(); exponent--) {
    product = checked_integer((int64_t)integer_in(product) * base);
  }
  return product;
}

static Value calculate(Builtin builtin, const Value *arguments) {
  int32_t left = expect_integer(arguments[0]);
  int32_t right = expect_integer(arguments[1]);
  if (builtin == BUILTIN_MULTIPLY) return checked_integer((int64_t)left * right);
  if (builtin == BUILTIN_POW) return power(left, right);
  if (right == 0) return fail(FAULT_GAME, "division by zero");
  return checked_integer(builtin == BUILTIN_DIVIDE ? left / right : left % right);
}

static uint32_t draw_below(uint32_t bound) {
  if (permissions.rng) return random_below(permissions.rng, bound);
  fail(FAULT_GAME, "only init and the on- handlers can draw random numbers");
  return 0;
}

static Value range(int32_t from, int32_t to) {
  Value list = NIL;
  while (to > from && spend(1)) list = new_cell(KIND_PAIR, integer(--to), list);
  return list;
}

// The same draws as in src/liscript/library/list-tools.ts. The elements wait on the stack.
static Value shuffle(Value list) {
  Value *items = stack.top;
  for (Value rest = expect_list(list); rest != NIL && spend(1); rest = cdr(rest)) push(car(rest));
  for (uint32_t left = (uint32_t)(stack.top - items); left > 1; left--) {
    uint32_t chosen = draw_below(left);
    Value item = items[chosen];
    items[chosen] = items[left - 1];
    items[left - 1] = item;
  }
  return pop_list(items);
}

static Value compare_atoms(Value left, Value right) {
  if (is_integer(left)) {
    int32_t difference = integer_in(left) - expect_integer(right);
    return integer((difference > 0) - (difference < 0));
  }
  if (has_named_fields(left) && has_named_fields(right)) {
    return fail(FAULT_LIMIT, "the calculator cannot put records in order; compare their fields");
  }
  if (!has_characters(left)) return fail_expecting("a number, a string or a symbol", left);
  if (!has_characters(right)) return fail_expecting("a string or a symbol", right);
  return integer(order_of_texts(left, right));
}

static Value leave_handler(FaultKind kind, const Value *parts, uint32_t count) {
  char message[LONGEST_SENTENCE + 1];
  Writer writer = WRITER_INTO(message);
  for (uint32_t index = 0; index < count; index++) write_display(&writer, parts[index]);
  if (kind == FAULT_REFUSAL && writer.is_cut) {
    return fail(FAULT_GAME, "a text has at most 300 characters");
  }
  return fail(kind, message);
}

Value call_builtin(Builtin builtin, const Value *arguments, uint32_t count) {
  const uint8_t *arity = ARITIES[builtin];
  if (count < arity[0] || (count > arity[1] && arity[1] != ANY)) {
    return fail(FAULT_GAME, "a built-in function got the wrong number of arguments");
  }
  Value first = count > 0 ? arguments[0] : NIL;
  switch (builtin) {
    case BUILTIN_MULTIPLY:
    case BUILTIN_DIVIDE:
    case BUILTIN_MOD:
    case BUILTIN_POW:
      return calculate(builtin, arguments);
    case BUILTIN_WHOLE:
    case BUILTIN_CEILING:
      return integer(expect_integer(first));
    case BUILTIN_EVEN:
      return boolean(expect_integer(first) % 2 == 0);
    case BUILTIN_ODD:
      return boolean(expect_integer(first) % 2 != 0);
    case BUILTIN_RANDOM:
      return integer((int32_t)draw_below((uint32_t)expect_between(first, 1, MOST_INTEGER)));
    case BUILTIN_TO_LIST:
      return is_list(first) ? first : new_cell(KIND_PAIR, first, NIL);
    case BUILTIN_JOIN:
      return new_string(arguments, count, false);
    case BUILTIN_COMPARE_ATOMS:
      return compare_atoms(first, arguments[1]);
    case BUILTIN_ERROR:
      return leave_handler(FAULT_GAME, arguments, count);
    case BUILTIN_REFUSE:
      if (!permissions.can_refuse) return fail(FAULT_GAME, "there is no move to refuse");
      return leave_handler(FAULT_REFUSAL, arguments, count);
    case BUILTIN_SPOT:
      return spot_at(first, arguments[1]);
    case BUILTIN_SPOT_X:
      return integer(column_of(expect_integer(first)));
    case BUILTIN_SPOT_Y:
      return integer(row_of(expect_integer(first)));
    case BUILTIN_ON_BOARD:
      return boolean(is_inside(expect_integer(first), board.width, board.height));
    case BUILTIN_RANGE:
      return range(count == 2 ? expect_integer(first) : 0, expect_integer(arguments[count - 1]));
    case BUILTIN_SHUFFLE:
      return shuffle(first);
    case BUILTIN_CHECKED_LIST:
      return expect_list(first);
    case BUILTIN_IS_RECORD:
      return boolean(has_named_fields(first));
    case BUILTIN_FIELD:
      return read_field(first, arguments[1]);
    case BUILTIN_WITH:
      return changed_record(first, arguments + 1, count - 1);
    case BUILTIN_DIRECTION:
      return integer(step_for(first));
    case BUILTIN_NEIGHBOURS:
    case BUILTIN_AROUND:
      return spots_beside(first, builtin == BUILTIN_AROUND);
    case BUILTIN_ALL_SPOTS:
      return all_spots();
    case BUILTIN_SPOTS_OF:
      return spots_of(first, count == 2 ? arguments[1] : UNSET);
    case BUILTIN_SETTING:
      return setting_named(first);
    case BUILTIN_PLAY:
      return constant(CONSTANT_OK);
    case BUILTIN_SPRITE:
    case BUILTIN_LEVEL:
    case BUILTIN_TUNE:
      return fail(FAULT_GAME, "a handler cannot make a sprite, a level or a tune");
    default:
      if (builtin >= BUILTIN_DICT) return call_on_dict(builtin, arguments, count);
      return new_drawing(builtin, arguments, count);
  }
}
