#include "picture.h"

#include "../machine/spots.h"
#include "../runtime/expect.h"
#include "../runtime/stack.h"
#include "../runtime/text.h"

typedef struct {
  Picture *picture;
  uint32_t parts, inset_tiles;
  // In edition 1 a drawing replaces what is in its cell. Since then it lies on top of it.
  bool is_layered;
  Stacker stacker;
} Painter;

static void paint_all(Painter *painter, Grid *grid, Value drawings);

static bool count_part(Painter *painter) {
  if (++painter->parts > MOST_VIEW_PARTS) fail(FAULT_GAME, "there are too many drawings and spots");
  return !has_failed();
}

// Null for a spot that is outside the grid.
static inline Tile *tile_at(Picture *picture, const Grid *grid, int32_t spot) {
  // No grid is half as wide as SPOT_ROW, so this can do without `row_of`, which is slower.
  uint32_t row = (uint32_t)spot / SPOT_ROW;
  uint32_t column = (uint32_t)spot % SPOT_ROW;
  if (row >= grid->height || column >= grid->width) return NULL;
  return &picture->tiles[grid->first_tile + row * grid->width + column];
}

static Colour colour_of(Value drawing) {
  return (Colour)expect_between(field_of(drawing, 0), 0, LAST_COLOUR);
}

static void paint_spots(Painter *painter, const Grid *grid, Value spots, Look look) {
  bool is_plain = fits_in_tile(look);
  for (Value rest = spots; rest != NIL && count_part(painter); rest = cdr(rest)) {
    Tile *tile = tile_at(painter->picture, grid, integer_in(car(rest)));
    if (!tile) continue;
    if (is_plain && (*tile == EMPTY_TILE || !painter->is_layered)) *tile = (Tile)look;
    else *tile = laid_on(&painter->stacker, *tile, look);
  }
}

static void paint_sprites(Painter *painter, const Grid *grid, Value drawing) {
  Pose pose = expect_pose(field_of(drawing, 0));
  if (pose.frame == EVERY_FRAME && sprite_numbered(pose.sprite).frame_count > 1) {
    painter->picture->is_animated = true;
  }
  paint_spots(painter, grid, field_of(drawing, 1), look_of_pose(pose));
}

static void put_text(Painter *painter, const Grid *grid, int32_t spot, Colour colour,
                     const char *text) {
  Tile *tile = tile_at(painter->picture, grid, spot);
  if (!tile) return;
  *tile = text_laid_on(&painter->stacker, painter->is_layered ? *tile : EMPTY_TILE, colour, text);
}

// Out of line, so that its text is not on the C stack once for each nested inset.
static __attribute__((noinline)) void paint_letters(Painter *painter, const Grid *grid,
                                                    Value drawing) {
  char text[LONGEST_SENTENCE + 1];
  WRITE_INTO(text, field_of(drawing, 2));
  int32_t start = integer_in(field_of(drawing, 1));
  for (int32_t index = 0; text[index] && count_part(painter); index++) {
    put_text(painter, grid, start + index, colour_of(drawing), (char[]){text[index], '\0'});
  }
}

static void paint_cell_text(Painter *painter, const Grid *grid, Value drawing) {
  char text[LONGEST_CELL_TEXT + 1];
  WRITE_INTO(text, field_of(drawing, 2));
  put_text(painter, grid, integer_in(field_of(drawing, 1)), colour_of(drawing), text);
}

static void add_text(Painter *painter, Grid *grid, Value drawing) {
  if (length_up_to(grid->texts, MOST_TEXTS) == MOST_TEXTS) {
    fail(FAULT_GAME, "there are more than 100 texts");
  }
  bool is_banner = maker_of(drawing) == BUILTIN_BANNER;
  if (!is_banner && !tile_at(painter->picture, grid, integer_in(field_of(drawing, 1)))) return;
  grid->texts = new_cell(KIND_PAIR, drawing, grid->texts);
  keep_with_picture(grid->texts);
}

static void add_label(Picture *picture, Value drawing) {
  if (picture->label_count == MOST_LABELS) {
    fail(FAULT_GAME, "there are more than 12 labels");
    return;
  }
  Label *label = &picture->labels[picture->label_count++];
  WRITE_INTO(label->name, field_of(drawing, 0));
  WRITE_INTO(label->value, field_of(drawing, 1));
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
  WRITE_INTO(inset->title, field_of(drawing, 0));
  paint_all(painter, inset, field_of(drawing, 3));
}

static void paint_one(Painter *painter, Grid *grid, Value drawing) {
  uint32_t maker = maker_of(drawing);
  Picture *picture = painter->picture;
  if (maker >= BUILTIN_SQUARES && maker <= BUILTIN_DOTS) {
    Look look = look_of(maker - BUILTIN_SQUARES + GLYPH_SQUARE, colour_of(drawing));
    paint_spots(painter, grid, field_of(drawing, 1), look);
  } else if (maker == BUILTIN_DRAW) {
    paint_sprites(painter, grid, drawing);
  } else if (maker == BUILTIN_CELL_TEXT) {
    paint_cell_text(painter, grid, drawing);
  } else if (maker == BUILTIN_WRITE || maker == BUILTIN_BANNER) {
    add_text(painter, grid, drawing);
  } else if (maker == BUILTIN_BACKDROP) {
    grid->backdrop = colour_of(drawing);
  } else if (maker == BUILTIN_LETTERS) {
    paint_letters(painter, grid, drawing);
  } else if (maker == BUILTIN_LABEL) {
    add_label(picture, drawing);
  } else if (maker == BUILTIN_CAPTION) {
    WRITE_INTO(picture->caption, field_of(drawing, 0));
  } else if (maker == BUILTIN_INSET) {
    add_inset(painter, drawing);
  } else {
    fail_expecting("a drawing", drawing);
  }
}

// The stack holds what is left of each open list.
static void paint_all(Painter *painter, Grid *grid, Value drawings) {
  Value *floor = stack.top;
  while (count_part(painter)) {
    if (is(KIND_PAIR, drawings)) {
      push(cdr(drawings));
      drawings = car(drawings);
      continue;
    }
    // Nothing slides here, so a name has no use.
    if (maker_of(drawings) == BUILTIN_NAMED) {
      drawings = field_of(drawings, 1);
      continue;
    }
    bool is_nothing = drawings == NIL || drawings == FALSE || drawings == constant(CONSTANT_OK);
    if (!is_nothing) paint_one(painter, grid, drawings);
    if (stack.top == floor) break;
    drawings = *--stack.top;
  }
  stack.top = floor;
}

void paint_picture(Picture *picture, Board size, Value drawings) {
  __builtin_memset(picture, 0, sizeof *picture);
  stack.roots[ROOT_PICTURE] = NIL;
  if (has_failed()) return;
  picture->grid_count = 1;
  picture->grids[0].width = size.width;
  picture->grids[0].height = size.height;
  Painter painter = {.picture = picture, .is_layered = has_flag(FLAG_SECOND_EDITION)};
  // Painting layers allocates.
  Value *floor = stack.top;
  push(drawings);
  paint_all(&painter, &picture->grids[0], drawings);
  stack.top = floor;
}

void keep_as_shown(void) { stack.roots[ROOT_SHOWN_PICTURE] = stack.roots[ROOT_PICTURE]; }
