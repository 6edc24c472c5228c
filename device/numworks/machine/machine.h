// Runs instructions.
#pragma once
#include "../runtime/value.h"

// Called every few thousand instructions, so that keys can be read during long work. May be null.
extern void (*between_slices)(void);

// Empties the stack, and calls the function. Gives () after a fault.
Value run_function(Value function, const Value *arguments, uint32_t count);
