#include "match.h"

#include "../runtime/equal.h"
#include "../runtime/expect.h"
#include "../runtime/text.h"
#include "builtins.h"
#include "calls.h"
#include "level_map.h"
#include "machine.h"
#include "spots.h"
#include "state_check.h"

enum { DEFAULT_SPEED = 10, MOST_ARGUMENTS = 3, HALF_WORD_BITS = 16 };

#define THE_PLAYER integer(1)
#define STATE stack.roots[ROOT_STATE]

Match match;

static const char *const HANDLER_NAMES[] = {
    [CONSTANT_INIT] = "init",
    [CONSTANT_VIEW] = "view",
    [CONSTANT_ON_TICK] = "on-tick",
    [CONSTANT_ON_KEY] = "on-key",
    [CONSTANT_OUTCOME] = "outcome",
    [CONSTANT_SCORE] = "score",
    [CONSTANT_SPEED] = "speed",
    [CONSTANT_ON_RELEASE] = "on-release",
    [CONSTANT_ON_CLICK] = "on-click",
    [CONSTANT_ON_RIGHT_CLICK] = "on-right-click",
    [CONSTANT_WIDTH] = "width",
    [CONSTANT_HEIGHT] = "height",
};

// A handler gets as many of the arguments as it takes. A plain value stands for one that gives it.
static Value ask(uint32_t handler, Value first, Value second) {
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
    WRITE_INTO(match.reason, field_of(value, 0));
  } else if (value != TRUE) {
    fail_expecting("false, (win ...) or (lose ...)", value);
  }
  match.outcome = is_won ? OUTCOME_WON : OUTCOME_LOST;
}

static void examine(Value state) {
  if (defines(CONSTANT_OUTCOME)) read_outcome(ask(CONSTANT_OUTCOME, state, THE_PLAYER));
  paint_picture(&match.picture, board, ask(CONSTANT_VIEW, state, THE_PLAYER));
  if (match.has_score) match.score = expect_integer(ask(CONSTANT_SCORE, state, THE_PLAYER));
  if (defines(CONSTANT_SPEED) && match.outcome == OUTCOME_PLAYING) {
    match.speed = (uint32_t)expect_between(ask(CONSTANT_SPEED, state, THE_PLAYER), 1, MOST_SPEED);
  }
}

// An entry of the past is a state and the two halves of the generator's.
static void remember_position(void) {
  Value rng = new_cell(KIND_PAIR, integer((int32_t)(match.rng >> HALF_WORD_BITS)),
                       integer((uint16_t)match.rng));
  // Given the past as its tail, `new_cell` would have to keep all of it.
  Value link = new_cell(KIND_PAIR, new_cell(KIND_PAIR, STATE, rng), NIL);
  if (has_failed()) return;
  heap[payload_of(link)].tail = stack.past;
  stack.past = link;
}

bool can_undo(void) { return !has_failed() && stack.past != NIL && match.outcome != OUTCOME_WON; }

void undo_move(void) {
  if (!can_undo()) return;
  Value entry = car(stack.past);
  stack.past = cdr(stack.past);
  STATE = car(entry);
  uint32_t upper_half = (uint32_t)integer_in(car(cdr(entry)));
  match.rng = upper_half << HALF_WORD_BITS | (uint16_t)integer_in(cdr(cdr(entry)));
  match.moves--;
  match.outcome = OUTCOME_PLAYING;
  match.reason[0] = '\0';
  examine(STATE);
}

// Since edition 2, a game without a clock refuses in silence a move that changes nothing.
static bool is_idle(Value state, uint32_t rng) {
  bool refuses_idle_moves = has_flag(FLAG_SECOND_EDITION) && !match.has_clock;
  return refuses_idle_moves && rng == match.rng && are_equal(state, STATE);
}

static void advance(uint32_t handler, Value first, Value second) {
  if (has_failed() || match.outcome != OUTCOME_PLAYING || !defines(handler)) return;
  bool is_input = handler != CONSTANT_INIT && handler != CONSTANT_ON_TICK;
  bool is_move = is_input && handler != CONSTANT_ON_RELEASE;
  // A refused move costs nothing, not even the random numbers that it drew.
  uint32_t rng = match.rng;
  permissions = (Permissions){.rng = &rng, .can_refuse = is_input};
  Value state = ask(handler, first, second);
  permissions = (Permissions){0};
  Writer reason = WRITER_INTO(match.reason);
  if (fault.kind == FAULT_REFUSAL) {
    write_text(&reason, fault.message);
    clear_fault();
    return;
  }
  check_state(state);
  if (is_input && is_idle(state, rng)) return;
  push(state);
  if (is_move && has_flag(FLAG_UNDO)) remember_position();
  match.moves += is_move;
  match.rng = rng;
  STATE = state;
  examine(state);
}

static uint32_t measure_side(uint32_t fixed, uint32_t handler, uint32_t in_level) {
  if (fixed > 0) return fixed;
  Value side = defines(handler) ? ask(handler, THE_PLAYER, NIL) : integer((int32_t)in_level);
  return (uint32_t)expect_between(side, 1, LONGEST_SIDE);
}

static void measure_board(void) {
  board = (Board){0};
  if (level_count() > 0) board = size_of_map(field_of(level_at(settings.level), LEVEL_TEXT));
  board = (Board){measure_side(game.width, CONSTANT_WIDTH, board.width),
                  measure_side(game.height, CONSTANT_HEIGHT, board.height)};
  if (board.width * board.height > BOARD_CELLS) {
    fail(FAULT_LIMIT, "the board has more than 1,600 cells");
  }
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
  permissions = (Permissions){0};
  if (!defines(CONSTANT_INIT)) fail_as_damaged();
  measure_board();
  advance(CONSTANT_INIT, THE_PLAYER, NIL);
}

static Value button_value(uint32_t button) {
  if (defines(CONSTANT_BUTTONS)) return element_at(declared(CONSTANT_BUTTONS), button);
  return constant(CONSTANT_KEYS + button % KEY_COUNT);
}

void press_button(uint32_t button) { advance(CONSTANT_ON_KEY, STATE, button_value(button)); }
void release_button(uint32_t button) { advance(CONSTANT_ON_RELEASE, STATE, button_value(button)); }

void click(uint32_t x, uint32_t y, bool is_right_click) {
  advance(is_right_click ? CONSTANT_ON_RIGHT_CLICK : CONSTANT_ON_CLICK, STATE, spot_value(x, y));
}

void tick_match(void) { advance(CONSTANT_ON_TICK, STATE, NIL); }
