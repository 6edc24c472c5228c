#include "layers.h"

#include "../runtime/stack.h"

// A text is three links: its look on top, and then one for each half of its characters.
enum {
  GLYPH_MASK = (1 << GLYPH_BITS) - 1,
  TEXT_HALVES = 2,
  CHARACTERS_IN_HALF = LONGEST_CELL_TEXT / TEXT_HALVES,
  MOST_LINKS = MOST_LAYERS * (1 + TEXT_HALVES),
  FACINGS = 4,
  FRAME_CODES = 32
};

Look look_of_pose(Pose pose) {
  return look_of(GLYPH_SPRITE, (pose.sprite * FRAME_CODES + pose.frame) * FACINGS + pose.facing);
}

static Pose pose_in(uint32_t code) {
  return (Pose){code / FACINGS / FRAME_CODES, code / FACINGS % FRAME_CODES, code % FACINGS};
}

void keep_with_picture(Value value) {
  stack.roots[ROOT_PICTURE] = new_cell(KIND_PAIR, value, stack.roots[ROOT_PICTURE]);
}

// A link's head is its look, and its tail the tile beneath it. Both are integers.
static Tile linked(Stacker *stacker, Tile below, Look look) {
  Link *known = &stacker->links[(look * 31 + below) % REMEMBERED_LINKS];
  if (known->result != EMPTY_TILE && known->look == look && known->below == below) {
    return known->result;
  }
  Value link = new_cell(KIND_PAIR, integer((int32_t)look), integer(below));
  keep_with_picture(link);
  if (has_failed()) return EMPTY_TILE;
  known->look = look;
  known->below = below;
  known->result = (Tile)(FIRST_CHAINED_TILE + payload_of(link));
  return known->result;
}

Tile laid_on(Stacker *stacker, Tile below, Look look) {
  return below == EMPTY_TILE && fits_in_tile(look) ? (Tile)look : linked(stacker, below, look);
}

Tile text_laid_on(Stacker *stacker, Tile below, Colour colour, const char *text) {
  if (text[0] == '\0') return below;
  if (text[1] == '\0') return laid_on(stacker, below, look_of((uint8_t)text[0], colour));
  uint32_t halves[TEXT_HALVES] = {0};
  for (uint32_t index = 0; text[index]; index++) {
    uint32_t shift = index % CHARACTERS_IN_HALF * GLYPH_BITS;
    halves[index / CHARACTERS_IN_HALF] |= (uint32_t)text[index] << shift;
  }
  for (uint32_t half = TEXT_HALVES; half > 0; half--) {
    below = linked(stacker, below, halves[half - 1]);
  }
  return linked(stacker, below, look_of(GLYPH_TEXT, colour));
}

// Gives the top link's look, and leaves what is beneath it.
static Look take_look(Tile *tile) {
  uint32_t cell = *tile - (uint32_t)FIRST_CHAINED_TILE;
  if (cell >= HEAP_CELLS) {
    Look look = *tile;
    *tile = EMPTY_TILE;
    return look;
  }
  *tile = (Tile)integer_in(heap[cell].tail);
  return (Look)integer_in(heap[cell].head);
}

static void take_text(Tile *tile, char *text) {
  for (uint32_t half = 0; half < TEXT_HALVES; half++) {
    uint32_t characters = take_look(tile);
    for (uint32_t index = 0; index < CHARACTERS_IN_HALF; index++, characters >>= GLYPH_BITS) {
      *text++ = (char)(characters & GLYPH_MASK);
    }
  }
}

uint32_t read_layers(Tile tile, Layer layers[MOST_LAYERS]) {
  uint32_t count = 0;
  for (; tile != EMPTY_TILE && count < MOST_LAYERS; count++) {
    Look look = take_look(&tile);
    Layer *layer = &layers[count];
    *layer = (Layer){.glyph = look & GLYPH_MASK, .colour = look >> GLYPH_BITS};
    if (layer->glyph == GLYPH_SPRITE) layer->pose = pose_in(look >> GLYPH_BITS);
    else if (layer->glyph == GLYPH_TEXT) take_text(&tile, layer->text);
    else if (layer->glyph > GLYPH_TEXT) layer->text[0] = (char)layer->glyph;
  }
  return count;
}

bool chains_look_alike(Tile left, Tile right) {
  for (uint32_t links = 0; links < MOST_LINKS && left != right; links++) {
    if (left == EMPTY_TILE || right == EMPTY_TILE) return false;
    if (take_look(&left) != take_look(&right)) return false;
  }
  return true;
}
