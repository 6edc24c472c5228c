// The common cases of the common instructions run in `run_quickly`, which calls nothing and so
// keeps all that it needs in registers. It leaves the rest, and every fault, to `run_carefully`.
#include "machine.h"

#include "../runtime/equal.h"
#include "../runtime/expect.h"
#include "../runtime/heap.h"
#include "../runtime/peaks.h"
#include "builtins.h"
#include "calls.h"

enum { SLICE = 4096 };

void (*between_slices)(void);

static inline bool accepts_order(uint32_t accepted, Value left, Value right) {
  // The words of integers are in the same order as the integers.
  if ((int32_t)left < (int32_t)right) return accepted & 1;
  return accepted & (left == right ? 2 : 4);
}

static inline bool is_within_stack(const Value *top) {
  return (size_t)(top - STACK_FLOOR) <= STACK_VALUES;
}

// Stops before an instruction that needs care, or when the slice is used up. Gives what is left.
static inline int32_t run_quickly(int32_t steps) {
  const uint8_t *instructions = game.instructions;
  uint32_t next = position.next_instruction;
  Value *base = position.base;
  Value *top = stack.top;
  for (; steps > 0 && is_within_stack(top); steps--) {
    NOTE_PEAK(values, top - STACK_FLOOR);
    uint32_t instruction = word_at(instructions, next++);
    int32_t sum;
    switch (operation_of(instruction)) {
      case OP_CONSTANT:
        *top++ = constant(operand_b(instruction));
        continue;
      case OP_LOCAL:
        *top++ = base[operand_a(instruction)];
        continue;
      case OP_STORE:
        base[operand_a(instruction)] = *--top;
        continue;
      case OP_POP:
        top--;
        continue;
      case OP_JUMP:
        next = operand_b(instruction);
        continue;
      case OP_JUMP_UNLESS:
        if (!is(KIND_BOOLEAN, top[-1])) break;
        if (*--top == FALSE) next = operand_b(instruction);
        continue;
      case OP_JUMP_IF_SET:
        if (top[-1] == UNSET) top--;
        else next = operand_b(instruction);
        continue;
      case OP_JUMP_UNLESS_NIL:
        if (base[operand_a(instruction)] != NIL) next = operand_b(instruction);
        continue;
      case OP_JUMP_UNLESS_IS:
        if (!is_integer(top[-2] & top[-1])) break;
        top -= 2;
        if (!accepts_order(operand_a(instruction), top[0], top[1])) next = operand_b(instruction);
        continue;
      case OP_CAR:
        top[-1] = car(top[-1]);
        continue;
      case OP_CDR:
        top[-1] = cdr(top[-1]);
        continue;
      case OP_CAR_OF:
        *top++ = car(base[operand_a(instruction)]);
        continue;
      case OP_CDR_OF:
        *top++ = cdr(base[operand_a(instruction)]);
        continue;
      case OP_CONS:
        if (!is_list(top[-1]) || !has_cell_at_hand()) break;
        top--;
        top[-1] = take_cell(KIND_PAIR, top[-1], top[0]);
        continue;
      case OP_ADD:
        // With one tag taken off, the sum of the words is the word of the sum.
        if (!is_integer(top[-2] & top[-1])) break;
        if (__builtin_add_overflow((int32_t)top[-2], (int32_t)(top[-1] - 1), &sum)) break;
        top--;
        top[-1] = (Value)sum;
        continue;
      case OP_ADD_SMALL:
        if (!is_integer(top[-1])) break;
        if (__builtin_add_overflow((int32_t)top[-1], 2 * (int16_t)operand_b(instruction), &sum))
          break;
        top[-1] = (Value)sum;
        continue;
      case OP_SUBTRACT:
        if (!is_integer(top[-2] & top[-1])) break;
        if (__builtin_sub_overflow((int32_t)top[-2], (int32_t)(top[-1] - 1), &sum)) break;
        top--;
        top[-1] = (Value)sum;
        continue;
      case OP_COMPARE:
        if (!is_integer(top[-2] & top[-1])) break;
        top--;
        top[-1] = boolean(accepts_order(operand_a(instruction), top[-1], top[0]));
        continue;
      case OP_EQUAL:
        if (has_cell(top[-1]) && has_cell(top[-2])) break;
        top--;
        top[-1] = boolean(top[-1] == top[0]);
        continue;
      case OP_IS_KIND:
        top[-1] = boolean(operand_b(instruction) >> kind_of(top[-1]) & 1);
        continue;
      case OP_LOOP: {
        uint32_t count = operand_a(instruction);
        if (top - base < (ptrdiff_t)count) break;
        const Value *argument = top - count;
        for (top = base; count > 0; count--) *top++ = *argument++;
        next = operand_b(instruction);
        continue;
      }
    }
    next--;
    break;
  }
  position.next_instruction = next;
  stack.top = top;
  return steps;
}

static void replace(uint32_t count, Value result) {
  stack.top -= count;
  *stack.top++ = result;
}

static bool has_operands(uint32_t count) {
  if (stack.top - STACK_FLOOR < (ptrdiff_t)count) fail_as_damaged();
  return !has_failed();
}

static Value cons(Value head, Value rest) {
  return new_cell(KIND_PAIR, head, is_list(rest) ? rest : new_cell(KIND_PAIR, rest, NIL));
}

static bool is_box(Value value) {
  if (!is(KIND_BOX, value) || !is_in_heap(value)) fail_as_damaged();
  return !has_failed();
}

static Value captured(uint32_t index) {
  Value function = position.base[-1];
  return is(KIND_FUNCTION, function) ? element_at(tail_of(function), index) : fail_as_damaged();
}

static void apply(void) {
  Value list = expect_list(*--stack.top);
  uint32_t count = 0;
  for (; list != NIL && spend(1); list = cdr(list), count++) push(car(list));
  tail_call(count);
}

static void run_carefully(uint32_t instruction) {
  uint32_t a = operand_a(instruction);
  Value *top = stack.top;
  switch (operation_of(instruction)) {
    case OP_RESERVE:
      for (; a > 0; a--) push(UNSET);
      break;
    case OP_CAPTURED:
      push(captured(a));
      break;
    case OP_BOX:
      replace(1, new_cell(KIND_BOX, top[-1], NIL));
      break;
    case OP_UNBOX:
      if (is_box(top[-1])) replace(1, head_of(top[-1]));
      break;
    case OP_SET_BOX:
      if (is_box(top[-1])) heap[payload_of(top[-1])].head = top[-2];
      stack.top -= 2;
      break;
    case OP_CONS:
      replace(2, cons(top[-2], top[-1]));
      break;
    case OP_EQUAL:
      replace(2, boolean(are_equal(top[-2], top[-1])));
      break;
    case OP_CLOSURE:
      if (!has_operands(a)) break;
      Value entry = integer((int32_t)operand_b(instruction));
      replace(a, new_cell(KIND_FUNCTION, entry, new_list(top - a, a)));
      break;
    case OP_BUILTIN:
      if (has_operands(a)) replace(a, call_builtin(operand_b(instruction), top - a, a));
      break;
    case OP_CALL:
      call(a);
      break;
    case OP_TAIL_CALL:
      tail_call(a);
      break;
    case OP_APPLY:
      apply();
      break;
    case OP_RETURN:
      leave_call();
      break;
    // The rest come here only to fail.
    case OP_JUMP_UNLESS:
      fail_expecting("true or false", top[-1]);
      break;
    case OP_ADD:
    case OP_SUBTRACT:
    case OP_COMPARE:
    case OP_JUMP_UNLESS_IS:
      expect_integer(top[-2]);
      // fall through
    case OP_ADD_SMALL:
      expect_integer(top[-1]);
      fail_as_too_large();
      break;
    default:
      fail_as_damaged();
  }
}

static void run_slice(void) {
  int32_t steps = SLICE;
  while (position.depth > 0 && !has_failed()) {
    steps = run_quickly(steps);
    if (steps == 0) break;
    if (stack.top < STACK_FLOOR) {
      fail_as_damaged();
    } else if (!is_within_stack(stack.top)) {
      fail_as_too_deep();
    } else {
      steps--;
      run_carefully(word_at(game.instructions, position.next_instruction++));
    }
  }
  spend(SLICE - steps);
}

Value run_function(Value function, const Value *arguments, uint32_t count) {
  position = (Position){.base = STACK_FLOOR};
  stack.top = STACK_FLOOR;
  push(function);
  for (uint32_t index = 0; index < count; index++) push(arguments[index]);
  call(count);
  while (position.depth > 0 && !has_failed()) {
    run_slice();
    if (between_slices) between_slices();
  }
  stack.top = STACK_FLOOR;
  if (!has_failed()) return *STACK_FLOOR;
  fault.line = running_line();
  return NIL;
}
