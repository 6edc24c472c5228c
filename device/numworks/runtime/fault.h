// Going wrong safely. The first fault is kept, and whatever meets one goes on with a harmless
// value until it reaches a check: there is no jumping out, so nothing is left half done.
#pragma once
#include "capacity.h"
#include "value.h"

typedef enum {
  FAULT_NONE,
  FAULT_GAME,    // An error on every host.
  FAULT_LIMIT,   // Only the calculator cannot do it.
  FAULT_DATA,    // The game data is damaged.
  FAULT_REFUSAL  // `refuse` leaves a handler in the same way.
} FaultKind;

typedef struct {
  FaultKind kind;
  char message[LONGEST_SENTENCE + 1];
  // Null outside a handler.
  const char *handler;
  // 0 if it is not known.
  uint32_t line;
  int32_t fuel;
} Fault;

extern Fault fault;

static inline bool has_failed(void) { return fault.kind != FAULT_NONE; }

void clear_fault(void);

// These give () for the caller to go on with.
Value fail(FaultKind kind, const char *message);
Value fail_as_damaged(void);

// False after any fault. Damaged data may hold circular lists, so every walk along one pays.
static inline bool spend(int32_t fuel) {
  if (has_failed()) return false;
  fault.fuel -= fuel;
  if (fault.fuel < 0) fail(FAULT_LIMIT, "out of fuel: this takes too many steps");
  return fault.fuel >= 0;
}
