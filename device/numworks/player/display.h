// Rectangles and text on the calculator's screen.
#pragma once
#include "../picture/layout.h"

enum {
  PAPER = RGB(0x14171f),
  SHADOW = RGB(0x0a0c11),
  PANEL = RGB(0x2b3140),
  FAINT = RGB(0x4a5262),
  QUIET = RGB(0x8f98a8),
  INK = RGB(0xd8dee9),
  GOOD = RGB(0x8ce060),
  BAD = RGB(0xf7575f),
  BRIGHT = RGB(0xffffff)
};

typedef struct {
  uint16_t ink, paper;
} Pen;

uint16_t shade_of(Colour colour);
// The same for text, where the plain colour gives way to a dark one on a light ground.
uint16_t ink_on(uint16_t paper, Colour colour);

void fill(Area area, uint16_t colour);
void draw_pixels(Area area, const uint16_t *pixels);
// One pixel wide, just outside the area.
void draw_border(Area area, uint16_t colour);

// One line at the top of the area, filled out with spaces. What does not fit ends in "...".
void draw_line(Area area, const char *text, Pen pen);

// Breaks the text at spaces, and fills all the lines of the area.
void draw_paragraph(Area area, const char *text, Pen pen);
// The same, with each line in the middle and nothing drawn beside it.
void draw_centred(Area area, const char *text, Pen pen);
uint32_t lines_in_paragraph(const char *text, uint32_t width);
