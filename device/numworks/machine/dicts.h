// Dicts, as sorted lists. A key is an integer or a symbol.
#pragma once
#include "../runtime/value.h"

// For the built-ins from BUILTIN_DICT on. All the arguments that it takes must be on the stack.
Value call_on_dict(Builtin builtin, const Value *arguments, uint32_t count);
