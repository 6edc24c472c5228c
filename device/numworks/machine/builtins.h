// The functions that are not written in Liscript.
#pragma once
#include "../runtime/value.h"

// What the running handler may do.
typedef struct {
  // Null where it may not draw random numbers.
  uint32_t *rng;
  bool can_refuse;
} Permissions;

extern Permissions permissions;

// The arguments must be on the stack.
Value call_builtin(Builtin builtin, const Value *arguments, uint32_t count);
