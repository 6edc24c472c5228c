// The few functions of the C library that the player and the compiler call, so that the app holds
// no one else's code.
#include <stdint.h>
#include <string.h>

typedef uint32_t __attribute__((may_alias)) Word;

// Every frame clears its picture, so this goes a word at a time where it can.
void *memset(void *start, int byte, size_t size) {
  uint8_t *at = start;
  uint8_t *end = at + size;
  Word pattern = (uint8_t)byte * 0x01010101u;
  while (at < end && (uintptr_t)at % sizeof(Word) != 0) *at++ = (uint8_t)byte;
  for (; (size_t)(end - at) >= sizeof(Word); at += sizeof(Word)) *(Word *)at = pattern;
  while (at < end) *at++ = (uint8_t)byte;
  return start;
}

void *memcpy(void *restrict target, const void *restrict source, size_t size) {
  uint8_t *to = target;
  const uint8_t *from = source;
  for (size_t index = 0; index < size; index++) to[index] = from[index];
  return target;
}

int memcmp(const void *left, const void *right, size_t size) {
  const uint8_t *left_bytes = left;
  const uint8_t *right_bytes = right;
  for (size_t index = 0; index < size; index++) {
    if (left_bytes[index] != right_bytes[index]) return left_bytes[index] - right_bytes[index];
  }
  return 0;
}

size_t strlen(const char *text) {
  size_t length = 0;
  while (text[length]) length++;
  return length;
}
