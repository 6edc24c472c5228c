#include "display.h"

#include <eadk.h>
#include <string.h>

enum { MOST_COLUMNS = SCREEN_WIDTH / CHARACTER_WIDTH, ELLIPSIS = 3 };

// The terminal's dark palette, in the order of the colours' constants.
static const uint16_t PALETTE[COLOUR_COUNT] = {
    INK,           QUIET,         RGB(0xf7575f), RGB(0xff9738), RGB(0xf7d838), RGB(0x8ce060),
    RGB(0x45b954), RGB(0x38d5e8), RGB(0x5b84ff), RGB(0xb86ef7), RGB(0xff8cc6),
};

uint16_t shade_of(Colour colour) {
  return colour < COLOUR_COUNT ? PALETTE[colour] : (uint16_t)(colour - COLOUR_COUNT);
}

// Red and blue go up to 31 and green to 63, and the eye sees green best and blue worst.
static bool is_light(uint16_t shade) {
  return 6 * (shade >> 11) + 6 * (shade >> 5 & 63) + 2 * (shade & 31) > 340;
}

uint16_t ink_on(uint16_t paper, Colour colour) {
  return shade_of(colour) == INK && is_light(paper) ? PAPER : shade_of(colour);
}

static eadk_rect_t rect_of(Area area) {
  return (eadk_rect_t){(uint16_t)area.x, (uint16_t)area.y, (uint16_t)area.width,
                       (uint16_t)area.height};
}

void fill(Area area, uint16_t colour) { eadk_display_push_rect_uniform(rect_of(area), colour); }

void draw_pixels(Area area, const uint16_t *pixels) {
  eadk_display_push_rect(rect_of(area), pixels);
}

void draw_border(Area area, uint16_t colour) {
  fill((Area){area.x - 1, area.y - 1, area.width + 2, 1}, colour);
  fill((Area){area.x - 1, area.y + area.height, area.width + 2, 1}, colour);
  fill((Area){area.x - 1, area.y, 1, area.height}, colour);
  fill((Area){area.x + area.width, area.y, 1, area.height}, colour);
}

static void draw_characters(Area area, const char *text, size_t length, Pen pen) {
  char line[MOST_COLUMNS + 1];
  size_t columns = area.width / CHARACTER_WIDTH;
  for (size_t column = 0; column < columns; column++) {
    // The system would take a line end as a move to the next line.
    line[column] = column < length && text[column] != '\n' ? text[column] : ' ';
  }
  if (length > columns && columns > ELLIPSIS) memset(line + columns - ELLIPSIS, '.', ELLIPSIS);
  line[columns] = '\0';
  eadk_point_t point = {(uint16_t)area.x, (uint16_t)area.y};
  eadk_display_draw_string(line, point, false, pen.ink, pen.paper);
}

void draw_line(Area area, const char *text, Pen pen) {
  draw_characters(area, text, strlen(text), pen);
}

static size_t first_line_length(const char *text, size_t columns) {
  size_t last_space = 0;
  for (size_t length = 0; length <= columns; length++) {
    if (text[length] == '\0' || text[length] == '\n') return length;
    if (text[length] == ' ') last_space = length;
  }
  return last_space > 0 ? last_space : columns;
}

static const char *after_line(const char *text, size_t length) {
  return text + length + (text[length] == ' ' || text[length] == '\n');
}

uint32_t lines_in_paragraph(const char *text, uint32_t width) {
  uint32_t lines = 0;
  for (; *text; lines++) text = after_line(text, first_line_length(text, width / CHARACTER_WIDTH));
  return lines;
}

void draw_paragraph(Area area, const char *text, Pen pen) {
  for (uint32_t left = area.height / LINE_HEIGHT; left > 0; left--, area.y += LINE_HEIGHT) {
    size_t length =
        left == 1 ? strlen(text) : first_line_length(text, area.width / CHARACTER_WIDTH);
    draw_characters(area, text, length, pen);
    text = after_line(text, length);
  }
}

void draw_centred(Area area, const char *text, Pen pen) {
  for (uint32_t line = 0; line < area.height / LINE_HEIGHT; line++) {
    size_t length = first_line_length(text, area.width / CHARACTER_WIDTH);
    uint32_t width = (uint32_t)length * CHARACTER_WIDTH;
    Area middle = {area.x + (area.width - width) / 2, area.y + line * LINE_HEIGHT, width, 0};
    if (length > 0) draw_characters(middle, text, length, pen);
    text = after_line(text, length);
  }
}
