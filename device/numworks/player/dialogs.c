#include "dialogs.h"

#include "../runtime/fault.h"
#include "../runtime/game_data.h"
#include "../runtime/text.h"
#include "display.h"
#include "menu.h"
#include "screen.h"

enum { TEXT_WIDTH = 40 * CHARACTER_WIDTH, PADDING = 6, MOST_LINES = 11, LONGEST_KEYS = 80 };

// It sits at the foot of the screen, to hide little of the board.
static void show_dialog(const char *heading, uint16_t colour, const char *text, const char *keys) {
  uint32_t lines = lines_in_paragraph(text, TEXT_WIDTH);
  if (lines > MOST_LINES) lines = MOST_LINES;
  uint32_t key_lines = lines_in_paragraph(keys, TEXT_WIDTH);
  Area box = {.width = TEXT_WIDTH + 2 * PADDING,
              .height = (1 + lines + key_lines) * LINE_HEIGHT + 3 * PADDING};
  box.x = (SCREEN_WIDTH - box.width) / 2;
  box.y = SCREEN_HEIGHT - PADDING - box.height;
  fill(box, PANEL);
  draw_border(box, colour);

  Area area = {box.x + PADDING, box.y + PADDING, TEXT_WIDTH, lines * LINE_HEIGHT};
  draw_line(area, heading, (Pen){colour, PANEL});
  area.y += LINE_HEIGHT;
  draw_paragraph(area, text, (Pen){INK, PANEL});
  area.y += area.height + PADDING;
  area.height = key_lines * LINE_HEIGHT;
  draw_paragraph(area, keys, (Pen){QUIET, PANEL});
  forget_screen();
}

typedef char Keys[LONGEST_KEYS + 1];

// The keys for undo and for the menu get a second line, in a game that has them.
static const char *with_more_keys(Keys keys, const char *first_line, bool offers_undo) {
  Writer writer = writer_into(keys, sizeof(Keys));
  write_text(&writer, first_line);
  if (offers_undo || has_menu()) write_character(&writer, '\n');
  if (offers_undo) write_text(&writer, "Backspace: undo  ");
  if (has_menu()) write_text(&writer, level_count() > 0 ? "var: levels" : "var: options");
  return keys;
}

void show_welcome(void) {
  char help[2 * LONGEST_SENTENCE + 2];
  Writer writer = WRITER_INTO(help);
  // The keys come first, since a long help may be cut.
  if (defines(CONSTANT_KEY_HELP)) {
    write_display(&writer, declared(CONSTANT_KEY_HELP));
    write_character(&writer, '\n');
  }
  write_display(&writer, constant(CONSTANT_HELP));
  const char *first_line = has_flag(FLAG_UNDO) ? "OK: play  Toolbox: pause  Home: leave"
                                               : "OK: play  Backspace: pause  Home: leave";
  Keys keys;
  show_dialog("Ready", INK, help, with_more_keys(keys, first_line, has_flag(FLAG_UNDO)));
}

void show_pause(void) {
  const char *first_line = level_count() > 0 ? "OK: go on  Back: restart  Home: leave"
                                             : "OK: go on  Back: new game  Home: leave";
  Keys keys;
  show_dialog("Paused", INK, "", with_more_keys(keys, first_line, false));
}

static const char *keys_after_ending(void) {
  if (level_count() == 0) return "OK: new game  Home: leave";
  if (match.outcome != OUTCOME_WON) return "OK: try again  Home: leave";
  if (settings.level + 1 == level_count()) return "OK: levels  Back: again  Home: leave";
  return "OK: next level  Back: again  Home: leave";
}

void show_ending(void) {
  Keys keys;
  with_more_keys(keys, keys_after_ending(), can_undo());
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
  Keys keys = "Home: leave";
  if (fault.kind != FAULT_DATA) with_more_keys(keys, "OK: new game  Home: leave", false);
  show_dialog(heading, BAD, fault.message, keys);
}
