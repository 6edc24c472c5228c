// The machine and its drawing on this computer, for the sanitizers. Each case on standard input is
// game data, a seed, and steps with their details; each step gives a snapshot, ended by a zero byte.
#include <assert.h>
#include <eadk.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../../../device/numworks/player/dialogs.h"
#include "../../../device/numworks/player/menu.h"
#include "../../../device/numworks/player/screen.h"
#include "../../../device/numworks/probe/probe.h"
#include "../../../device/numworks/runtime/fault.h"
#include "../../../device/numworks/runtime/game_data.h"

enum { STEP_START = STEP_UNDO + 1 };

void eadk_display_push_rect_uniform(eadk_rect_t rect, eadk_color_t colour) {
  assert(rect.x + rect.width <= SCREEN_WIDTH && rect.y + rect.height <= SCREEN_HEIGHT);
}

void eadk_display_push_rect(eadk_rect_t rect, const eadk_color_t *pixels) {
  eadk_display_push_rect_uniform(rect, pixels[rect.width * rect.height - 1]);
}

void eadk_display_draw_string(const char *text, eadk_point_t point, bool is_large, eadk_color_t ink,
                              eadk_color_t paper) {
  eadk_rect_t rect = {point.x, point.y, strlen(text) * CHARACTER_WIDTH, LINE_HEIGHT};
  eadk_display_push_rect_uniform(rect, paper);
}

static uint32_t read_word(void) {
  uint32_t word;
  if (fread(&word, sizeof word, 1, stdin) != 1) exit(0);
  return word;
}

static void draw(uint32_t step) {
  if (!has_failed()) draw_match(0, step);
  if (has_failed()) show_fault();
  else if (match.outcome != OUTCOME_PLAYING) show_ending();
  else if (step == STEP_START) show_welcome();
  if (step != STEP_START || !has_menu()) return;
  open_menu();
  move_in_menu(0, -1);
  move_in_menu(1, 0);
  draw_menu();
}

int main(void) {
  for (;;) {
    // Exactly as large as the data, so that any read beyond it is caught.
    uint32_t size = read_word();
    uint8_t *bytes = malloc(size);
    if (fread(bytes, 1, size, stdin) != size) return 2;
    bool is_loaded = load_game(bytes, size);
    probe_use_defaults();
    uint32_t seed = read_word();
    for (uint32_t left = read_word(); left > 0; left--) {
      uint32_t step = read_word();
      uint32_t detail = read_word();
      if (step == STEP_START) forget_screen();
      if (is_loaded && step == STEP_START) probe_start(seed);
      else if (is_loaded) probe_step(step, detail);
      fputs(probe_snapshot(), stdout);
      putchar('\0');
      draw(step);
    }
    free(bytes);
  }
}
