// A value is one word. An odd word is a 31-bit integer; an even one has a kind and a payload.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "format.h"

typedef uint32_t Value;

enum { PAYLOAD_SHIFT = 5, TAG_MASK = (1 << PAYLOAD_SHIFT) - 1 };

#define TAGGED(kind, payload) ((Value)(payload) << PAYLOAD_SHIFT | (Value)(kind) << 1)
#define NIL TAGGED(KIND_NIL, 0)
#define FALSE TAGGED(KIND_BOOLEAN, 0)
#define TRUE TAGGED(KIND_BOOLEAN, 1)
#define UNSET TAGGED(KIND_UNSET, 0)

#define LEAST_INTEGER (-(1 << 30))
#define MOST_INTEGER ((1 << 30) - 1)

static inline bool is_integer(Value value) { return value & 1; }
static inline int32_t integer_in(Value value) { return (int32_t)value >> 1; }
static inline Value integer(int32_t number) { return (Value)number << 1 | 1; }
static inline Value boolean(bool truth) { return truth ? TRUE : FALSE; }
static inline uint32_t payload_of(Value value) { return value >> PAYLOAD_SHIFT; }

static inline Kind kind_of(Value value) {
  return is_integer(value) ? KIND_INTEGER : (Kind)((value & TAG_MASK) >> 1);
}

// For any kind but KIND_INTEGER.
static inline bool is(Kind kind, Value value) { return (value & TAG_MASK) == TAGGED(kind, 0); }

static inline bool is_list(Value value) { return value == NIL || is(KIND_PAIR, value); }
static inline bool has_characters(Value value) {
  return is(KIND_SYMBOL, value) || is(KIND_STRING, value);
}
static inline bool has_cell(Value value) {
  return kind_of(value) >= KIND_PAIR && kind_of(value) <= KIND_BOX;
}
