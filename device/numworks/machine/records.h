// Drawings and endings. Their fields are:
//   squares to dots   a colour's number, a list of spots
//   letters           a colour's number, a spot, a string
//   label             a name, a value
//   caption           a string
//   inset             a name, a width, a height, a list of drawings
//   win to winner     a string
#pragma once
#include "../runtime/heap.h"

// There must be as many arguments as the built-in takes, on the stack.
Value new_record(Builtin maker, const Value *arguments, uint32_t count);

// BUILTIN_COUNT for anything but a record.
static inline uint32_t maker_of(Value value) {
  return is(KIND_RECORD, value) ? (uint32_t)integer_in(head_of(value)) : BUILTIN_COUNT;
}

static inline Value field_of(Value record, uint32_t index) {
  return element_at(tail_of(record), index);
}
