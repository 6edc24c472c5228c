#include "builtins.h"

#include "../runtime/expect.h"
#include "../runtime/heap.h"
#include "../runtime/text.h"
#include "records.h"
#include "rng.h"
#include "spots.h"

Permissions permissions;

typedef struct {
  uint8_t least;
  bool takes_more;
} Arity;

static Arity arity_of(Builtin builtin) {
  switch (builtin) {
    case BUILTIN_JOIN:
    case BUILTIN_REFUSE:
    case BUILTIN_CAPTION:
    case BUILTIN_WIN:
    case BUILTIN_LOSE:
      return (Arity){0, true};
    case BUILTIN_ERROR:
    case BUILTIN_WINNER:
      return (Arity){1, true};
    case BUILTIN_LETTERS:
      return (Arity){2, true};
    case BUILTIN_INSET:
      return (Arity){3, true};
    case BUILTIN_WHOLE:
    case BUILTIN_CEILING:
    case BUILTIN_EVEN:
    case BUILTIN_ODD:
    case BUILTIN_RANDOM:
    case BUILTIN_TO_LIST:
    case BUILTIN_SPOT_X:
    case BUILTIN_SPOT_Y:
    case BUILTIN_ON_BOARD:
      return (Arity){1, false};
    default:
      return (Arity){2, false};
  }
}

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

static Value draw_random(Value bound) {
  int32_t limit = expect_between(bound, 1, MOST_INTEGER);
  if (!permissions.rng) {
    return fail(FAULT_GAME, "only init, on-tick and on-key can draw random numbers");
  }
  return integer((int32_t)random_below(permissions.rng, (uint32_t)limit));
}

static Value compare_atoms(Value left, Value right) {
  if (is_integer(left)) {
    int32_t difference = integer_in(left) - expect_integer(right);
    return integer((difference > 0) - (difference < 0));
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

static Value spot_at(Value column, Value row) {
  int32_t x = expect_between(column, -FURTHEST_SPOT, FURTHEST_SPOT);
  int32_t y = expect_between(row, -FURTHEST_SPOT, FURTHEST_SPOT);
  return integer(y * SPOT_ROW + x);
}

Value call_builtin(Builtin builtin, const Value *arguments, uint32_t count) {
  Arity arity = arity_of(builtin);
  if (count < arity.least || (count > arity.least && !arity.takes_more)) {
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
      return draw_random(first);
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
      return boolean(is_inside(expect_integer(first), game.width, game.height));
    default:
      return new_record(builtin, arguments, count);
  }
}
