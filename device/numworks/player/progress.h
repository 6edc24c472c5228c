// The best results since the app was opened. Apps have no official way to store anything.
#pragma once
#include "../machine/match.h"

typedef struct {
  bool is_known;
  int32_t value;
} Best;

// For the present level.
Best best_score(void);
// It is known once the level has been won.
Best fewest_moves(uint32_t level);

// For a match that has ended.
void note_result(void);

// Results compete only under the same options, and scores only in the same level.
void change_settings(const Settings *changed);
