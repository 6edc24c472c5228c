#include "stack.h"

#include "heap.h"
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

Value pop_list(Value *first) {
  Value list = new_list(first, (uint32_t)(stack.top - first));
  stack.top = first;
  return list;
}

ListBuilder begin_list(void) {
  ListBuilder list = {stack.top, NIL};
  *list.root = NIL;
  push(NIL);
  return list;
}

void add_to_list(ListBuilder *list, Value item) {
  Value pair = new_cell(KIND_PAIR, item, NIL);
  if (!spend(1)) return;
  if (list->last == NIL) *list->root = pair;
  else heap[payload_of(list->last)].tail = pair;
  list->last = pair;
}

Value end_list_with(ListBuilder *list, Value rest) {
  if (list->last == NIL) *list->root = rest;
  else heap[payload_of(list->last)].tail = rest;
  return end_list(list);
}
