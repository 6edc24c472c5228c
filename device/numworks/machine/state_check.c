#include "state_check.h"

#include "../runtime/heap.h"
#include "../runtime/stack.h"

enum {
  SYMBOL_CHARACTERS_PER_VALUE = 32,
  // A record or a dict counts as its written form does: a list that begins with that word.
  WORD_AND_LIST = 2
};

static uint32_t size_of_atom(Value atom) {
  if (!has_characters(atom)) {
    if (has_cell(atom) || is(KIND_BUILTIN, atom)) {
      fail(FAULT_GAME, "a state cannot hold a function, a drawing or an ending");
    }
    return 1;
  }
  uint32_t length = (uint16_t)integer_in(head_of(atom));
  if (is(KIND_STRING, atom)) return 1 + length;
  return (length + SYMBOL_CHARACTERS_PER_VALUE - 1) / SYMBOL_CHARACTERS_PER_VALUE;
}

static uint32_t size_of_names(Value record) {
  uint32_t size = WORD_AND_LIST;
  for (Value names = head_of(record); names != NIL && spend(1); names = cdr(names)) {
    size += size_of_atom(car(names));
  }
  return size;
}

// The stack holds what is left of each open list, record or dict.
void check_state(Value state) {
  if (state == constant(CONSTANT_OK)) fail(FAULT_GAME, "it gave no state");
  Value *floor = stack.top;
  Value value = state;
  uint32_t size = 0;
  while (spend(1)) {
    if (is(KIND_PAIR, value)) {
      push(value);
      size++;
    } else if (has_named_fields(value)) {
      push(tail_of(value));
      size += size_of_names(value);
    } else if (maker_of(value) == BUILTIN_DICT) {
      push(tail_of(value));
      size += WORD_AND_LIST;
    } else {
      size += size_of_atom(value);
    }
    if (size > MOST_STATE_VALUES) fail(FAULT_GAME, "the state has more than 100,000 values");
    if (stack.top - floor > DEEPEST_STATE) fail(FAULT_GAME, "the state nests more than 200 deep");
    while (stack.top > floor && stack.top[-1] == NIL) stack.top--;
    if (stack.top == floor) break;
    value = car(stack.top[-1]);
    stack.top[-1] = cdr(stack.top[-1]);
  }
  stack.top = floor;
}
