#include "colours.h"

#include "../runtime/expect.h"
#include "../runtime/heap.h"
#include "../runtime/text.h"

enum { LONGEST_COLOUR = 7, NO_COLOUR = LAST_COLOUR + 1 };

static const struct {
  char name[LONGEST_COLOUR];
  uint16_t shade;
} NAMES[] = {
    {"black", RGB(0x14161c)},  {"white", RGB(0xffffff)},  {"gray", RGB(0x8c95a3)},
    {"grey", RGB(0x8c95a3)},   {"brown", RGB(0x8a5a32)},  {"red", RGB(0xe8434d)},
    {"orange", RGB(0xff9433)}, {"yellow", RGB(0xffd93b)}, {"lime", RGB(0x94e05a)},
    {"green", RGB(0x36a84e)},  {"cyan", RGB(0x3cd3e6)},   {"blue", RGB(0x4674f0)},
    {"purple", RGB(0xa960ec)}, {"pink", RGB(0xff8fc4)},
};

static char lower_case(char letter) {
  return letter >= 'A' && letter <= 'Z' ? (char)(letter - 'A' + 'a') : letter;
}

// With three digits, each counts twice.
static Colour from_digits(const char *digits, uint32_t count) {
  if (count != 3 && count != 6) return NO_COLOUR;
  uint32_t rgb = 0;
  for (uint32_t place = 0; place < 6; place++) {
    char digit = lower_case(digits[place * count / 6]);
    if (digit >= '0' && digit <= '9') rgb = rgb << 4 | (uint32_t)(digit - '0');
    else if (digit >= 'a' && digit <= 'f') rgb = rgb << 4 | (uint32_t)(digit - 'a' + 10);
    else return NO_COLOUR;
  }
  return COLOUR_COUNT + (Colour)RGB(rgb);
}

static Colour from_name(const char *text) {
  for (size_t index = 0; index < sizeof NAMES / sizeof *NAMES; index++) {
    const char *name = NAMES[index].name;
    uint32_t at = 0;
    while (name[at] && name[at] == lower_case(text[at])) at++;
    if (!name[at] && !text[at]) return COLOUR_COUNT + (Colour)NAMES[index].shade;
  }
  return NO_COLOUR;
}

Colour expect_exact_colour(Value name) {
  Colour colour = NO_COLOUR;
  uint32_t length = has_characters(name) ? length_up_to(tail_of(name), LONGEST_COLOUR + 1) : 0;
  if (has_flag(FLAG_SECOND_EDITION) && length > 0 && length <= LONGEST_COLOUR) {
    char text[LONGEST_COLOUR + 1];
    WRITE_INTO(text, name);
    colour = text[0] == '#' ? from_digits(text + 1, length - 1) : from_name(text);
  }
  if (colour != NO_COLOUR) return colour;
  fail_expecting("a colour", name);
  return 0;
}

Colour expect_colour(Value name) {
  for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
    Value known = constant(FIRST_COLOUR + colour);
    if (name == known) return colour;
    if (is(KIND_STRING, name) && has_characters(known) && order_of_texts(name, known) == 0) {
      return colour;
    }
  }
  return expect_exact_colour(name);
}
