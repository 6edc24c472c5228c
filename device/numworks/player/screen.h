// The match on the screen. It remembers what is there, and draws only what has changed.
#pragma once
#include "../picture/layout.h"

enum { NO_CURSOR = UINT16_MAX };

// `cursor` is the index of a cell of the board, and `beat` counts the frames of animated sprites.
// A picture that does not fit is a fault, and is not drawn.
void draw_match(uint32_t cursor, uint32_t beat);

// Empties the screen, and puts the game's title at its top, with `more` if that is not empty.
void begin_screen(const char *more);

// The next `draw_match` draws everything.
void forget_screen(void);
