#include "equal.h"

#include "heap.h"
#include "stack.h"

static bool have_parts_to_compare(Value left, Value right) {
  Kind kind = kind_of(left);
  return kind == kind_of(right) &&
         (kind == KIND_PAIR || kind == KIND_STRING || kind == KIND_RECORD);
}

// The stack holds the tails that wait, two by two.
bool are_equal(Value left, Value right) {
  Value *floor = stack.top;
  while (spend(1)) {
    if (left == right) {
      if (stack.top == floor) return true;
      right = *--stack.top;
      left = *--stack.top;
    } else if (have_parts_to_compare(left, right)) {
      push(tail_of(left));
      push(tail_of(right));
      left = head_of(left);
      right = head_of(right);
    } else {
      break;
    }
  }
  stack.top = floor;
  return false;
}
