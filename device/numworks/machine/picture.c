#include "picture.h"

#include "../runtime/expect.h"
#include "../runtime/stack.h"
#include "../runtime/text.h"
#include "records.h"
#include "spots.h"

typedef struct {
  Picture *picture;
  uint32_t parts, inset_tiles;
} Painter;

static void paint_all(Painter *painter, const Grid *grid, Value drawings);

static bool count_part(Painter *painter) {
  if (++painter->parts > MOST_VIEW_PARTS) fail(FAULT_GAME, "there are too many drawings and spots");
  return !has_failed();
}

static void put(Painter *painter, const Grid *grid, int32_t spot, Tile tile) {
  if (!is_inside(spot, grid->width, grid->height)) return;
  uint32_t index = (uint32_t)row_of(spot) * grid->width + (uint32_t)column_of(spot);
  painter->picture->tiles[grid->first_tile + index] = tile;
}

static uint8_t colour_of(Value drawing) {
  return (uint8_t)expect_between(field_of(drawing, 0), 0, COLOUR_COUNT - 1);
}

static void write_field(char *room, size_t size, Value drawing, uint32_t field) {
  Writer writer = writer_into(room, size);
  write_display(&writer, field_of(drawing, field));
}

static void paint_shapes(Painter *painter, const Grid *grid, Value drawing) {
  Tile tile = {(uint8_t)(maker_of(drawing) - BUILTIN_SQUARES + GLYPH_SQUARE), colour_of(drawing)};
  for (Value rest = field_of(drawing, 1); rest != NIL && count_part(painter); rest = cdr(rest)) {
    put(painter, grid, integer_in(car(rest)), tile);
  }
}

// Out of line, so that its text is not on the C stack once for each nested inset.
static __attribute__((noinline)) void paint_letters(Painter *painter, const Grid *grid,
                                                    Value drawing) {
  char text[LONGEST_SENTENCE + 1];
  write_field(text, sizeof text, drawing, 2);
  int32_t start = integer_in(field_of(drawing, 1));
  for (int32_t index = 0; text[index] && count_part(painter); index++) {
    put(painter, grid, start + index, (Tile){(uint8_t)text[index], colour_of(drawing)});
  }
}

static void add_label(Picture *picture, Value drawing) {
  if (picture->label_count == MOST_LABELS) {
    fail(FAULT_GAME, "there are more than 12 labels");
    return;
  }
  Label *label = &picture->labels[picture->label_count++];
  write_field(label->name, sizeof label->name, drawing, 0);
  write_field(label->value, sizeof label->value, drawing, 1);
}

// The machine's only recursion in C, which MOST_INSETS bounds.
static void add_inset(Painter *painter, Value drawing) {
  Picture *picture = painter->picture;
  uint32_t width = (uint32_t)expect_between(field_of(drawing, 1), 1, LONGEST_SIDE);
  uint32_t height = (uint32_t)expect_between(field_of(drawing, 2), 1, LONGEST_SIDE);
  if (picture->grid_count > MOST_INSETS) fail(FAULT_GAME, "there are more than 4 insets");
  if (painter->inset_tiles + width * height > INSET_CELLS) {
    fail(FAULT_LIMIT, "the insets have more than 200 cells");
  }
  if (has_failed()) return;
  Grid *inset = &picture->grids[picture->grid_count++];
  inset->width = width;
  inset->height = height;
  inset->first_tile = BOARD_CELLS + painter->inset_tiles;
  painter->inset_tiles += width * height;
  write_field(inset->title, sizeof inset->title, drawing, 0);
  paint_all(painter, inset, field_of(drawing, 3));
}

static void paint_one(Painter *painter, const Grid *grid, Value drawing) {
  uint32_t maker = maker_of(drawing);
  Picture *picture = painter->picture;
  if (maker >= BUILTIN_SQUARES && maker <= BUILTIN_DOTS) {
    paint_shapes(painter, grid, drawing);
  } else if (maker == BUILTIN_LETTERS) {
    paint_letters(painter, grid, drawing);
  } else if (maker == BUILTIN_LABEL) {
    add_label(picture, drawing);
  } else if (maker == BUILTIN_CAPTION) {
    write_field(picture->caption, sizeof picture->caption, drawing, 0);
  } else if (maker == BUILTIN_INSET) {
    add_inset(painter, drawing);
  } else {
    fail_expecting("a drawing", drawing);
  }
}

// The stack holds what is left of each open list.
static void paint_all(Painter *painter, const Grid *grid, Value drawings) {
  Value *floor = stack.top;
  while (count_part(painter)) {
    if (is(KIND_PAIR, drawings)) {
      push(cdr(drawings));
      drawings = car(drawings);
      continue;
    }
    bool is_nothing = drawings == NIL || drawings == FALSE || drawings == constant(CONSTANT_OK);
    if (!is_nothing) paint_one(painter, grid, drawings);
    if (stack.top == floor) break;
    drawings = *--stack.top;
  }
  stack.top = floor;
}

void paint_picture(Picture *picture, Value drawings) {
  __builtin_memset(picture, 0, sizeof *picture);
  picture->grid_count = 1;
  picture->grids[0].width = game.width;
  picture->grids[0].height = game.height;
  Painter painter = {.picture = picture};
  paint_all(&painter, &picture->grids[0], drawings);
}
