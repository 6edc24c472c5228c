#include "fault.h"

#include "text.h"

Fault fault;

void clear_fault(void) {
  fault.kind = FAULT_NONE;
  fault.message[0] = '\0';
  fault.handler = NULL;
  fault.line = 0;
  fault.fuel = FUEL;
}

Value fail(FaultKind kind, const char *message) {
  if (has_failed()) return NIL;
  fault.kind = kind;
  Writer writer = WRITER_INTO(fault.message);
  write_text(&writer, message);
  return NIL;
}

Value fail_as_damaged(void) {
  return fail(FAULT_DATA, "the game data is damaged; export and install it again");
}
