// The stack of values, and the collector's other roots. Walks over nested data use the stack too,
// in place of recursion in C.
#pragma once
#include "fault.h"

// The machine checks the top once for each instruction. These margins cover what one instruction
// can reach from there: its operands below, and any of 256 variables above.
enum { STACK_MARGIN_BELOW = 4, STACK_MARGIN_ABOVE = 260 };

enum { REMEMBERED_SEARCHES = 4 };

enum Root {
  ROOT_STATE,
  // Lists of the cells that the latest picture refers to, and the one that is on the screen.
  ROOT_PICTURE,
  ROOT_SHOWN_PICTURE,
  // What `spots-of` has lately found.
  ROOT_SEARCHES,
  ROOT_COUNT = ROOT_SEARCHES + REMEMBERED_SEARCHES
};

typedef struct {
  // The first free place.
  Value *top;
  Value roots[ROOT_COUNT];
  // What undo can go back to, newest first. The collector cuts this list when memory is short.
  Value past;
  Value room[STACK_MARGIN_BELOW + STACK_VALUES + STACK_MARGIN_ABOVE];
} Stack;

extern Stack stack;

#define STACK_FLOOR (stack.room + STACK_MARGIN_BELOW)

void fail_as_too_deep(void);
void push(Value value);

// Makes a list from its first element on. The stack holds it until `end_list`.
typedef struct {
  Value *root;
  Value last;
} ListBuilder;

ListBuilder begin_list(void);
void add_to_list(ListBuilder *list, Value item);
// `rest` follows the elements that have been added.
Value end_list_with(ListBuilder *list, Value rest);
static inline Value end_list(ListBuilder *list) {
  stack.top = list->root;
  return *list->root;
}

// Pops the values from `first` on, and gives the list of them.
Value pop_list(Value *first);
