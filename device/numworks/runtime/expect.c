#include "expect.h"

#include "text.h"

Value fail_expecting(const char *wanted, Value value) {
  if (has_failed()) return NIL;
  char shown[LONGEST_NAME + 1];
  Writer value_writer = WRITER_INTO(shown);
  write_display(&value_writer, value);
  if (has_failed()) {
    // Not being able to write the value must not hide what is wrong with it.
    fault.kind = FAULT_NONE;
    value_writer = WRITER_INTO(shown);
    write_text(&value_writer, "something else");
  }
  const char *quote = is(KIND_STRING, value) ? "\"" : "";
  const char *end = value_writer.is_cut ? "..." : quote;
  const char *pieces[] = {"expected ", wanted, ", but got ", quote, shown, end};
  fault.kind = FAULT_GAME;
  Writer writer = WRITER_INTO(fault.message);
  for (size_t index = 0; index < sizeof pieces / sizeof *pieces; index++) {
    write_text(&writer, pieces[index]);
  }
  return NIL;
}

Value expect_list(Value value) { return is_list(value) ? value : fail_expecting("a list", value); }

int32_t expect_integer(Value value) {
  if (is_integer(value)) return integer_in(value);
  fail_expecting("a number", value);
  return 1;
}

int32_t expect_between(Value value, int32_t least, int32_t most) {
  int32_t number = integer_in(value);
  if (is_integer(value) && number >= least && number <= most) return number;
  char wanted[LONGEST_NAME + 1];
  Writer writer = WRITER_INTO(wanted);
  write_text(&writer, "an integer from ");
  write_integer(&writer, least);
  write_text(&writer, " to ");
  write_integer(&writer, most);
  fail_expecting(wanted, value);
  return least;
}

Value checked_integer(int64_t number) {
  if (number >= LEAST_INTEGER && number <= MOST_INTEGER) return integer((int32_t)number);
  return fail_as_too_large();
}

Value fail_as_too_large(void) {
  return fail(FAULT_LIMIT, "an integer is outside -1,073,741,824 to 1,073,741,823");
}
