#include "stack.h"

#include "peaks.h"

Stack stack;

void fail_as_too_deep(void) { fail(FAULT_LIMIT, "out of stack: calls or data nest too deep"); }

void push(Value value) {
  if (stack.top >= STACK_FLOOR + STACK_VALUES) {
    fail_as_too_deep();
    return;
  }
  *stack.top++ = value;
  NOTE_PEAK(values, stack.top - STACK_FLOOR);
}
