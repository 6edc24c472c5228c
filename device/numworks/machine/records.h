// Records with named fields. A name is a symbol, and symbols that are alike are the same value.
#pragma once
#include "../runtime/value.h"

Value read_field(Value record, Value name);

// `changes` has names and values in turn. They and the record must be on the stack.
Value changed_record(Value record, const Value *changes, uint32_t count);
