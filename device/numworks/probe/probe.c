#include "probe.h"

#include "../machine/layout.h"
#include "../runtime/fault.h"
#include "../runtime/text.h"

enum { SNAPSHOT_BYTES = 8192 };

void probe_start(uint32_t seed) {
  start_match(seed);
  if (!has_failed()) lay_out(&match);
}

void probe_step(uint32_t step) {
  if (step == STEP_TICK) tick_match();
  else press_key((GameKey)step);
  if (!has_failed()) lay_out(&match);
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

static void write_grid(Writer *writer, const Grid *grid) {
  write_field(writer, grid->title);
  write_number(writer, (int32_t)grid->width);
  for (uint32_t index = 0; index < grid->width * grid->height; index++) {
    Tile tile = match.picture.tiles[grid->first_tile + index];
    bool is_letter = tile.glyph > GLYPH_DOT;
    write_character(writer, (char)((is_letter ? 'A' : 'a') + tile.colour));
    write_character(writer, is_letter ? (char)tile.glyph : ".#o:X,"[tile.glyph]);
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
