// One run of the loaded game: the handlers, called as src/cartridge/stepping.ts calls them.
// After a fault nothing here means anything, and only `start_match` has an effect.
#pragma once
#include "../picture/picture.h"
#include "settings.h"

typedef enum { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_LOST } Outcome;

typedef struct {
  Outcome outcome;
  // Why the game ended, or why the last key was refused.
  char reason[LONGEST_SENTENCE + 1];
  bool has_score, has_clock;
  int32_t score;
  // Ticks a second.
  uint32_t speed;
  uint32_t rng;
  uint32_t moves;
  Picture picture;
} Match;

extern Match match;

// With the present `settings`. Any earlier picture is then void.
void start_match(uint32_t seed);
// `button` is an index among the game's.
void press_button(uint32_t button);
void release_button(uint32_t button);
void click(uint32_t x, uint32_t y, bool is_right_click);
void tick_match(void);

// A move that has won cannot be taken back, nor can one that memory had no room to keep.
bool can_undo(void);
void undo_move(void);
