// The exported game. It stays in flash, where it costs no memory.
#pragma once
#include "value.h"

typedef struct {
  uint32_t width, height, cell_pixels, sprite_side, flags;
  uint32_t instruction_count, constant_count, fixed_count, cell_count, byte_count;
  const uint8_t *instructions, *constants, *cells, *lines, *bytes;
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

// One of the fixed constants, which data of an older version may lack.
static inline Value declared(uint32_t index) {
  return index < game.fixed_count ? constant(index) : UNSET;
}

static inline bool defines(uint32_t index) { return declared(index) != UNSET; }
static inline bool has_flag(enum Flag flag) { return game.flags & flag; }

static inline uint32_t operation_of(uint32_t instruction) { return instruction & 0xff; }
static inline uint32_t operand_a(uint32_t instruction) { return instruction >> 8 & 0xff; }
static inline uint32_t operand_b(uint32_t instruction) { return instruction >> 16; }
