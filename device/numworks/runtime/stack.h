// The stack of values. It and the state are the collector's roots. Walks over nested data use it
// too, in place of recursion in C.
#pragma once
#include "fault.h"

// The machine checks the top once for each instruction. These margins cover what one instruction
// can reach from there: its operands below, and any of 256 variables above.
enum { STACK_MARGIN_BELOW = 4, STACK_MARGIN_ABOVE = 260 };

typedef struct {
  // The first free place.
  Value *top;
  Value state;
  Value room[STACK_MARGIN_BELOW + STACK_VALUES + STACK_MARGIN_ABOVE];
} Stack;

extern Stack stack;

#define STACK_FLOOR (stack.room + STACK_MARGIN_BELOW)

void fail_as_too_deep(void);
void push(Value value);
