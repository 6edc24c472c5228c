// Values as text.
#pragma once
#include "value.h"

// What is written always ends in a zero byte, and is cut where the room ends.
typedef struct {
  char *start;
  uint32_t length, capacity;
  bool is_cut;
} Writer;

Writer writer_into(char *room, size_t size);
#define WRITER_INTO(array) writer_into(array, sizeof(array))

void write_character(Writer *writer, char character);
void write_text(Writer *writer, const char *text);
void write_integer(Writer *writer, int32_t number);
// With commas, as in 12,500.
void write_grouped(Writer *writer, int32_t number);
// Liscript's display form: a string has quotes only inside a list.
void write_display(Writer *writer, Value value);

// The same, in place of what the room held.
void write_into(char *room, size_t size, Value value);
#define WRITE_INTO(array, value) write_into(array, sizeof(array), value)

// The display forms of the parts, joined. A sentence has a limit on every host, other text only
// here.
Value new_string(const Value *parts, uint32_t count, bool is_sentence);

// FNV-1a's step, for telling cheaply whether something has changed.
static inline uint32_t hash_with(uint32_t hash, uint32_t more) {
  return (hash ^ more) * 0x01000193u;
}
// 0 for an empty text.
uint32_t hash_of(const char *text);

// For a symbol or a string.
bool reads_as(Value text, const char *word);

// -1, 0 or 1, for two symbols or strings.
int32_t order_of_texts(Value left, Value right);
