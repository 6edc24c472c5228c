#include "calculator.h"

#include <stdbool.h>

enum {
  PUSH_RECT = 19,
  PUSH_UNIFORM = 20,
  WAIT_FOR_VBLANK = 21,
  SCAN = 34,
  RANDOM = 45,
  MILLIS = 48,
  SLEEP = 49,
  // These are not the system's numbers.
  FRAME_END = 253,
  RETURNED = 254,
  DRAW_STRING = 255
};

enum { HOME = 1 << 6, ENTRY_WORD = 5, LONGEST_WAIT_MS = 60000, THUMB_RETURN = 0x4770 };
#define UNTIL_FRAME 0xffffffffu

static struct {
  uint32_t keys, upper_keys, milliseconds;
} entry;
static uint32_t seed, entries_left, now, entry_start;
static bool has_drawn;

static uint32_t read_word(void) {
  uint32_t word;
  read_input(&word, sizeof word);
  return word;
}

static void log_call(uint32_t call, uint32_t a, uint32_t b, uint32_t c) {
  uint32_t record[] = {call, a, b, c};
  write_log(record, sizeof record);
}

static void fill_with_garbage(uint32_t address, uint32_t size) {
  volatile uint8_t *bytes = memory_at(address);
  for (uint32_t index = 0; index < size; index++) bytes[index] = GARBAGE;
}

// After the script, Home stays down. An app that then sleeps on and on has failed to leave.
static void next_entry(void) {
  entry_start = now;
  if (entries_left == 0) {
    entry.keys = HOME;
    entry.upper_keys = 0;
    entry.milliseconds = UNTIL_FRAME;
    return;
  }
  entries_left--;
  read_input(&entry, sizeof entry);
}

uint32_t switch_on(uint8_t trap) {
  read_input(memory_at(FLASH_START), read_word());
  fill_with_garbage(RAM_START, RAM_BYTES);
  fill_with_garbage(STACK_START, STACK_BYTES);
  *(uint32_t *)memory_at(TEXT_POINTER) = TEXT_STUB | 1;
  uint16_t *stub = memory_at(TEXT_STUB);
  stub[0] = (uint16_t)(trap << 8 | DRAW_STRING);
  stub[1] = THUMB_RETURN;
  seed = read_word();
  entries_left = read_word();
  next_entry();
  return (FLASH_START + ((uint32_t *)memory_at(FLASH_START))[ENTRY_WORD]) | 1;
}

static void sleep_for(uint32_t milliseconds) {
  uint32_t instructions = take_instruction_count();
  if (has_drawn) log_call(FRAME_END, instructions, 0, 0);
  bool is_over =
      entry.milliseconds == UNTIL_FRAME ? has_drawn : now - entry_start >= entry.milliseconds;
  has_drawn = false;
  if (is_over) next_entry();
  else now += milliseconds;
  if (now - entry_start > LONGEST_WAIT_MS) quit(3);
}

static void draw_string(const uint32_t *registers) {
  const char *text = memory_at(registers[0]);
  uint32_t length = 0;
  while (text[length]) length++;
  log_call(DRAW_STRING, registers[1], length, registers[3]);
  write_log(text, length);
}

void serve(uint32_t call, uint32_t *registers, uint32_t stack_pointer) {
  switch (call) {
    case PUSH_RECT:
      log_call(call, registers[0], registers[1], 0);
      write_log(memory_at(registers[2]), 2 * (registers[1] & 0xffff) * (registers[1] >> 16));
      break;
    case PUSH_UNIFORM:
      log_call(call, registers[0], registers[1], registers[2]);
      break;
    case DRAW_STRING:
      draw_string(registers);
      // The fifth argument is the colour behind the text.
      write_log(memory_at(stack_pointer), 2);
      break;
    case WAIT_FOR_VBLANK:
      log_call(call, now, 0, 0);
      has_drawn = true;
      break;
    case SCAN:
    case MILLIS:
      registers[0] = call == SCAN ? entry.keys : now;
      registers[1] = call == SCAN ? entry.upper_keys : 0;
      break;
    case RANDOM:
      registers[0] = seed++;
      break;
    case SLEEP:
      sleep_for(registers[0]);
      break;
    default:
      quit(4);
  }
}

void switch_off(void) {
  const uint8_t *stack = memory_at(STACK_START);
  uint32_t untouched = 0;
  while (untouched < STACK_BYTES && stack[untouched] == GARBAGE) untouched++;
  log_call(RETURNED, STACK_BYTES - untouched, entries_left, 0);
  quit(0);
}
