// Entering and leaving functions. A call's part of the stack holds the function, its parameters
// from `base` on, its other variables, and then the values that it is working on.
#pragma once
#include "../runtime/stack.h"

typedef struct {
  uint32_t next_instruction;
  Value *base;
  // The calls that have not returned.
  uint32_t depth;
} Position;

extern Position position;

// Calls what lies under `count` arguments. The result takes the place of them all.
void call(uint32_t count);
// The same, in place of the running call.
void tail_call(uint32_t count);
// Pops the running call's result, and gives it to its caller.
void leave_call(void);

// 1 for a built-in, and 0 for what is no function.
uint32_t parameter_count(Value callee);

// The innermost line of the game's own code that is running, or 0.
uint32_t running_line(void);
