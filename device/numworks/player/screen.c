#include "screen.h"

#include <string.h>

#include "../runtime/fault.h"
#include "../runtime/game_data.h"
#include "../runtime/text.h"
#include "tiles.h"

enum { MOST_VALUE_LINES = MOST_LABELS + 2, LONGEST_VALUE_LINE = 20 };

typedef char ValueLine[LONGEST_VALUE_LINE + 1];

static struct {
  bool is_known;
  Layout layout;
  ValueLine values[MOST_VALUE_LINES];
  Name titles[1 + MOST_INSETS];
  char caption[LONGEST_SENTENCE + 1];
  Tile tiles[BOARD_CELLS + INSET_CELLS];
} shown;

void forget_screen(void) { shown.is_known = false; }

// Keeps the text, and tells whether it differs from what was kept.
static bool has_changed(char *kept, const char *text) {
  if (strcmp(kept, text) == 0) return false;
  strcpy(kept, text);
  return true;
}

static void start_afresh(const Layout *layout) {
  memset(&shown, 0, sizeof shown);
  shown.is_known = true;
  shown.layout = *layout;
  fill((Area){0, 0, SCREEN_WIDTH, TITLE_HEIGHT}, PANEL);
  fill((Area){0, TITLE_HEIGHT, SCREEN_WIDTH, SCREEN_HEIGHT - TITLE_HEIGHT}, PAPER);
  Name title;
  Writer writer = WRITER_INTO(title);
  write_display(&writer, constant(CONSTANT_TITLE));
  uint32_t width = writer.length * CHARACTER_WIDTH;
  draw_line((Area){(SCREEN_WIDTH - width) / 2, 2, width, LINE_HEIGHT}, title, (Pen){INK, PANEL});
  for (uint32_t index = 0; index < match.picture.grid_count; index++) {
    draw_border(layout->grids[index], FAINT);
  }
}

static void draw_grid(uint32_t index) {
  const Grid *grid = &match.picture.grids[index];
  Area area = shown.layout.grids[index];
  if (has_changed(shown.titles[index], grid->title)) {
    Area above = {area.x, area.y - LINE_HEIGHT - 1, shown.layout.values.width, LINE_HEIGHT};
    draw_line(above, grid->title, (Pen){QUIET, PAPER});
  }
  uint32_t size = area.width / grid->width;
  for (uint32_t cell = 0; cell < grid->width * grid->height; cell++) {
    Tile tile = match.picture.tiles[grid->first_tile + cell];
    Tile *old = &shown.tiles[grid->first_tile + cell];
    if (tile.glyph == old->glyph && tile.colour == old->colour) continue;
    *old = tile;
    uint32_t x = area.x + cell % grid->width * size;
    uint32_t y = area.y + cell / grid->width * size;
    draw_tile((Area){x, y, size, size}, tile);
  }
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
  if (has_changed(shown.values[line], text)) draw_line(area, text, (Pen){INK, PAPER});
}

static void draw_score(uint32_t line, const char *name, bool is_known, int32_t score) {
  Name value;
  Writer writer = WRITER_INTO(value);
  if (is_known) write_grouped(&writer, score);
  else write_text(&writer, "-");
  draw_value(line, name, value);
}

static void draw_values(BestScore best) {
  uint32_t line = 0;
  if (match.has_score) {
    draw_score(line++, "Score", true, match.score);
    draw_score(line++, "Best", best.is_known, best.score);
  }
  for (uint32_t index = 0; index < match.picture.label_count; index++) {
    draw_value(line++, match.picture.labels[index].name, match.picture.labels[index].value);
  }
}

static void draw_caption(void) {
  // As in the terminal, a game with a clock moves on too soon for a refusal to be read.
  bool shows_refusal = match.reason[0] && match.outcome == OUTCOME_PLAYING && !match.has_clock;
  const char *caption = shows_refusal ? match.reason : match.picture.caption;
  if (has_changed(shown.caption, caption)) {
    draw_paragraph(shown.layout.caption, caption, (Pen){INK, PAPER});
  }
}

void draw_match(BestScore best) {
  Layout layout = lay_out(&match);
  if (has_failed()) return;
  if (!shown.is_known || memcmp(&layout, &shown.layout, sizeof layout) != 0) start_afresh(&layout);
  for (uint32_t index = 0; index < match.picture.grid_count; index++) draw_grid(index);
  draw_values(best);
  draw_caption();
}
