#include "records.h"

#include "../runtime/expect.h"
#include "../runtime/stack.h"
#include "../runtime/text.h"

static Value expect_colour(Value name) {
  for (int32_t colour = 0; colour < COLOUR_COUNT; colour++) {
    Value known = constant(FIRST_COLOUR + (uint32_t)colour);
    if (name == known) return integer(colour);
    if (is(KIND_STRING, name) && has_characters(known) && order_of_texts(name, known) == 0) {
      return integer(colour);
    }
  }
  return fail_expecting("a colour", name);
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
      push(expect_colour(arguments[0]));
      push(integer(expect_integer(arguments[1])));
      push(new_string(arguments + 2, count - 2, true));
      break;
    case BUILTIN_LABEL:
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
    case BUILTIN_WIN:
    case BUILTIN_LOSE:
      push(new_string(arguments, count, true));
      break;
    default:
      push(expect_colour(arguments[0]));
      push(expect_spots(arguments[1]));
  }
}

Value new_record(Builtin maker, const Value *arguments, uint32_t count) {
  Value *fields = stack.top;
  push_fields(maker, arguments, count);
  Value list = new_list(fields, (uint32_t)(stack.top - fields));
  stack.top = fields;
  return new_cell(KIND_RECORD, integer((int32_t)maker), list);
}
