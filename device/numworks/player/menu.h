// The screen on which a player sets the options and chooses a level.
#pragma once
#include "../machine/settings.h"

static inline bool has_menu(void) { return level_count() > 0 || option_count() > 0; }

// It begins from the present settings.
void open_menu(void);
// Each step is -1, 0 or 1. Moving down goes round the rows, and moving across changes an option.
void move_in_menu(int32_t across, int32_t down);
void draw_menu(void);

const Settings *chosen_settings(void);
