#include "text.h"

#include "heap.h"
#include "stack.h"

Writer writer_into(char *room, size_t size) {
  room[0] = '\0';
  return (Writer){.start = room, .capacity = (uint32_t)size - 1};
}

void write_character(Writer *writer, char character) {
  if (writer->length == writer->capacity) {
    writer->is_cut = true;
    return;
  }
  writer->start[writer->length++] = character;
  writer->start[writer->length] = '\0';
}

void write_text(Writer *writer, const char *text) {
  while (*text) write_character(writer, *text++);
}

static void write_digits(Writer *writer, int32_t number, bool has_commas) {
  char digits[10];
  uint32_t count = 0;
  uint32_t rest = number < 0 ? -(uint32_t)number : (uint32_t)number;
  do {
    digits[count++] = (char)('0' + rest % 10);
    rest /= 10;
  } while (rest > 0);
  if (number < 0) write_character(writer, '-');
  while (count > 0) {
    write_character(writer, digits[--count]);
    if (has_commas && count > 0 && count % 3 == 0) write_character(writer, ',');
  }
}

void write_integer(Writer *writer, int32_t number) { write_digits(writer, number, false); }
void write_grouped(Writer *writer, int32_t number) { write_digits(writer, number, true); }

static void write_characters(Writer *writer, Value text) {
  for (Value rest = tail_of(text); is(KIND_PAIR, rest) && !writer->is_cut; rest = cdr(rest)) {
    int32_t code = integer_in(car(rest));
    bool is_known = code == '\n' || (code >= ' ' && code <= '~');
    write_character(writer, is_known ? (char)code : '?');
  }
}

static void write_atom(Writer *writer, Value value) {
  switch (kind_of(value)) {
    case KIND_INTEGER:
      write_integer(writer, integer_in(value));
      break;
    case KIND_NIL:
      write_text(writer, "()");
      break;
    case KIND_BOOLEAN:
      write_text(writer, value == TRUE ? "true" : "false");
      break;
    case KIND_SYMBOL:
      write_characters(writer, value);
      break;
    case KIND_STRING:
      write_character(writer, '"');
      write_characters(writer, value);
      write_character(writer, '"');
      break;
    default:
      fail(FAULT_LIMIT, "the calculator cannot write a function, a drawing or the like as text");
  }
}

// For each open list, record or dict, the stack holds the names that are left, and the values.
static void write_value(Writer *writer, Value value) {
  Value *floor = stack.top;
  while (!writer->is_cut && spend(1)) {
    if (is(KIND_PAIR, value)) {
      write_character(writer, '(');
      push(NIL);
      push(cdr(value));
      value = car(value);
      continue;
    }
    if (has_named_fields(value)) {
      write_text(writer, "(record");
      push(head_of(value));
      push(tail_of(value));
    } else if (maker_of(value) == BUILTIN_DICT) {
      write_text(writer, "(dict");
      push(NIL);
      push(tail_of(value));
    } else {
      write_atom(writer, value);
    }
    if (has_failed()) break;
    for (; stack.top > floor && stack.top[-1] == NIL; stack.top -= 2) write_character(writer, ')');
    if (stack.top == floor) break;
    write_character(writer, ' ');
    if (stack.top[-2] != NIL) {
      write_atom(writer, car(stack.top[-2]));
      write_character(writer, ' ');
    }
    value = car(stack.top[-1]);
    stack.top[-2] = cdr(stack.top[-2]);
    stack.top[-1] = cdr(stack.top[-1]);
  }
  stack.top = floor;
}

void write_display(Writer *writer, Value value) {
  // Atoms need no fuel, so that the menu can show them after a fault.
  if (has_characters(value)) write_characters(writer, value);
  else if (is_integer(value)) write_atom(writer, value);
  else write_value(writer, value);
}

void write_into(char *room, size_t size, Value value) {
  Writer writer = writer_into(room, size);
  write_display(&writer, value);
}

Value new_string(const Value *parts, uint32_t count, bool is_sentence) {
  char text[LONGEST_SENTENCE + 1];
  Writer writer = WRITER_INTO(text);
  for (uint32_t index = 0; index < count; index++) write_display(&writer, parts[index]);
  if (writer.is_cut) {
    return fail(is_sentence ? FAULT_GAME : FAULT_LIMIT, "a text has at most 300 characters");
  }
  spend((int32_t)writer.length);
  Value characters = NIL;
  for (uint32_t index = writer.length; index > 0; index--) {
    characters = new_cell(KIND_PAIR, integer(text[index - 1]), characters);
  }
  return new_cell(KIND_STRING, integer((int32_t)writer.length), characters);
}

uint32_t hash_of(const char *text) {
  uint32_t hash = 0;
  while (*text) hash = hash_with(hash, (uint8_t)*text++);
  return hash;
}

bool reads_as(Value text, const char *word) {
  Value rest = tail_of(text);
  for (; *word && car(rest) == integer(*word); word++) rest = cdr(rest);
  return *word == '\0' && rest == NIL;
}

int32_t order_of_texts(Value left, Value right) {
  left = tail_of(left);
  right = tail_of(right);
  while (left != NIL && right != NIL && spend(1)) {
    if (car(left) != car(right)) return car(left) < car(right) ? -1 : 1;
    left = cdr(left);
    right = cdr(right);
  }
  return (left != NIL) - (right != NIL);
}
