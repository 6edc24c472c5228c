#include "probe.h"

#include "../machine/spots.h"
#include "../picture/layout.h"
#include "../runtime/fault.h"
#include "../runtime/text.h"

// Enough for a board that is full of layers, and for all the texts.
enum { SNAPSHOT_BYTES = 1 << 19 };

void probe_use_defaults(void) { use_default_settings(); }
void probe_set_option(uint32_t option, int32_t number) {
  settings.options[option % MOST_OPTIONS] = number;
}
void probe_set_level(uint32_t level) { settings.level = level; }

// The picture takes as much memory here as when the player shows it.
static void show(void) {
  if (!has_failed()) lay_out(&match);
  keep_as_shown();
}

void probe_start(uint32_t seed) {
  start_match(seed);
  show();
}

void probe_step(uint32_t step, uint32_t detail) {
  if (step == STEP_PRESS) press_button(detail);
  else if (step == STEP_RELEASE) release_button(detail);
  else if (step == STEP_TICK) tick_match();
  else if (step == STEP_UNDO) undo_move();
  else click(detail % SPOT_ROW, detail / SPOT_ROW, step == STEP_RIGHT_CLICK);
  show();
}

static void write_field(Writer *writer, const char *text) {
  write_text(writer, text);
  write_character(writer, '\t');
}

static void write_number(Writer *writer, int32_t number) {
  write_integer(writer, number);
  write_character(writer, '\t');
}

static void write_fault(Writer *writer) {
  static const char *const KINDS[] = {
      [FAULT_GAME] = "error", [FAULT_LIMIT] = "limit", [FAULT_DATA] = "damage"};
  write_field(writer, KINDS[fault.kind]);
  write_field(writer, fault.handler ? fault.handler : "");
  write_number(writer, (int32_t)fault.line);
  write_field(writer, fault.message);
}

static void write_colour(Writer *writer, Colour colour, bool is_of_text) {
  if (colour < COLOUR_COUNT) {
    write_character(writer, (char)((is_of_text ? 'A' : 'a') + colour));
    return;
  }
  write_character(writer, is_of_text ? '{' : '(');
  write_integer(writer, (int32_t)(colour - COLOUR_COUNT));
  write_character(writer, is_of_text ? '}' : ')');
}

static int32_t checksum_of(Sprite sprite) {
  uint32_t sum = sprite.width;
  for (uint32_t index = 0; index < sprite.width * sprite.height * sprite.frame_count; index++) {
    sum = sum * 31 + (uint32_t)pixel_of(&sprite, index);
  }
  return (int32_t)sum;
}

static void write_layer(Writer *writer, const Layer *layer) {
  if (layer->glyph == GLYPH_SPRITE) {
    write_character(writer, '<');
    write_integer(writer, checksum_of(sprite_numbered(layer->pose.sprite)));
    write_character(writer, "rlud"[layer->pose.facing]);
    write_integer(writer, (int32_t)layer->pose.frame);
    write_character(writer, '>');
    return;
  }
  write_colour(writer, layer->colour, layer->glyph >= GLYPH_TEXT);
  if (layer->glyph >= GLYPH_TEXT) write_text(writer, layer->text);
  else write_character(writer, ".#o:X,"[layer->glyph]);
}

static void write_tile(Writer *writer, Tile tile) {
  Layer layers[MOST_LAYERS];
  uint32_t count = read_layers(tile, layers);
  if (count == 0) write_text(writer, "a.");
  if (count > 1) write_character(writer, '[');
  for (uint32_t left = count; left > 0; left--) write_layer(writer, &layers[left - 1]);
  if (count > 1) write_character(writer, ']');
}

static void write_grid_text(Writer *writer, Value drawing) {
  char text[LONGEST_SENTENCE + 1];
  bool is_banner = maker_of(drawing) == BUILTIN_BANNER;
  WRITE_INTO(text, field_of(drawing, is_banner ? 0 : 2));
  write_character(writer, '|');
  if (!is_banner) {
    write_integer(writer, integer_in(field_of(drawing, 1)));
    write_colour(writer, (Colour)integer_in(field_of(drawing, 0)), true);
  }
  write_text(writer, text);
}

static void write_grid(Writer *writer, const Grid *grid) {
  write_field(writer, grid->title);
  write_number(writer, (int32_t)grid->width);
  for (uint32_t index = 0; index < grid->width * grid->height; index++) {
    write_tile(writer, match.picture.tiles[grid->first_tile + index]);
  }
  if (grid->backdrop) write_colour(writer, grid->backdrop, false);
  for (uint32_t left = length_up_to(grid->texts, MOST_TEXTS); left > 0; left--) {
    write_grid_text(writer, element_at(grid->texts, left - 1));
  }
  write_field(writer, "");
}

static void write_match(Writer *writer) {
  static const char *const OUTCOMES[] = {"playing", "won", "lost"};
  const Picture *picture = &match.picture;
  write_field(writer, OUTCOMES[match.outcome]);
  write_field(writer, match.outcome == OUTCOME_PLAYING ? "" : match.reason);
  write_number(writer, match.score);
  write_number(writer, (int32_t)match.speed);
  write_number(writer, (int32_t)match.rng);
  write_number(writer, (int32_t)match.moves);
  write_field(writer, picture->caption);
  for (uint32_t index = 0; index < picture->label_count; index++) {
    write_field(writer, picture->labels[index].name);
    write_field(writer, picture->labels[index].value);
  }
  for (uint32_t index = 0; index < picture->grid_count; index++) {
    write_grid(writer, &picture->grids[index]);
  }
}

const char *probe_snapshot(void) {
  static char snapshot[SNAPSHOT_BYTES];
  Writer writer = WRITER_INTO(snapshot);
  if (has_failed()) write_fault(&writer);
  else write_match(&writer);
  return snapshot;
}
