#include "tiles.h"

#include "font.h"

// A large cell is composed a few rows at a time, to spare the C stack.
enum { STRIP_PIXELS = 576, PIXELS_PER_GAP = 16 };

typedef struct {
  uint16_t pixels[STRIP_PIXELS];
  // The cell's side, and the rows of it from `top` to just before `bottom`.
  int32_t size, top, bottom;
  // The colour that lies in the middle of the cell so far.
  uint16_t ground;
} Strip;

static inline uint16_t *pixel_at(Strip *strip, int32_t x, int32_t y) {
  return &strip->pixels[(y - strip->top) * strip->size + x];
}

static int32_t gap_in(int32_t size) { return size < PIXELS_PER_GAP ? 1 : size / PIXELS_PER_GAP; }

// All but walls leave out their last rows and columns, so that neighbours stay apart.
static bool shape_covers(uint32_t glyph, int32_t x, int32_t y, int32_t size) {
  int32_t gap = gap_in(size);
  if (glyph == GLYPH_WALL) return (x + y) / gap % 4 != 3;
  int32_t last = size - 1 - gap;
  if (x > last || y > last) return false;
  // In half pixels from the centre.
  int32_t across = 2 * x - last;
  int32_t down = 2 * y - last;
  int32_t distance_squared = across * across + down * down;
  if (glyph == GLYPH_DISC) return distance_squared < last * (last + 2) - 1;
  if (glyph == GLYPH_DOT) return distance_squared <= size * gap / 2;
  return glyph == GLYPH_SQUARE || x < gap || y < gap || x > last - gap || y > last - gap;
}

static void add_shape(Strip *strip, const Layer *layer) {
  uint16_t shade = shade_of(layer->colour);
  for (int32_t y = strip->top; y < strip->bottom; y++) {
    for (int32_t x = 0; x < strip->size; x++) {
      if (shape_covers(layer->glyph, x, y, strip->size)) *pixel_at(strip, x, y) = shade;
    }
  }
  if (layer->glyph == GLYPH_SQUARE || layer->glyph == GLYPH_DISC) strip->ground = shade;
}

static void add_text(Strip *strip, const Layer *layer) {
  if (!layer->text[0]) return;
  FittedText fitted = fit_text(layer->text, (uint32_t)strip->size);
  uint16_t ink = ink_on(strip->ground, layer->colour);
  for (int32_t y = strip->top; y < strip->bottom; y++) {
    for (int32_t x = 0; x < strip->size; x++) {
      if (text_covers(&fitted, x, y)) *pixel_at(strip, x, y) = ink;
    }
  }
}

// For each pixel along a side of the cell, the sprite's pixel that it shows, or -1. A sprite is in
// the middle, at the largest whole-number scale. One that is larger than the cell loses pixels.
static void map_side(int8_t *sources, int32_t size, int32_t length, int32_t longest) {
  int32_t drawn = size >= longest ? size - size % longest : size;
  int32_t margin = (size - length * drawn / longest) / 2;
  for (int32_t at = 0; at < size; at++) {
    int32_t source = (2 * (at - margin) + 1) * longest / (2 * drawn);
    sources[at] = (int8_t)(at >= margin && source < length ? source : -1);
  }
}

static void add_sprite(Strip *strip, Pose pose, uint32_t beat) {
  Sprite sprite = sprite_numbered(pose.sprite);
  int32_t width = (int32_t)sprite.width, height = (int32_t)sprite.height;
  if (width == 0) return;
  int8_t columns[LARGEST_CELL], rows[LARGEST_CELL];
  map_side(columns, strip->size, width, width > height ? width : height);
  map_side(rows, strip->size, height, width > height ? width : height);
  uint32_t frame = (pose.frame == EVERY_FRAME ? beat : pose.frame - 1) % sprite.frame_count;
  uint32_t first = frame * sprite.width * sprite.height;
  bool is_turned = pose.facing == FACING_UP || pose.facing == FACING_DOWN;
  int32_t last = strip->size - 1;
  for (int32_t y = strip->top; y < strip->bottom; y++) {
    for (int32_t x = 0; x <= last; x++) {
      int32_t across = pose.facing == FACING_LEFT || pose.facing == FACING_DOWN ? last - x : x;
      int32_t down = pose.facing == FACING_UP ? last - y : y;
      int32_t column = columns[is_turned ? down : across];
      int32_t row = rows[is_turned ? across : down];
      if (column < 0 || row < 0) continue;
      int32_t shade = pixel_of(&sprite, first + (uint32_t)(row * width + column));
      if (shade != NO_PIXEL) *pixel_at(strip, x, y) = (uint16_t)shade;
    }
  }
  int32_t middle = pixel_of(&sprite, first + (uint32_t)(height / 2 * width + width / 2));
  if (middle != NO_PIXEL) strip->ground = (uint16_t)middle;
}

// A light ring outside a dark one shows on any colour.
static void add_cursor(Strip *strip) {
  int32_t last = strip->size - 1;
  for (int32_t y = strip->top; y < strip->bottom; y++) {
    for (int32_t x = 0; x <= last; x++) {
      int32_t from_side = x < last - x ? x : last - x;
      int32_t from_end = y < last - y ? y : last - y;
      int32_t ring = (from_side < from_end ? from_side : from_end) / gap_in(strip->size);
      if (ring < 2) *pixel_at(strip, x, y) = ring == 0 ? BRIGHT : PAPER;
    }
  }
}

static void compose(Area area, const Layer *layers, uint32_t count, Surroundings around) {
  Strip strip;
  strip.size = (int32_t)area.width;
  for (strip.top = 0; strip.top < strip.size; strip.top = strip.bottom) {
    strip.bottom = strip.top + STRIP_PIXELS / strip.size;
    if (strip.bottom > strip.size) strip.bottom = strip.size;
    uint32_t height = (uint32_t)(strip.bottom - strip.top);
    for (uint32_t index = 0; index < height * area.width; index++) {
      strip.pixels[index] = around.paper;
    }
    strip.ground = around.paper;
    for (uint32_t left = count; left > 0; left--) {
      const Layer *layer = &layers[left - 1];
      if (layer->glyph == GLYPH_SPRITE) add_sprite(&strip, layer->pose, around.beat);
      else if (layer->glyph >= GLYPH_TEXT) add_text(&strip, layer);
      else add_shape(&strip, layer);
    }
    if (around.has_cursor) add_cursor(&strip);
    draw_pixels((Area){area.x, area.y + (uint32_t)strip.top, area.width, height}, strip.pixels);
  }
}

// The commonest shape is quicker as rectangles.
static void draw_square(Area area, uint16_t shade, uint16_t paper) {
  uint32_t gap = (uint32_t)gap_in((int32_t)area.width);
  fill((Area){area.x, area.y, area.width - gap, area.height - gap}, shade);
  fill((Area){area.x + area.width - gap, area.y, gap, area.height}, paper);
  fill((Area){area.x, area.y + area.height - gap, area.width, gap}, paper);
}

static void draw_letter(Area area, const Layer *layer, uint16_t paper) {
  fill(area, paper);
  Area centre = {area.x + (area.width - CHARACTER_WIDTH) / 2,
                 area.y + (area.height - LINE_HEIGHT) / 2, CHARACTER_WIDTH, LINE_HEIGHT};
  draw_line(centre, layer->text, (Pen){ink_on(paper, layer->colour), paper});
}

// The system's font has small letters too, and suits a letter that is alone in a cell of its size.
static bool suits_system_font(const Layer *layer, Area area) {
  return layer->glyph > GLYPH_TEXT && area.height >= LINE_HEIGHT && area.height < 2 * LINE_HEIGHT;
}

void draw_tile(Area area, Tile tile, Surroundings around) {
  Layer layers[MOST_LAYERS];
  uint32_t count = read_layers(tile, layers);
  bool is_alone = count == 1 && !around.has_cursor;
  if (count == 0 && !around.has_cursor) {
    fill(area, around.paper);
  } else if (is_alone && layers[0].glyph == GLYPH_SQUARE) {
    draw_square(area, shade_of(layers[0].colour), around.paper);
  } else if (is_alone && suits_system_font(&layers[0], area)) {
    draw_letter(area, &layers[0], around.paper);
  } else {
    compose(area, layers, count, around);
  }
}

bool is_animated(Tile tile) {
  Layer layers[MOST_LAYERS];
  for (uint32_t left = read_layers(tile, layers); left > 0; left--) {
    const Layer *layer = &layers[left - 1];
    if (layer->glyph != GLYPH_SPRITE || layer->pose.frame != EVERY_FRAME) continue;
    if (sprite_numbered(layer->pose.sprite).frame_count > 1) return true;
  }
  return false;
}

uint16_t ground_of(Tile tile, uint16_t paper) {
  Layer layers[MOST_LAYERS];
  uint32_t count = read_layers(tile, layers);
  for (uint32_t index = 0; index < count; index++) {
    if (layers[index].glyph == GLYPH_SQUARE) return shade_of(layers[index].colour);
  }
  return paper;
}
