// A state must be plain data, as in src/cartridge/world.ts.
#pragma once
#include "../runtime/value.h"

void check_state(Value state);
