#include "grid_texts.h"

#include <string.h>

#include "../machine/spots.h"
#include "../runtime/text.h"
#include "tiles.h"

enum { BANNER_PADDING = 4 };

typedef struct {
  bool is_banner;
  Colour colour;
  int32_t spot;
  char text[LONGEST_SENTENCE + 1];
} GridText;

static void read_text(GridText *read, Value drawing) {
  read->is_banner = maker_of(drawing) == BUILTIN_BANNER;
  read->colour = read->is_banner ? 0 : (Colour)integer_in(field_of(drawing, 0));
  read->spot = read->is_banner ? -1 : integer_in(field_of(drawing, 1));
  WRITE_INTO(read->text, field_of(drawing, read->is_banner ? 0 : 2));
}

uint32_t hash_of_texts(const Grid *grid) {
  uint32_t hash = 0;
  for (uint32_t left = length_up_to(grid->texts, MOST_TEXTS); left > 0; left--) {
    GridText text;
    read_text(&text, element_at(grid->texts, left - 1));
    hash = hash_with(hash_with(hash, text.colour), (uint32_t)text.spot);
    hash = hash_with(hash, hash_of(text.text));
  }
  return hash;
}

static void draw_banner(const char *text, Area area) {
  if (area.width < CHARACTER_WIDTH || area.height < LINE_HEIGHT + 2 * BANNER_PADDING) return;
  uint32_t lines = lines_in_paragraph(text, area.width);
  uint32_t most_lines = (area.height - 2 * BANNER_PADDING) / LINE_HEIGHT;
  uint32_t height = (lines < most_lines ? lines : most_lines) * LINE_HEIGHT;
  if (height == 0) return;
  uint32_t y = area.y + (area.height - height) / 2;
  fill((Area){area.x, y - BANNER_PADDING, area.width, height + 2 * BANNER_PADDING}, SHADOW);
  draw_centred((Area){area.x, y, area.width, height}, text, (Pen){BRIGHT, SHADOW});
}

// It is cut at the grid's edge. The system's font needs a colour behind it.
static void draw_written(const GridText *text, const Grid *grid, Area area, uint16_t paper) {
  if (!is_inside(text->spot, grid->width, grid->height) || area.height < LINE_HEIGHT) return;
  uint32_t size = area.width / grid->width;
  uint32_t column = (uint32_t)column_of(text->spot), row = (uint32_t)row_of(text->spot);
  uint32_t middle = row * size + size / 2;
  uint32_t top = middle < LINE_HEIGHT / 2 ? 0 : middle - LINE_HEIGHT / 2;
  if (top + LINE_HEIGHT > area.height) top = area.height - LINE_HEIGHT;
  uint32_t room = area.width - column * size;
  uint32_t width = (uint32_t)strlen(text->text) * CHARACTER_WIDTH;
  Area line = {area.x + column * size, area.y + top, width < room ? width : room, LINE_HEIGHT};
  Tile beneath = match.picture.tiles[grid->first_tile + row * grid->width + column];
  uint16_t ground = ground_of(beneath, paper);
  draw_line(line, text->text, (Pen){ink_on(ground, text->colour), ground});
}

void draw_texts(const Grid *grid, Area area, uint16_t paper) {
  for (uint32_t left = length_up_to(grid->texts, MOST_TEXTS); left > 0; left--) {
    GridText text;
    read_text(&text, element_at(grid->texts, left - 1));
    if (text.is_banner) draw_banner(text.text, area);
    else draw_written(&text, grid, area, paper);
  }
}
