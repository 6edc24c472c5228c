// What lies in one cell of a grid, in 16 bits.
//
// One shape or letter in a named colour fits in those. Anything more is a chain of the heap's
// cells, from the top layer down, which tiles that look alike share. So it takes no static memory.
#pragma once
#include "colours.h"
#include "drawings.h"

// The shapes are in the order of their built-ins. A glyph beyond these is a character.
enum {
  GLYPH_NONE,
  GLYPH_SQUARE,
  GLYPH_DISC,
  GLYPH_OUTLINE,
  GLYPH_WALL,
  GLYPH_DOT,
  GLYPH_SPRITE,
  GLYPH_TEXT
};

typedef uint16_t Tile;
enum { EMPTY_TILE = 0, FIRST_CHAINED_TILE = 0x8000, GLYPH_BITS = 7 };

// A layer in 30 bits: its glyph, and above that its colour or its pose.
typedef uint32_t Look;

static inline Look look_of(uint32_t glyph, Colour colour) { return glyph | colour << GLYPH_BITS; }
static inline bool fits_in_tile(Look look) {
  return look < look_of(0, COLOUR_COUNT) && look % (1u << GLYPH_BITS) != GLYPH_SPRITE;
}
Look look_of_pose(Pose pose);

enum { REMEMBERED_LINKS = 61 };

typedef struct {
  Look look;
  Tile below, result;
} Link;

// The links that have lately been made for one picture.
typedef struct {
  Link links[REMEMBERED_LINKS];
} Stacker;

// The tile is valid for as long as the list in ROOT_PICTURE is kept.
Tile laid_on(Stacker *stacker, Tile below, Look look);
Tile text_laid_on(Stacker *stacker, Tile below, Colour colour, const char *text);

// Keeps the value for as long as those tiles.
void keep_with_picture(Value value);

typedef struct {
  uint32_t glyph;
  Colour colour;
  Pose pose;
  // Empty unless it is a letter or a text.
  char text[LONGEST_CELL_TEXT + 1];
} Layer;

// Gives their number. They are from the top down.
uint32_t read_layers(Tile tile, Layer layers[MOST_LAYERS]);

bool chains_look_alike(Tile left, Tile right);

static inline bool look_alike(Tile left, Tile right) {
  return left == right || ((left & right) >= FIRST_CHAINED_TILE && chains_look_alike(left, right));
}
