// The level and the options of a match, and the board that follows from them.
#pragma once
#include "../runtime/heap.h"

typedef struct {
  // From 0.
  uint32_t level;
  // In the order of their declarations. A choice is its index.
  int32_t options[MOST_OPTIONS];
} Settings;

typedef struct {
  uint32_t width, height;
} Board;

// The next match begins with these, and they must not change while one goes on.
extern Settings settings;
extern Board board;

static inline uint32_t level_count(void) {
  return length_up_to(declared(CONSTANT_LEVELS), MOST_LEVELS);
}

static inline uint32_t option_count(void) {
  return length_up_to(declared(CONSTANT_OPTIONS), MOST_OPTIONS);
}

// The fields of a level.
enum { LEVEL_NAME, LEVEL_TEXT };

Value level_at(uint32_t index);
Value option_part(uint32_t option, OptionPart part);
// The element of OPTION_VALUES or OPTION_TEXTS for that number.
Value choice_in(uint32_t option, OptionPart part, int32_t number);

void use_default_settings(void);

// What `(setting name)` gives.
Value setting_named(Value name);
