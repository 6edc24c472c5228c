#include "game_data.h"

#include "fault.h"
#include "heap.h"

GameData game;

enum { WORD = 4, LINE_BYTES = 2, MOST_ENTRIES = 0xffff };

static uint32_t checksum_of(const uint8_t *bytes, size_t size) {
  uint32_t hash = 0x811c9dc5u;
  for (size_t at = (HEADER_CHECKSUM + 1) * WORD; at < size; at++) {
    hash = (hash ^ bytes[at]) * 0x01000193u;
  }
  return hash;
}

static bool is_within(uint32_t number, uint32_t least, uint32_t most) {
  return number >= least && number <= most;
}

static bool read_header(const uint8_t *bytes, size_t size, bool is_first_version) {
  size_t header_words = is_first_version ? FIRST_HEADER_WORDS : HEADER_WORDS;
  if (size < header_words * WORD) return false;
  game = (GameData){
      .width = word_at(bytes, HEADER_WIDTH),
      .height = word_at(bytes, HEADER_HEIGHT),
      .cell_pixels = word_at(bytes, HEADER_CELL_PIXELS),
      .flags = word_at(bytes, HEADER_FLAGS),
      .instruction_count = word_at(bytes, HEADER_INSTRUCTIONS),
      .constant_count = word_at(bytes, HEADER_CONSTANTS),
      .cell_count = word_at(bytes, HEADER_CELLS),
      .sprite_side = is_first_version ? 0 : word_at(bytes, HEADER_SPRITE_SIDE),
      .byte_count = is_first_version ? 0 : word_at(bytes, HEADER_BYTES),
      .fixed_count = is_first_version ? FIRST_FIXED_CONSTANTS : FIXED_CONSTANTS,
  };
  if (game.width > LONGEST_SIDE || game.height > LONGEST_SIDE) return false;
  if (!is_within(game.constant_count, game.fixed_count, MOST_ENTRIES)) return false;
  if (game.instruction_count > MOST_ENTRIES || game.cell_count > MOST_ENTRIES) return false;
  if (!is_first_version && !is_within(game.byte_count, KEYBOARD_KEYS, MOST_ENTRIES * WORD)) {
    return false;
  }

  size_t words = header_words + game.instruction_count + game.constant_count + 2 * game.cell_count;
  if (size != words * WORD + game.instruction_count * LINE_BYTES + game.byte_count) return false;
  game.instructions = bytes + header_words * WORD;
  game.constants = game.instructions + game.instruction_count * WORD;
  game.cells = game.constants + game.constant_count * WORD;
  game.lines = bytes + words * WORD;
  game.bytes = game.lines + game.instruction_count * LINE_BYTES;
  return true;
}

static bool is_sound_value(Value value) {
  if (is_integer(value)) return true;
  if (is(KIND_BUILTIN, value)) return payload_of(value) < BUILTIN_COUNT;
  if (has_cell(value)) return payload_of(value) - FIRST_CONSTANT_CELL < game.cell_count;
  return value == NIL || value == TRUE || value == FALSE || value == UNSET;
}

static bool are_sound_values(const uint8_t *values, uint32_t count) {
  for (uint32_t index = 0; index < count; index++) {
    if (!is_sound_value(word_at(values, index))) return false;
  }
  return true;
}

static bool is_sound_instruction(uint32_t instruction) {
  switch (operation_of(instruction)) {
    case OP_CONSTANT:
      return operand_b(instruction) < game.constant_count;
    case OP_BUILTIN:
      return operand_b(instruction) < BUILTIN_COUNT;
    case OP_JUMP:
    case OP_JUMP_UNLESS:
    case OP_JUMP_IF_SET:
    case OP_JUMP_UNLESS_NIL:
    case OP_JUMP_UNLESS_IS:
    case OP_LOOP:
      return operand_b(instruction) < game.instruction_count;
    default:
      return operation_of(instruction) < OP_COUNT;
  }
}

static bool is_sound_code(void) {
  uint32_t last = OP_RETURN;
  for (uint32_t index = 0; index < game.instruction_count; index++) {
    last = word_at(game.instructions, index);
    if (!is_sound_instruction(last)) return false;
  }
  // Otherwise the machine could run off the end.
  return operation_of(last) == OP_RETURN;
}

bool load_game(const uint8_t *bytes, size_t size) {
  clear_fault();
  if (size < FIRST_HEADER_WORDS * WORD || word_at(bytes, HEADER_MAGIC) != FORMAT_MAGIC) {
    fail(FAULT_DATA, "there is no game; install the player with a game's .bin as external data");
  } else if (!is_within(word_at(bytes, HEADER_VERSION), 1, FORMAT_VERSION)) {
    fail(FAULT_DATA, "this game needs another player; install the one exported with it");
  } else {
    bool is_sound = word_at(bytes, HEADER_CHECKSUM) == checksum_of(bytes, size) &&
                    read_header(bytes, size, word_at(bytes, HEADER_VERSION) == 1) &&
                    is_sound_code() &&
                    are_sound_values(game.constants, game.constant_count) &&
                    are_sound_values(game.cells, 2 * game.cell_count);
    if (!is_sound) fail_as_damaged();
  }
  // Nothing may be read from data that has not passed.
  if (has_failed()) game = (GameData){0};
  return !has_failed();
}

uint32_t line_of(uint32_t instruction) {
  if (instruction >= game.instruction_count) return 0;
  const uint8_t *line = game.lines + instruction * LINE_BYTES;
  return line[0] | (uint32_t)line[1] << 8;
}
