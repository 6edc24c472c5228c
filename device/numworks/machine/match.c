#include "match.h"

#include "../runtime/expect.h"
#include "../runtime/text.h"
#include "builtins.h"
#include "calls.h"
#include "machine.h"
#include "records.h"
#include "state_check.h"

enum { DEFAULT_SPEED = 10, MOST_ARGUMENTS = 3 };

#define THE_PLAYER integer(1)

Match match;

static const char *const HANDLER_NAMES[] = {
    [CONSTANT_INIT] = "init",       [CONSTANT_VIEW] = "view",       [CONSTANT_ON_TICK] = "on-tick",
    [CONSTANT_ON_KEY] = "on-key",   [CONSTANT_OUTCOME] = "outcome", [CONSTANT_SCORE] = "score",
    [CONSTANT_SPEED] = "speed",
};

static bool defines(enum Constant handler) { return constant(handler) != UNSET; }

// A handler gets as many of the arguments as it takes. A plain value stands for one that gives it.
static Value ask(enum Constant handler, Value first, Value second) {
  if (has_failed()) return NIL;
  clear_fault();
  fault.handler = HANDLER_NAMES[handler];
  Value arguments[MOST_ARGUMENTS] = {first, second, THE_PLAYER};
  uint32_t count = parameter_count(constant(handler));
  if (count > MOST_ARGUMENTS) return fail_as_damaged();
  return run_function(constant(handler), arguments, count);
}

static void read_outcome(Value value) {
  if (value == FALSE || value == NIL || value == constant(CONSTANT_OK)) return;
  uint32_t maker = maker_of(value);
  bool is_won = maker == BUILTIN_WIN || maker == BUILTIN_WINNER;
  if (is_won || maker == BUILTIN_LOSE) {
    Writer writer = WRITER_INTO(match.reason);
    write_display(&writer, field_of(value, 0));
  } else if (value != TRUE) {
    fail_expecting("false, (win ...) or (lose ...)", value);
  }
  match.outcome = is_won ? OUTCOME_WON : OUTCOME_LOST;
}

static void examine(Value state) {
  permissions = (Permissions){0};
  if (defines(CONSTANT_OUTCOME)) read_outcome(ask(CONSTANT_OUTCOME, state, THE_PLAYER));
  paint_picture(&match.picture, ask(CONSTANT_VIEW, state, THE_PLAYER));
  if (match.has_score) match.score = expect_integer(ask(CONSTANT_SCORE, state, THE_PLAYER));
  if (defines(CONSTANT_SPEED) && match.outcome == OUTCOME_PLAYING) {
    match.speed = (uint32_t)expect_between(ask(CONSTANT_SPEED, state, THE_PLAYER), 1, MOST_SPEED);
  }
}

static void advance(enum Constant handler, Value first, Value second) {
  if (has_failed() || match.outcome != OUTCOME_PLAYING || !defines(handler)) return;
  // A refused move costs nothing, not even the random numbers that it drew.
  uint32_t rng = match.rng;
  permissions = (Permissions){.rng = &rng, .can_refuse = handler == CONSTANT_ON_KEY};
  Value state = ask(handler, first, second);
  Writer reason = WRITER_INTO(match.reason);
  if (fault.kind == FAULT_REFUSAL) {
    write_text(&reason, fault.message);
    clear_fault();
    return;
  }
  check_state(state);
  match.rng = rng;
  stack.state = state;
  examine(state);
}

void start_match(uint32_t seed) {
  clear_fault();
  clear_heap();
  // Damaged code can read above the top, where nothing of an earlier game may be left.
  __builtin_memset(&stack, 0, sizeof stack);
  stack.top = STACK_FLOOR;
  __builtin_memset(&match, 0, sizeof match);
  match.has_score = defines(CONSTANT_SCORE);
  match.has_clock = defines(CONSTANT_ON_TICK);
  match.speed = DEFAULT_SPEED;
  match.rng = seed;
  if (!defines(CONSTANT_INIT)) fail_as_damaged();
  advance(CONSTANT_INIT, THE_PLAYER, NIL);
}

void press_key(GameKey key) {
  advance(CONSTANT_ON_KEY, stack.state, constant(CONSTANT_KEYS + key));
}

void tick_match(void) { advance(CONSTANT_ON_TICK, stack.state, NIL); }
