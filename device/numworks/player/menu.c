#include "menu.h"

#include <string.h>

#include "../runtime/text.h"
#include "display.h"
#include "progress.h"
#include "screen.h"

enum {
  COLUMNS = 44,
  LEFT = (SCREEN_WIDTH - COLUMNS * CHARACTER_WIDTH) / 2,
  TOP = TITLE_HEIGHT + 5,
  ROW_HEIGHT = LINE_HEIGHT + 2,
  ROWS_SHOWN = 11,
  // A longer range is gone through in larger steps.
  MOST_STEPS = 200
};

// The options come first, and then the levels.
static struct {
  Settings chosen;
  uint32_t row, first_row;
  bool is_drawn;
} menu;

static uint32_t row_count(void) { return option_count() + level_count(); }

const Settings *chosen_settings(void) { return &menu.chosen; }

static void go_to(uint32_t row) {
  menu.row = row;
  if (row >= option_count()) menu.chosen.level = row - option_count();
  if (row < menu.first_row) menu.first_row = row;
  if (row >= menu.first_row + ROWS_SHOWN) menu.first_row = row + 1 - ROWS_SHOWN;
}

void open_menu(void) {
  menu.chosen = settings;
  menu.first_row = 0;
  menu.is_drawn = false;
  go_to(level_count() > 0 ? option_count() + settings.level : 0);
}

// Choices go round, and numbers stop at their bounds.
static void change_option(uint32_t option, int32_t across) {
  int32_t least = integer_in(option_part(option, OPTION_LEAST));
  int32_t most = integer_in(option_part(option, OPTION_MOST));
  bool goes_round = option_part(option, OPTION_VALUES) != NIL;
  int32_t number = menu.chosen.options[option] + across * (1 + (most - least - 1) / MOST_STEPS);
  if (number < least) number = goes_round ? most : least;
  if (number > most) number = goes_round ? least : most;
  menu.chosen.options[option] = number;
}

void move_in_menu(int32_t across, int32_t down) {
  if (menu.row < option_count()) change_option(menu.row, across);
  go_to((menu.row + row_count() + (uint32_t)down) % row_count());
}

static void describe_option(uint32_t option, Writer *name, Writer *note) {
  write_display(name, option_part(option, OPTION_LABEL));
  write_text(note, "< ");
  write_display(note, choice_in(option, OPTION_TEXTS, menu.chosen.options[option]));
  write_text(note, " >");
}

static void describe_level(uint32_t level, Writer *name, Writer *note) {
  if (level < 9) write_character(name, ' ');
  write_integer(name, (int32_t)level + 1);
  write_text(name, "  ");
  write_display(name, field_of(level_at(level), LEVEL_NAME));
  Best fewest = fewest_moves(level);
  bool has_other_options = memcmp(menu.chosen.options, settings.options, sizeof settings.options);
  if (!fewest.is_known || has_other_options) return;
  if (shows_moves(&match)) {
    write_grouped(note, fewest.value);
    write_text(note, fewest.value == 1 ? " move" : " moves");
  } else {
    write_text(note, "won");
  }
}

static void draw_row(uint32_t row) {
  Name name, note;
  Writer name_writer = WRITER_INTO(name), note_writer = WRITER_INTO(note);
  bool is_option = row < option_count();
  if (is_option) describe_option(row, &name_writer, &note_writer);
  else describe_level(row - option_count(), &name_writer, &note_writer);
  uint16_t paper = row == menu.row ? FAINT : PAPER;
  uint32_t y = TOP + (row - menu.first_row) * ROW_HEIGHT;
  uint32_t note_width = note_writer.length * CHARACTER_WIDTH;
  Area left = {LEFT, y, COLUMNS * CHARACTER_WIDTH - note_width, LINE_HEIGHT};
  draw_line(left, name, (Pen){row == menu.row ? BRIGHT : INK, paper});
  Area right = {left.x + left.width, y, note_width, LINE_HEIGHT};
  if (note_width > 0) draw_line(right, note, (Pen){is_option ? INK : GOOD, paper});
}

static void draw_description(void) {
  char description[2 * COLUMNS] = "";
  if (menu.row < option_count()) WRITE_INTO(description, option_part(menu.row, OPTION_DESCRIPTION));
  Area area = {LEFT, TOP + ROWS_SHOWN * ROW_HEIGHT + 4, COLUMNS * CHARACTER_WIDTH, LINE_HEIGHT};
  draw_line(area, description, (Pen){INK, PAPER});
}

void draw_menu(void) {
  if (!menu.is_drawn) {
    begin_screen(level_count() > 0 ? "Levels" : "Options");
    Area foot = {LEFT, SCREEN_HEIGHT - ROW_HEIGHT - 2, COLUMNS * CHARACTER_WIDTH, LINE_HEIGHT};
    draw_line(foot, "Arrows: choose  OK: play  Back: return", (Pen){QUIET, PAPER});
    menu.is_drawn = true;
  }
  uint32_t end = menu.first_row + ROWS_SHOWN;
  for (uint32_t row = menu.first_row; row < row_count() && row < end; row++) draw_row(row);
  draw_description();
}
