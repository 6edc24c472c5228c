#include "progress.h"

#include <string.h>

#include "../runtime/fault.h"

static Best score;
// One more than the moves, so that 0 is a level that has not been won.
static uint16_t wins[MOST_LEVELS];

Best best_score(void) { return score; }

Best fewest_moves(uint32_t level) { return (Best){wins[level] > 0, wins[level] - 1}; }

void note_result(void) {
  if (has_failed()) return;
  if (!score.is_known || match.score > score.value) score = (Best){true, match.score};
  if (match.outcome != OUTCOME_WON) return;
  uint16_t win = match.moves < UINT16_MAX ? (uint16_t)(match.moves + 1) : UINT16_MAX;
  if (wins[settings.level] == 0 || win < wins[settings.level]) wins[settings.level] = win;
}

void change_settings(const Settings *changed) {
  if (memcmp(changed, &settings, sizeof settings) != 0) score = (Best){0};
  if (memcmp(changed->options, settings.options, sizeof settings.options) != 0) {
    memset(wins, 0, sizeof wins);
  }
  settings = *changed;
}
