// Cells of two values, from which all compound data is made. They never move.
#pragma once
#include "capacity.h"
#include "game_data.h"

typedef struct {
  Value head, tail;
} Cell;

// Payloads from here on count cells in the game data. This is part of the format.
enum { FIRST_CONSTANT_CELL = 0x10000 };

extern Cell heap[HEAP_CELLS];

// The cells from `next` to just before `end` are free.
typedef struct {
  uint32_t next, end;
} FreeRun;

extern FreeRun free_run;

static inline bool has_cell_at_hand(void) { return free_run.next < free_run.end; }

// `new_cell` without the search. There must be a cell at hand.
static inline Value take_cell(Kind kind, Value head, Value tail) {
  uint32_t cell = free_run.next++;
  heap[cell] = (Cell){head, tail};
  return TAGGED(kind, cell);
}

void clear_heap(void);

// Keeps what the stack, the roots, `head` and `tail` lead to. Gives () when memory is full.
Value new_cell(Kind kind, Value head, Value tail);

// The values must be on the stack, unless they are constants or need no cell.
Value new_list(const Value *items, uint32_t count);

static inline bool is_in_heap(Value value) { return payload_of(value) < HEAP_CELLS; }

// These two need a value that has a cell.
static inline Value head_of(Value value) {
  if (is_in_heap(value)) return heap[payload_of(value)].head;
  return word_at(game.cells, 2 * (payload_of(value) - FIRST_CONSTANT_CELL));
}

static inline Value tail_of(Value value) {
  if (is_in_heap(value)) return heap[payload_of(value)].tail;
  return word_at(game.cells, 2 * (payload_of(value) - FIRST_CONSTANT_CELL) + 1);
}

// As in Liscript, anything else acts as a list of one element.
static inline Value car(Value value) { return is(KIND_PAIR, value) ? head_of(value) : value; }
static inline Value cdr(Value value) { return is(KIND_PAIR, value) ? tail_of(value) : NIL; }

static inline Value element_at(Value list, uint32_t index) {
  for (; index > 0; index--) list = cdr(list);
  return car(list);
}

// Lists in the game data may be circular if it is damaged, so this stops at `most`.
static inline uint32_t length_up_to(Value list, uint32_t most) {
  uint32_t length = 0;
  for (; is(KIND_PAIR, list) && length < most; list = tail_of(list)) length++;
  return length;
}

// BUILTIN_COUNT for anything but a record that a built-in has made.
static inline uint32_t maker_of(Value value) {
  bool is_made = is(KIND_RECORD, value) && is_integer(head_of(value));
  return is_made ? (uint32_t)integer_in(head_of(value)) : BUILTIN_COUNT;
}

static inline bool has_named_fields(Value value) {
  return is(KIND_RECORD, value) && !is_integer(head_of(value));
}

static inline Value field_of(Value record, uint32_t index) {
  return is(KIND_RECORD, record) ? element_at(tail_of(record), index) : NIL;
}
