#include "screen.h"

#include <string.h>

#include "../runtime/fault.h"
#include "../runtime/game_data.h"
#include "../runtime/text.h"
#include "grid_texts.h"
#include "progress.h"
#include "tiles.h"

enum { MOST_VALUE_LINES = MOST_LABELS + 5, LONGEST_VALUE_LINE = 20, LONGEST_TITLE = 45 };

typedef char ValueLine[LONGEST_VALUE_LINE + 1];

// Texts are kept as their hashes, which takes far less memory.
static struct {
  bool is_known;
  Layout layout;
  uint32_t values[MOST_VALUE_LINES];
  uint32_t titles[1 + MOST_INSETS];
  // Of each grid's backdrop and texts.
  uint32_t extras[1 + MOST_INSETS];
  uint32_t caption, cursor, beat;
  Tile tiles[BOARD_CELLS + INSET_CELLS];
} shown;

void forget_screen(void) { shown.is_known = false; }

// Keeps the hash, and tells whether it differs from what was kept.
static bool has_changed(uint32_t *kept, uint32_t hash) {
  bool differs = *kept != hash;
  *kept = hash;
  return differs;
}

void begin_screen(const char *more) {
  forget_screen();
  fill((Area){0, 0, SCREEN_WIDTH, TITLE_HEIGHT}, PANEL);
  fill((Area){0, TITLE_HEIGHT, SCREEN_WIDTH, SCREEN_HEIGHT - TITLE_HEIGHT}, PAPER);
  char title[LONGEST_TITLE + 1];
  Writer writer = WRITER_INTO(title);
  write_display(&writer, constant(CONSTANT_TITLE));
  if (*more) write_text(&writer, ": ");
  write_text(&writer, more);
  uint32_t width = writer.length * CHARACTER_WIDTH;
  draw_line((Area){(SCREEN_WIDTH - width) / 2, 2, width, LINE_HEIGHT}, title, (Pen){INK, PANEL});
}

static void start_afresh(const Layout *layout) {
  Name level = "";
  if (level_count() > 0) WRITE_INTO(level, field_of(level_at(settings.level), LEVEL_NAME));
  begin_screen(level);
  memset(&shown, 0, sizeof shown);
  shown.is_known = true;
  shown.layout = *layout;
  shown.cursor = NO_CURSOR;
  for (uint32_t index = 0; index < match.picture.grid_count; index++) {
    draw_border(layout->grids[index], FAINT);
  }
}

static void draw_cell(uint32_t grid_index, uint32_t cell, Surroundings around) {
  const Grid *grid = &match.picture.grids[grid_index];
  Area area = shown.layout.grids[grid_index];
  uint32_t size = area.width / grid->width;
  Area place = {area.x + cell % grid->width * size, area.y + cell / grid->width * size, size, size};
  draw_tile(place, match.picture.tiles[grid->first_tile + cell], around);
}

static void draw_grid(uint32_t index, uint32_t cursor, uint32_t beat) {
  const Grid *grid = &match.picture.grids[index];
  Area area = shown.layout.grids[index];
  if (has_changed(&shown.titles[index], hash_of(grid->title))) {
    Area above = {area.x, area.y - LINE_HEIGHT - 1, shown.layout.values.width, LINE_HEIGHT};
    draw_line(above, grid->title, (Pen){QUIET, PAPER});
  }
  uint16_t paper = grid->backdrop ? shade_of(grid->backdrop) : PAPER;
  bool is_stale = has_changed(&shown.extras[index], hash_with(hash_of_texts(grid), grid->backdrop));
  bool has_beaten = match.picture.is_animated && beat != shown.beat;
  bool has_cursor_moved = index == 0 && cursor != shown.cursor;
  bool needs_care = is_stale || has_beaten || has_cursor_moved;
  bool has_drawn = false;
  const Tile *tiles = match.picture.tiles + grid->first_tile;
  Tile *old_tiles = shown.tiles + grid->first_tile;
  for (uint32_t cell = 0, count = grid->width * grid->height; cell < count; cell++) {
    Tile tile = tiles[cell];
    if (tile == old_tiles[cell] && !needs_care) continue;
    bool is_due = is_stale || !look_alike(tile, old_tiles[cell]) ||
                  (has_cursor_moved && (cell == cursor || cell == shown.cursor)) ||
                  (has_beaten && is_animated(tile));
    old_tiles[cell] = tile;
    if (is_due) draw_cell(index, cell, (Surroundings){paper, beat, index == 0 && cell == cursor});
    has_drawn |= is_due;
  }
  if (has_drawn) draw_texts(grid, area, paper);
}

// The name goes on the left and the value on the right. Where room is short, the name gives way.
static void draw_value(uint32_t line, const char *name, const char *value) {
  Area area = shown.layout.values;
  area.y += line * LINE_HEIGHT;
  size_t columns = area.width / CHARACTER_WIDTH;
  size_t value_length = strlen(value);
  ValueLine text;
  Writer writer = writer_into(text, columns + 1);
  while (*name && writer.length + 1 + value_length < columns) write_character(&writer, *name++);
  while (writer.length + value_length < columns) write_character(&writer, ' ');
  write_text(&writer, value);
  if (writer.is_cut) memset(text + columns - 3, '.', 3);
  if (has_changed(&shown.values[line], hash_of(text))) draw_line(area, text, (Pen){INK, PAPER});
}

static void draw_number(uint32_t line, const char *name, Best number) {
  Name value;
  Writer writer = WRITER_INTO(value);
  if (number.is_known) write_grouped(&writer, number.value);
  else write_text(&writer, "-");
  draw_value(line, name, value);
}

static void draw_values(void) {
  uint32_t line = 0;
  if (level_count() > 0) draw_number(line++, "Level", (Best){true, (int32_t)settings.level + 1});
  if (shows_moves(&match)) {
    draw_number(line++, "Moves", (Best){true, (int32_t)match.moves});
    draw_number(line++, match.has_score ? "Fewest" : "Best", fewest_moves(settings.level));
  }
  if (match.has_score) {
    draw_number(line++, "Score", (Best){true, match.score});
    draw_number(line++, "Best", best_score());
  }
  for (uint32_t index = 0; index < match.picture.label_count; index++) {
    draw_value(line++, match.picture.labels[index].name, match.picture.labels[index].value);
  }
}

static void draw_caption(void) {
  // As in the terminal, a game with a clock moves on too soon for a refusal to be read.
  bool shows_refusal = match.reason[0] && match.outcome == OUTCOME_PLAYING && !match.has_clock;
  const char *caption = shows_refusal ? match.reason : match.picture.caption;
  if (has_changed(&shown.caption, hash_of(caption))) {
    draw_paragraph(shown.layout.caption, caption, (Pen){INK, PAPER});
  }
}

void draw_match(uint32_t cursor, uint32_t beat) {
  Layout layout = lay_out(&match);
  if (has_failed()) return;
  if (!shown.is_known || memcmp(&layout, &shown.layout, sizeof layout) != 0) start_afresh(&layout);
  for (uint32_t index = 0; index < match.picture.grid_count; index++) {
    draw_grid(index, cursor, beat);
  }
  shown.cursor = cursor;
  shown.beat = beat;
  keep_as_shown();
  draw_values();
  draw_caption();
}
