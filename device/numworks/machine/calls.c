#include "calls.h"

#include "../runtime/heap.h"
#include "../runtime/peaks.h"
#include "builtins.h"

// These are apart from the values, where damaged code cannot reach them.
typedef struct {
  uint16_t next_instruction, base;
} Caller;

Position position;
static Caller callers[MOST_CALLS];

// The OP_FUNCTION instruction that heads it.
static uint32_t heading_of(Value function) {
  uint32_t entry = (uint32_t)integer_in(head_of(function));
  if (entry < game.instruction_count) {
    uint32_t heading = word_at(game.instructions, entry);
    if (operation_of(heading) == OP_FUNCTION) return heading;
  }
  fail_as_damaged();
  return OP_FUNCTION;
}

uint32_t parameter_count(Value callee) {
  if (is(KIND_FUNCTION, callee)) return operand_a(heading_of(callee));
  return is(KIND_BUILTIN, callee) ? 1 : 0;
}

// Missing arguments are (), and the last parameter gets any surplus as a list.
static void fit_arguments(Value *base, uint32_t count, uint32_t heading) {
  uint32_t wanted = operand_a(heading);
  bool collects = wanted > 0 && (count > wanted || (count == wanted && operand_b(heading)));
  if (collects) base[wanted - 1] = new_list(base + wanted - 1, count - (wanted - 1));
  for (; count < wanted; count++) push(NIL);
  if (!has_failed()) stack.top = base + wanted;
}

static void enter(Value *base, uint32_t count) {
  fit_arguments(base, count, heading_of(base[-1]));
  if (has_failed()) return;
  position.base = base;
  position.next_instruction = (uint32_t)integer_in(head_of(base[-1])) + 1;
}

// A list whose head is no function is a sequence, and gives its last value.
static void call_at_once(Value *base, uint32_t count) {
  if (is(KIND_BUILTIN, base[-1])) base[-1] = call_builtin(payload_of(base[-1]), base, count);
  else base[-1] = stack.top[-1];
  stack.top = base;
}

static bool has_callee_under(uint32_t count) {
  if (stack.top - STACK_FLOOR <= (ptrdiff_t)count) fail_as_damaged();
  return !has_failed();
}

void call(uint32_t count) {
  if (!has_callee_under(count)) return;
  Value *base = stack.top - count;
  if (!is(KIND_FUNCTION, base[-1])) {
    call_at_once(base, count);
  } else if (position.depth == MOST_CALLS) {
    fail_as_too_deep();
  } else {
    callers[position.depth++] =
        (Caller){(uint16_t)position.next_instruction, (uint16_t)(position.base - STACK_FLOOR)};
    NOTE_PEAK(calls, position.depth);
    enter(base, count);
  }
}

void tail_call(uint32_t count) {
  if (!has_callee_under(count)) return;
  Value *callee = stack.top - count - 1;
  if (callee < position.base) {
    fail_as_damaged();
  } else if (is(KIND_FUNCTION, *callee)) {
    Value *replaced = position.base - 1;
    for (uint32_t index = 0; index <= count; index++) replaced[index] = callee[index];
    stack.top = position.base + count;
    enter(position.base, count);
  } else {
    call_at_once(callee + 1, count);
    if (!has_failed()) leave_call();
  }
}

void leave_call(void) {
  Caller caller = callers[--position.depth];
  position.base[-1] = stack.top[-1];
  stack.top = position.base;
  position.base = STACK_FLOOR + caller.base;
  position.next_instruction = caller.next_instruction;
}

uint32_t running_line(void) {
  uint32_t line = line_of(position.next_instruction - 1);
  for (uint32_t depth = position.depth; line == 0 && depth > 0; depth--) {
    line = line_of(callers[depth - 1].next_instruction - 1u);
  }
  return line;
}
