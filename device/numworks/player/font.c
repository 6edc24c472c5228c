#include "font.h"

#include <string.h>

// A character is followed by a blank column and a blank row.
enum { WIDTH = 3, HEIGHT = 5, PITCH = WIDTH + 1, ROW_PITCH = HEIGHT + 1, ASCII = 128 };

// Each octal digit is a row, from the top down. Small letters are drawn as capitals.
static const uint16_t GLYPHS[ASCII] = {
    ['!'] = 022202, ['"'] = 055000, ['#'] = 057575, ['$'] = 036236, ['%'] = 051245,
    ['&'] = 025253, ['\''] = 022000, ['('] = 012221, [')'] = 042224, ['*'] = 005250,
    ['+'] = 002720, [','] = 000024, ['-'] = 000700, ['.'] = 000002, ['/'] = 011244,
    ['0'] = 075557, ['1'] = 026227, ['2'] = 071747, ['3'] = 071317, ['4'] = 055711,
    ['5'] = 074717, ['6'] = 074757, ['7'] = 071122, ['8'] = 075757, ['9'] = 075717,
    [':'] = 002020, [';'] = 002024, ['<'] = 012421, ['='] = 007070, ['>'] = 042124,
    ['?'] = 061202, ['@'] = 025743, ['A'] = 025755, ['B'] = 065656, ['C'] = 034443,
    ['D'] = 065556, ['E'] = 074647, ['F'] = 074644, ['G'] = 034553, ['H'] = 055755,
    ['I'] = 072227, ['J'] = 011152, ['K'] = 055655, ['L'] = 044447, ['M'] = 057755,
    ['N'] = 065555, ['O'] = 025552, ['P'] = 065644, ['Q'] = 025563, ['R'] = 065655,
    ['S'] = 034216, ['T'] = 072222, ['U'] = 055557, ['V'] = 055552, ['W'] = 055775,
    ['X'] = 055255, ['Y'] = 055222, ['Z'] = 071247, ['['] = 032223, ['\\'] = 044211,
    [']'] = 062226, ['^'] = 025000, ['_'] = 000007, ['`'] = 042000, ['{'] = 032623,
    ['|'] = 022222, ['}'] = 062326, ['~'] = 001740,
};

FittedText fit_text(const char *text, uint32_t cell) {
  uint32_t length = (uint32_t)strlen(text);
  uint32_t columns = length * PITCH - 1 <= cell ? length : (length + 1) / 2;
  uint32_t width = columns * PITCH - 1;
  uint32_t height = (columns < length ? 2 : 1) * ROW_PITCH - 1;
  // At most three quarters of the cell's width, and about half of its height.
  uint32_t by_width = 3 * cell / 4 / width;
  uint32_t by_height = cell / 2 / height;
  // The smallest size is hard to read, so it is the last resort.
  if (by_height < 2 && 2 * height + 2 <= cell) by_height = 2;
  uint32_t scale = by_width < by_height ? by_width : by_height;
  if (scale == 0) scale = 1;
  int32_t left = ((int32_t)cell - (int32_t)(width * scale)) / 2;
  int32_t top = ((int32_t)cell - (int32_t)(height * scale)) / 2;
  return (FittedText){text, length, columns, scale, left, top};
}

bool text_covers(const FittedText *fitted, int32_t x, int32_t y) {
  if (x < fitted->left || y < fitted->top) return false;
  uint32_t across = (uint32_t)(x - fitted->left) / fitted->scale;
  uint32_t down = (uint32_t)(y - fitted->top) / fitted->scale;
  uint32_t index = down / ROW_PITCH * fitted->columns + across / PITCH;
  if (across / PITCH >= fitted->columns || index >= fitted->length) return false;
  if (across % PITCH == WIDTH || down % ROW_PITCH == HEIGHT) return false;
  uint32_t character = (uint8_t)fitted->text[index] % ASCII;
  if (character >= 'a' && character <= 'z') character -= 'a' - 'A';
  uint32_t bit = (HEIGHT - 1 - down % ROW_PITCH) * WIDTH + WIDTH - 1 - across % PITCH;
  return GLYPHS[character] >> bit & 1;
}
