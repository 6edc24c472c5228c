// Checks on arguments. After a fault they give something harmless.
#pragma once
#include "fault.h"

// Says "expected WANTED, but got VALUE". Gives ().
Value fail_expecting(const char *wanted, Value value);

Value expect_list(Value value);
int32_t expect_integer(Value value);
int32_t expect_between(Value value, int32_t least, int32_t most);

// Integers are exact elsewhere, so one that does not fit is a fault and never wraps.
Value checked_integer(int64_t number);
Value fail_as_too_large(void);
