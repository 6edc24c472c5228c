// The machine without a calculator around it, for `playfold check --for numworks` and for tests.
#pragma once
#include <stdint.h>

typedef enum { STEP_PRESS, STEP_RELEASE, STEP_TICK, STEP_CLICK, STEP_RIGHT_CLICK, STEP_UNDO } Step;

// The game must have been loaded. A choice is given by its index, and a level counts from 0.
void probe_use_defaults(void);
void probe_set_option(uint32_t option, int32_t number);
void probe_set_level(uint32_t level);

void probe_start(uint32_t seed);
// `detail` is a button's index, or a spot.
void probe_step(uint32_t step, uint32_t detail);

// The match or its fault as text, in the form that src/hosts/numworks/snapshot.ts describes.
const char *probe_snapshot(void);
