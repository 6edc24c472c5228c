#include "keys.h"

#include "../machine/board_words.h"
#include "../runtime/game_data.h"

enum { QUEUE_LENGTH = 16, FIRST_REPEAT_MS = 200, REPEAT_MS = 50 };

static KeyEvent queue[QUEUE_LENGTH];
static uint32_t events_added, events_taken;
static eadk_keyboard_state_t were_down;
static bool is_leaving;

// Only the key that was pressed last repeats.
static struct {
  bool is_held;
  uint8_t key;
  uint64_t due;
} repeat;

// Game data of version 1 has no bindings of its own.
static uint8_t first_binding(uint8_t key) {
  switch (key) {
    case eadk_key_up:
      return KEY_UP | BINDING_REPEATS;
    case eadk_key_down:
      return KEY_DOWN | BINDING_REPEATS;
    case eadk_key_left:
      return KEY_LEFT | BINDING_REPEATS;
    case eadk_key_right:
      return KEY_RIGHT | BINDING_REPEATS;
    case eadk_key_ok:
    case eadk_key_exe:
      return KEY_OK;
    case eadk_key_back:
      return KEY_BACK;
    case eadk_key_backspace:
    case eadk_key_toolbox:
      return ACTION_PAUSE;
    default:
      return ACTION_NONE;
  }
}

static uint8_t binding_of(uint8_t key) {
  return game.byte_count >= KEYBOARD_KEYS ? game.bytes[key] : first_binding(key);
}

uint32_t action_of(KeyEvent event) {
  uint8_t binding = binding_of(event.key);
  if (event.kind == EVENT_REPEAT && !(binding & BINDING_REPEATS)) return ACTION_NONE;
  return binding & ~(uint32_t)BINDING_REPEATS;
}

static void add_event(EventKind kind, uint8_t key) {
  if (events_added - events_taken == QUEUE_LENGTH) return;
  queue[events_added++ % QUEUE_LENGTH] = (KeyEvent){(uint8_t)kind, key};
}

static void press(uint8_t key, uint64_t now) {
  add_event(EVENT_PRESS, key);
  // The arrows repeat in the menu, whatever they do in play.
  if (key > eadk_key_right && !(binding_of(key) & BINDING_REPEATS)) return;
  repeat.is_held = true;
  repeat.key = key;
  repeat.due = now + FIRST_REPEAT_MS;
}

static void repeat_key(eadk_keyboard_state_t down, uint64_t now) {
  if (!eadk_keyboard_key_down(down, repeat.key)) repeat.is_held = false;
  // Repeats must not pile up behind a slow game, or it would move on after the release.
  if (!repeat.is_held || now < repeat.due || events_added != events_taken) return;
  add_event(EVENT_REPEAT, repeat.key);
  repeat.due = now + REPEAT_MS;
}

void scan_keys(void) {
  eadk_keyboard_state_t down = eadk_keyboard_scan();
  eadk_keyboard_state_t changed = down ^ were_down;
  were_down = down;
  if (eadk_keyboard_key_down(down, eadk_key_home) ||
      eadk_keyboard_key_down(down, eadk_key_on_off)) {
    is_leaving = true;
  }
  uint64_t now = eadk_timing_millis();
  for (uint8_t key = 0; changed != 0; key++, changed >>= 1) {
    if (!(changed & 1)) continue;
    if (eadk_keyboard_key_down(down, key)) press(key, now);
    else if (defines(CONSTANT_ON_RELEASE)) add_event(EVENT_RELEASE, key);
  }
  repeat_key(down, now);
}

void forget_keys(void) {
  scan_keys();
  events_taken = events_added;
  repeat.is_held = false;
}

KeyEvent next_event(void) {
  return events_taken == events_added ? (KeyEvent){0} : queue[events_taken++ % QUEUE_LENGTH];
}

bool wants_to_leave(void) { return is_leaving; }
