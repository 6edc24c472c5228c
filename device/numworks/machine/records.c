#include "records.h"

#include "../runtime/expect.h"
#include "../runtime/heap.h"
#include "../runtime/stack.h"
#include "../runtime/text.h"

static Value fail_as_missing(Value name) {
  char message[2 * LONGEST_NAME];
  Writer writer = WRITER_INTO(message);
  write_text(&writer, "this record has no field ");
  write_display(&writer, name);
  return fail(FAULT_GAME, message);
}

Value read_field(Value record, Value name) {
  if (!has_named_fields(record)) return fail_expecting("a record", record);
  Value values = tail_of(record);
  for (Value names = head_of(record); names != NIL && spend(1); names = cdr(names)) {
    if (car(names) == name) return car(values);
    values = cdr(values);
  }
  return fail_as_missing(name);
}

// The copy shares the values after the last one that changes.
Value changed_record(Value record, const Value *changes, uint32_t count) {
  if (!has_named_fields(record)) return fail_expecting("a record", record);
  for (uint32_t index = 0; index < count; index += 2) read_field(record, changes[index]);
  Value *first = stack.top;
  Value names = head_of(record);
  Value values = tail_of(record);
  for (uint32_t left = count / 2; left > 0 && spend((int32_t)count); names = cdr(names)) {
    uint32_t index = 0;
    while (index + 1 < count && changes[index] != car(names)) index += 2;
    bool changes_here = index + 1 < count;
    push(changes_here ? changes[index + 1] : car(values));
    left -= changes_here;
    values = cdr(values);
  }
  for (; stack.top > first; stack.top--) values = new_cell(KIND_PAIR, stack.top[-1], values);
  return new_cell(KIND_RECORD, head_of(record), values);
}
