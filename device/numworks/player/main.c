// The app: it waits for a key or the next tick, moves the match on, and draws it.
#include <eadk.h>

#include "../machine/machine.h"
#include "../runtime/fault.h"
#include "../runtime/game_data.h"
#include "dialogs.h"
#include "keys.h"
#include "menu.h"
#include "progress.h"
#include "screen.h"

const char eadk_app_name[] __attribute__((section(".rodata.eadk_app_name"))) = "Playfold";
const uint32_t eadk_api_level __attribute__((section(".rodata.eadk_api_level"))) = 0;

enum {
  SCAN_MS = 2,
  // A longer stall is dropped, not made up.
  LONGEST_STALL_MS = 250,
  // An OK that was meant for the game must not dismiss its ending.
  ENDING_MS = 500,
  // A sprite with several frames shows four a second.
  BEAT_MS = 250,
  // Tick times are in microseconds, since few speeds divide a second into whole milliseconds.
  MICROSECONDS_PER_MS = 1000,
  MICROSECONDS_PER_SECOND = 1000000
};

typedef enum { MODE_READY, MODE_PLAYING, MODE_PAUSED, MODE_OVER } Mode;

static Mode mode;
static bool is_in_menu;
static uint64_t tick_due, ended_at;
static uint32_t beat;
// A bit for each button whose release the game has yet to hear of.
static uint32_t held_buttons;
static struct {
  uint32_t x, y;
} cursor;

static uint64_t now(void) { return eadk_timing_millis() * MICROSECONDS_PER_MS; }
static uint32_t beat_now(void) { return (uint32_t)eadk_timing_millis() / BEAT_MS; }
static uint32_t tick_length(void) { return MICROSECONDS_PER_SECOND / match.speed; }

static uint32_t cell_of_cursor(void) {
  bool takes_clicks = defines(CONSTANT_ON_CLICK) || defines(CONSTANT_ON_RIGHT_CLICK);
  if (!takes_clicks || match.outcome != OUTCOME_PLAYING) return NO_CURSOR;
  return cursor.y * board.width + cursor.x;
}

static void show(void) {
  bool is_ended = match.outcome != OUTCOME_PLAYING;
  if (is_ended) note_result();
  eadk_display_wait_for_vblank();
  scan_keys();
  if (is_in_menu) {
    draw_menu();
    return;
  }
  beat = beat_now();
  if (!has_failed()) draw_match(cell_of_cursor(), beat);
  if (has_failed() || is_ended) {
    mode = MODE_OVER;
    ended_at = now();
  }
  if (has_failed()) show_fault();
  else if (mode == MODE_OVER) show_ending();
  else if (mode == MODE_READY) show_welcome();
  else if (mode == MODE_PAUSED) show_pause();
}

static void begin_match(void) {
  start_match(eadk_random());
  forget_screen();
  held_buttons = 0;
  cursor.x = board.width / 2;
  cursor.y = board.height / 2;
}

static void play(void) {
  mode = MODE_PLAYING;
  is_in_menu = false;
  tick_due = now() + tick_length();
  show();
}

static void play_again(void) {
  begin_match();
  play();
}

static void release(uint32_t button) {
  if (held_buttons >> button & 1) release_button(button);
  held_buttons &= ~(1u << button);
}

// The game would never hear of a key that came up meanwhile.
static void pause(void) {
  for (uint32_t button = 0; button < MOST_BUTTONS; button++) release(button);
  mode = MODE_PAUSED;
}

static void show_menu(void) {
  if (mode == MODE_PLAYING) pause();
  is_in_menu = true;
  open_menu();
  show();
}

static void move_cursor(uint32_t action) {
  if (action == ACTION_CURSOR_UP && cursor.y > 0) cursor.y--;
  if (action == ACTION_CURSOR_DOWN && cursor.y + 1 < board.height) cursor.y++;
  if (action == ACTION_CURSOR_LEFT && cursor.x > 0) cursor.x--;
  if (action == ACTION_CURSOR_RIGHT && cursor.x + 1 < board.width) cursor.x++;
}

static void act(uint32_t action) {
  if (action < MOST_BUTTONS) {
    held_buttons |= 1u << action;
    press_button(action);
  } else if (action == ACTION_PAUSE) {
    pause();
  } else if (action == ACTION_UNDO) {
    undo_move();
  } else if (action == ACTION_CLICK || action == ACTION_RIGHT_CLICK) {
    click(cursor.x, cursor.y, action == ACTION_RIGHT_CLICK);
  } else {
    move_cursor(action);
  }
}

static void take_in_play(KeyEvent event) {
  uint32_t action = action_of(event);
  if (action == ACTION_NONE || (event.kind == EVENT_RELEASE && action >= MOST_BUTTONS)) return;
  if (event.kind == EVENT_RELEASE) release(action);
  else act(action);
  show();
}

static bool is_ok(KeyEvent event) { return event.key == eadk_key_ok || event.key == eadk_key_exe; }

static void take_in_menu(KeyEvent event) {
  if (is_ok(event)) {
    change_settings(chosen_settings());
    play_again();
    return;
  }
  if (event.key == eadk_key_back || action_of(event) == ACTION_MENU) is_in_menu = false;
  int32_t across = (event.key == eadk_key_right) - (event.key == eadk_key_left);
  move_in_menu(across, (event.key == eadk_key_down) - (event.key == eadk_key_up));
  show();
}

static void go_on(void) {
  bool has_won_level = !has_failed() && match.outcome == OUTCOME_WON && level_count() > 0;
  if (has_won_level && settings.level + 1 == level_count()) {
    show_menu();
    return;
  }
  Settings next = settings;
  next.level += has_won_level;
  change_settings(&next);
  play_again();
}

static void take_after_end(KeyEvent event) {
  bool has_been_read = now() >= ended_at + ENDING_MS * MICROSECONDS_PER_MS;
  if (action_of(event) == ACTION_UNDO && can_undo()) {
    undo_move();
    play();
  } else if (has_been_read && is_ok(event)) {
    go_on();
  } else if (has_been_read && event.key == eadk_key_back && level_count() > 0) {
    play_again();
  }
}

static void take_event(KeyEvent event) {
  if (fault.kind == FAULT_DATA) return;
  bool is_playing = mode == MODE_PLAYING;
  if (event.kind == EVENT_RELEASE && !is_playing) return;
  if (is_in_menu) take_in_menu(event);
  else if (event.kind == EVENT_PRESS && action_of(event) == ACTION_MENU && has_menu()) show_menu();
  else if (is_playing) take_in_play(event);
  else if (mode == MODE_OVER) take_after_end(event);
  else if (is_ok(event) || action_of(event) == ACTION_PAUSE) play();
  else if (event.key == eadk_key_back && mode == MODE_PAUSED) play_again();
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
    use_default_settings();
    begin_match();
  }
  show();
  while (!wants_to_leave()) {
    scan_keys();
    KeyEvent event = next_event();
    if (event.kind != EVENT_NONE) take_event(event);
    bool is_playing = mode == MODE_PLAYING;
    // A press does not put off a tick, or a held key could stop a slow game's clock.
    if (is_playing && match.has_clock && now() >= tick_due) tick();
    else if (is_playing && match.picture.is_animated && beat_now() != beat) show();
    else if (event.kind == EVENT_NONE) eadk_timing_msleep(SCAN_MS);
  }
  return 0;
}
