#include "settings.h"

#include "../runtime/expect.h"
#include "../runtime/text.h"

enum { MOST_CHOICES = 32 };

Settings settings;
Board board;

Value level_at(uint32_t index) { return element_at(declared(CONSTANT_LEVELS), index); }

Value option_part(uint32_t option, OptionPart part) {
  return element_at(element_at(declared(CONSTANT_OPTIONS), option), part);
}

Value choice_in(uint32_t option, OptionPart part, int32_t number) {
  Value choices = option_part(option, part);
  return choices == NIL ? integer(number) : element_at(choices, (uint32_t)number % MOST_CHOICES);
}

void use_default_settings(void) {
  settings = (Settings){0};
  for (uint32_t option = 0; option < option_count(); option++) {
    settings.options[option] = integer_in(option_part(option, OPTION_DEFAULT));
  }
}

Value setting_named(Value name) {
  for (uint32_t option = 0; option < option_count(); option++) {
    if (option_part(option, OPTION_NAME) != name) continue;
    return choice_in(option, OPTION_VALUES, settings.options[option]);
  }
  if (is(KIND_SYMBOL, name) && reads_as(name, "level") && level_count() > 0) {
    return integer((int32_t)settings.level + 1);
  }
  return fail_expecting("the name of a setting", name);
}
