// `eq?`: by structure, but functions by identity.
#pragma once
#include "value.h"

bool are_equal(Value left, Value right);
