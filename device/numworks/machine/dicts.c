#include "dicts.h"

#include "../runtime/expect.h"
#include "../runtime/heap.h"
#include "../runtime/stack.h"

static Value new_dict(Value entries) {
  return new_cell(KIND_RECORD, integer(BUILTIN_DICT), entries);
}

// The engine sorts a symbol by its name in quotation marks, so one of those ends it.
static Value next_character(Value rest) { return rest == NIL ? integer('"') : car(rest); }

// Integers come first.
static bool is_before(Value left, Value right) {
  if (is_integer(left)) return !is_integer(right) || (int32_t)left < (int32_t)right;
  if (!is(KIND_SYMBOL, left) || !is(KIND_SYMBOL, right)) return false;
  left = tail_of(left);
  right = tail_of(right);
  while (left != NIL && right != NIL && car(left) == car(right) && spend(1)) {
    left = cdr(left);
    right = cdr(right);
  }
  return next_character(left) < next_character(right);
}

// The entries from the place where the key is, or would be.
static Value entries_from(Value key, Value entries) {
  if (!is_integer(key) && !is(KIND_SYMBOL, key)) {
    fail(FAULT_LIMIT, "on the calculator, a dict's key is an integer or a symbol");
  }
  while (entries != NIL && is_before(car(entries), key) && spend(1)) entries = cdr(cdr(entries));
  return entries;
}

static bool begins_with(Value entries, Value key) { return entries != NIL && car(entries) == key; }

// With UNSET for the value, the key is removed. The entries after it are shared.
static Value changed(Value entries, Value key, Value value) {
  Value place = entries_from(key, entries);
  ListBuilder copy = begin_list();
  for (; entries != place && !has_failed(); entries = cdr(entries)) {
    add_to_list(&copy, car(entries));
  }
  if (value != UNSET) {
    add_to_list(&copy, key);
    add_to_list(&copy, value);
  }
  return end_list_with(&copy, begins_with(place, key) ? cdr(cdr(place)) : place);
}

static Value dict_of(const Value *arguments, uint32_t count) {
  if (count % 2 == 1) return fail(FAULT_GAME, "dict takes keys and values in pairs");
  ListBuilder entries = begin_list();
  for (uint32_t index = 0; index < count; index += 2) {
    *entries.root = changed(*entries.root, arguments[index], arguments[index + 1]);
  }
  return new_dict(end_list(&entries));
}

static Value every_other(Value items) {
  ListBuilder list = begin_list();
  for (; items != NIL && !has_failed(); items = cdr(cdr(items))) add_to_list(&list, car(items));
  return end_list(&list);
}

static Value look_up(Value key, Value entries, Value otherwise) {
  Value place = entries_from(key, entries);
  return begins_with(place, key) ? car(cdr(place)) : otherwise;
}

static Value size_of(Value entries) {
  int32_t size = 0;
  for (; entries != NIL && spend(1); entries = cdr(cdr(entries))) size++;
  return integer(size);
}

Value call_on_dict(Builtin builtin, const Value *arguments, uint32_t count) {
  if (builtin == BUILTIN_DICT) return dict_of(arguments, count);
  Value key = arguments[0];
  Value dict = arguments[count - 1];
  if (builtin == BUILTIN_IS_DICT) return boolean(maker_of(dict) == BUILTIN_DICT);
  if (maker_of(dict) != BUILTIN_DICT) return fail_expecting("a dict", dict);
  Value entries = tail_of(dict);
  switch (builtin) {
    case BUILTIN_DICT_SIZE:
      return size_of(entries);
    case BUILTIN_DICT_GET:
      return look_up(key, entries, NIL);
    case BUILTIN_DICT_GET_OR:
      return look_up(key, entries, arguments[1]);
    case BUILTIN_DICT_HAS:
      return boolean(look_up(key, entries, UNSET) != UNSET);
    case BUILTIN_DICT_SET:
      return new_dict(changed(entries, key, arguments[1]));
    case BUILTIN_DICT_REMOVE:
      return new_dict(changed(entries, key, UNSET));
    case BUILTIN_DICT_KEYS:
      return every_other(entries);
    default:
      return every_other(cdr(entries));
  }
}
