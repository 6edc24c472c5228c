#include "dialogs.h"

#include "../runtime/fault.h"
#include "../runtime/game_data.h"
#include "../runtime/text.h"
#include "display.h"
#include "screen.h"

enum { TEXT_WIDTH = 40 * CHARACTER_WIDTH, PADDING = 6, MOST_LINES = 11 };
enum { GOOD = RGB(0x8ce060), BAD = RGB(0xf7575f) };

// It sits at the foot of the screen, to hide little of the board.
static void show_dialog(const char *heading, uint16_t colour, const char *text, const char *keys) {
  uint32_t lines = lines_in_paragraph(text, TEXT_WIDTH);
  if (lines > MOST_LINES) lines = MOST_LINES;
  Area box = {.width = TEXT_WIDTH + 2 * PADDING, .height = (lines + 2) * LINE_HEIGHT + 3 * PADDING};
  box.x = (SCREEN_WIDTH - box.width) / 2;
  box.y = SCREEN_HEIGHT - PADDING - box.height;
  fill(box, PANEL);
  draw_border(box, colour);

  Area area = {box.x + PADDING, box.y + PADDING, TEXT_WIDTH, lines * LINE_HEIGHT};
  draw_line(area, heading, (Pen){colour, PANEL});
  area.y += LINE_HEIGHT;
  draw_paragraph(area, text, (Pen){INK, PANEL});
  area.y += area.height + PADDING;
  draw_line(area, keys, (Pen){QUIET, PANEL});
  forget_screen();
}

void show_welcome(void) {
  char help[LONGEST_SENTENCE + 1];
  Writer writer = WRITER_INTO(help);
  write_display(&writer, constant(CONSTANT_HELP));
  show_dialog("Ready", INK, help, "OK: play  Backspace: pause  Home: leave");
}

void show_pause(void) { show_dialog("Paused", INK, "", "OK: go on  Back: new game  Home: leave"); }

void show_ending(void) {
  const char *keys = "OK: new game  Home: leave";
  if (match.outcome == OUTCOME_WON) show_dialog("You win", GOOD, match.reason, keys);
  else show_dialog("Game over", BAD, match.reason, keys);
}

void show_fault(void) {
  Name heading;
  Writer writer = WRITER_INTO(heading);
  write_text(&writer, "Error");
  if (fault.handler) {
    write_text(&writer, " in ");
    write_text(&writer, fault.handler);
  }
  if (fault.line > 0) {
    write_text(&writer, ", line ");
    write_integer(&writer, (int32_t)fault.line);
  }
  fill((Area){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT}, PAPER);
  const char *keys = fault.kind == FAULT_DATA ? "Home: leave" : "OK: new game  Home: leave";
  show_dialog(heading, BAD, fault.message, keys);
}
