// The app: it waits for a key or the next tick, moves the match on, and draws it.
#include <eadk.h>

#include "../machine/machine.h"
#include "../runtime/fault.h"
#include "../runtime/game_data.h"
#include "dialogs.h"
#include "keys.h"
#include "screen.h"

const char eadk_app_name[] __attribute__((section(".rodata.eadk_app_name"))) = "Playfold";
const uint32_t eadk_api_level __attribute__((section(".rodata.eadk_api_level"))) = 0;

enum {
  SCAN_MS = 2,
  // A longer stall is dropped, not made up.
  LONGEST_STALL_MS = 250,
  // An OK that was meant for the game must not dismiss its ending.
  ENDING_MS = 500,
  // Tick times are in microseconds, since few speeds divide a second into whole milliseconds.
  MICROSECONDS_PER_MS = 1000,
  MICROSECONDS_PER_SECOND = 1000000
};

typedef enum { MODE_READY, MODE_PLAYING, MODE_PAUSED, MODE_OVER } Mode;

static Mode mode;
static BestScore best;
static uint64_t tick_due, ended_at;

static uint64_t now(void) { return eadk_timing_millis() * MICROSECONDS_PER_MS; }
static uint32_t tick_length(void) { return MICROSECONDS_PER_SECOND / match.speed; }

static void note_score(void) {
  if (has_failed() || (best.is_known && match.score <= best.score)) return;
  best = (BestScore){true, match.score};
}

static void show(void) {
  bool is_ended = match.outcome != OUTCOME_PLAYING;
  if (is_ended) note_score();
  eadk_display_wait_for_vblank();
  scan_keys();
  if (!has_failed()) draw_match(best);
  if (has_failed() || is_ended) {
    mode = MODE_OVER;
    ended_at = now();
  }
  if (has_failed()) show_fault();
  else if (mode == MODE_OVER) show_ending();
  else if (mode == MODE_READY) show_welcome();
  else if (mode == MODE_PAUSED) show_pause();
}

static void play(void) {
  mode = MODE_PLAYING;
  tick_due = now() + tick_length();
  show();
}

static void play_again(void) {
  start_match(eadk_random());
  play();
}

static void take_press(uint32_t press) {
  if (mode == MODE_PLAYING) {
    if (press == PRESS_PAUSE) mode = MODE_PAUSED;
    else press_key((GameKey)press);
    show();
  } else if (mode == MODE_OVER) {
    bool has_been_read = now() >= ended_at + ENDING_MS * MICROSECONDS_PER_MS;
    if (press == KEY_OK && has_been_read && fault.kind != FAULT_DATA) play_again();
  } else if (press == KEY_OK || press == PRESS_PAUSE) {
    play();
  } else if (press == KEY_BACK && mode == MODE_PAUSED) {
    play_again();
  }
}

static void tick(void) {
  if (now() > tick_due + LONGEST_STALL_MS * MICROSECONDS_PER_MS) tick_due = now();
  tick_match();
  tick_due += tick_length();
  show();
}

int main(void) {
  forget_keys();
  between_slices = scan_keys;
  if (load_game((const uint8_t *)eadk_external_data, eadk_external_data_size)) {
    start_match(eadk_random());
  }
  show();
  while (!wants_to_leave()) {
    scan_keys();
    uint32_t press = next_press();
    if (press != PRESS_NONE) take_press(press);
    // A press does not put off a tick, or a held key could stop a slow game's clock.
    if (mode == MODE_PLAYING && match.has_clock && now() >= tick_due) tick();
    else if (press == PRESS_NONE) eadk_timing_msleep(SCAN_MS);
  }
  return 0;
}
