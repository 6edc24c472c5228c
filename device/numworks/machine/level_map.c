#include "level_map.h"

#include "../runtime/expect.h"
#include "../runtime/stack.h"
#include "spots.h"

#define LINE_END integer('\n')
#define BLANK integer(' ')

typedef struct {
  // From the first character of the first row on.
  Value characters;
  Board size;
  // The spaces before each row. A row that follows the quotation mark has none.
  uint32_t indent, first_indent;
} Map;

typedef struct {
  uint32_t indent;
  // Up to the last character that is no space, and so 0 for a blank line.
  uint32_t length;
  Value next;
} Line;

static bool is_line_end(Value rest) { return rest == NIL || car(rest) == LINE_END; }

static Line line_at(Value characters) {
  Line line = {0};
  for (uint32_t column = 0; !is_line_end(characters) && spend(1); column++) {
    if (car(characters) != BLANK) {
      if (line.length == 0) line.indent = column;
      line.length = column + 1;
    }
    characters = cdr(characters);
  }
  line.next = cdr(characters);
  return line;
}

static Map map_in(Value text) {
  if (!is(KIND_STRING, text)) fail_expecting("a level or a string", text);
  if (has_failed()) return (Map){0};
  Map map = {.characters = tail_of(text), .indent = UINT32_MAX};
  Line line = line_at(map.characters);
  uint32_t opening_length = line.length;
  uint32_t longest = 0;
  uint32_t rows = map.size.height = opening_length > 0;
  while (line.next != NIL && spend(1)) {
    if (rows == 0) map.characters = line.next;
    line = line_at(line.next);
    rows += rows > 0 || line.length > 0;
    if (line.length == 0) continue;
    map.size.height = rows;
    if (line.indent < map.indent) map.indent = line.indent;
    if (line.length > longest) longest = line.length;
  }
  map.first_indent = opening_length > 0 ? 0 : map.indent;
  map.size.width = longest > 0 ? longest - map.indent : 0;
  if (opening_length > map.size.width) map.size.width = opening_length;
  if (map.size.height == 0 || map.size.height > LONGEST_SIDE || map.size.width > LONGEST_SIDE) {
    fail(FAULT_GAME, "a level has from 1x1 to 200x200 cells");
  }
  return map;
}

Board size_of_map(Value text) { return map_in(text).size; }

static bool is_among(Value character, Value wanted) {
  for (; wanted != NIL && spend(1); wanted = cdr(wanted)) {
    if (car(wanted) == character) return true;
  }
  return false;
}

// A short row is blank beyond its end.
static Value take_cell_of_row(Value *rest) {
  if (is_line_end(*rest)) return BLANK;
  Value character = car(*rest);
  *rest = cdr(*rest);
  return character;
}

static Value search(Value wanted, Value text) {
  Map map = map_in(text);
  ListBuilder found = begin_list();
  Value rest = map.characters;
  for (uint32_t y = 0; y < map.size.height && !has_failed(); y++) {
    for (uint32_t left = y == 0 ? map.first_indent : map.indent; left > 0; left--) {
      take_cell_of_row(&rest);
    }
    for (uint32_t x = 0; x < map.size.width; x++) {
      if (is_among(take_cell_of_row(&rest), wanted)) add_to_list(&found, spot_value(x, y));
    }
    rest = line_at(rest).next;
  }
  return end_list(&found);
}

// Handlers ask the same few questions of one level at every step. An answer is kept in its root as
// the characters, the text and the spots.
Value spots_of(Value characters, Value source) {
  if (!is(KIND_STRING, characters)) return fail_expecting("a string", characters);
  if (source == UNSET) source = level_at(settings.level);
  Value text = maker_of(source) == BUILTIN_LEVEL ? field_of(source, LEVEL_TEXT) : source;
  Value *answers = stack.roots + ROOT_SEARCHES;
  for (uint32_t index = 0; index < REMEMBERED_SEARCHES; index++) {
    Value answer = answers[index];
    if (car(answer) == characters && car(cdr(answer)) == text) return cdr(cdr(answer));
  }
  Value spots = search(tail_of(characters), text);
  for (uint32_t index = REMEMBERED_SEARCHES - 1; index > 0; index--) {
    answers[index] = answers[index - 1];
  }
  answers[0] = new_cell(KIND_PAIR, characters, new_cell(KIND_PAIR, text, spots));
  return spots;
}
