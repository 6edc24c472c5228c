// The exported game. It stays in flash, where it costs no memory.
#pragma once
#include "value.h"

typedef struct {
  uint32_t width, height, cell_pixels;
  bool has_caption;
  uint32_t instruction_count, constant_count, cell_count;
  const uint8_t *instructions, *constants, *cells, *lines;
} GameData;

extern GameData game;

// Checks every reference in the data, so that the machine can trust them. False after a fault.
bool load_game(const uint8_t *bytes, size_t size);

uint32_t line_of(uint32_t instruction);

// The installer puts the data at any address.
static inline uint32_t word_at(const uint8_t *words, uint32_t index) {
  uint32_t word;
  __builtin_memcpy(&word, words + index * sizeof word, sizeof word);
  return word;
}

static inline Value constant(uint32_t index) { return word_at(game.constants, index); }

static inline uint32_t operation_of(uint32_t instruction) { return instruction & 0xff; }
static inline uint32_t operand_a(uint32_t instruction) { return instruction >> 8 & 0xff; }
static inline uint32_t operand_b(uint32_t instruction) { return instruction >> 16; }
