// A level's text as rows of cells. It follows src/cartridge/notation/level.ts.
#pragma once
#include "settings.h"

// For a string.
Board size_of_map(Value text);

// `source` is a level or a string, or UNSET for the level that is being played. Both arguments
// must be on the stack.
Value spots_of(Value characters, Value source);
