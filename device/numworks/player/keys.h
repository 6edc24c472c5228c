// The keyboard, as a queue of events.
#pragma once
#include <eadk.h>

#include "../runtime/value.h"

typedef enum { EVENT_NONE, EVENT_PRESS, EVENT_REPEAT, EVENT_RELEASE } EventKind;

typedef struct {
  uint8_t kind;
  // An eadk_key_t.
  uint8_t key;
} KeyEvent;

// Notes what is down now. A tap is seen as long as one scan falls inside it.
void scan_keys(void);

// Keys that are down already, such as the OK that opened the app, count only once pressed again.
void forget_keys(void);

KeyEvent next_event(void);
bool wants_to_leave(void);

// What the event does in play: an Action, or the index of a button.
uint32_t action_of(KeyEvent event);
