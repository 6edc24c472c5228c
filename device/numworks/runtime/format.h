// Game data, version 2. src/hosts/numworks/format.ts writes these numbers, and none may change.
//
// Everything is little-endian, and nothing need be aligned. In order:
//   the header     HEADER_WORDS words of 32 bits
//   instructions   a word each: the operation, an operand `a` of 8 bits, an operand `b` of 16
//   constants      a value each
//   cells          two values each
//   source lines   16 bits for each instruction, with 0 for the library's
//   bytes          a binding for each of KEYBOARD_KEYS, and then the sprites
//
// Version 1 has a shorter header, no bytes, and none of the fixed constants after the colours.
#pragma once

#define FORMAT_MAGIC 0x574e4650u // "PFNW"
#define FORMAT_VERSION 2u

// The checksum is FNV-1a of all the bytes after it.
enum Header {
  HEADER_MAGIC,
  HEADER_VERSION,
  HEADER_CHECKSUM,
  HEADER_WIDTH,       // 0 where CONSTANT_WIDTH gives it, or else the level.
  HEADER_HEIGHT,      // The same.
  HEADER_CELL_PIXELS, // At most.
  HEADER_FLAGS,
  HEADER_INSTRUCTIONS,
  HEADER_CONSTANTS,
  HEADER_CELLS,
  HEADER_SPRITE_SIDE, // A cell is a multiple of this, if that fits.
  HEADER_BYTES,
  HEADER_WORDS,
  FIRST_HEADER_WORDS = HEADER_SPRITE_SIDE
};

enum Flag {
  FLAG_CAPTION = 1,
  FLAG_SECOND_EDITION = 2,
  FLAG_UNDO = 4,
  FLAG_NARROW_SIDE = 8 // It has no score, labels or insets, so the board may be wider.
};

// Those from KIND_PAIR to KIND_BOX refer to a cell.
typedef enum Kind {
  KIND_NIL,
  KIND_BOOLEAN,
  KIND_UNSET,    // A variable whose `def` has not run, or a handler that the game lacks.
  KIND_BUILTIN,
  KIND_PAIR,
  KIND_SYMBOL,   // Its length and a list of its characters.
  KIND_STRING,   // The same.
  KIND_FUNCTION, // Its first instruction and a list of what it captured.
  KIND_RECORD,   // What it is and a list of fields. See below.
  KIND_BOX,      // A variable that functions share.
  KIND_INTEGER
} Kind;

// A record of Liscript's begins with the sorted list of its fields' names. Any other, such as a
// drawing or an ending, begins with the number of the built-in that made it.

// The first constants have fixed meanings.
enum Constant {
  CONSTANT_OK,
  CONSTANT_TITLE,
  CONSTANT_HELP,
  CONSTANT_INIT,
  CONSTANT_VIEW,
  CONSTANT_ON_TICK,
  CONSTANT_ON_KEY,
  CONSTANT_OUTCOME,
  CONSTANT_SCORE,
  CONSTANT_SPEED,
  CONSTANT_KEYS
};
enum {
  KEY_COUNT = 6,
  COLOUR_COUNT = 11,
  FIRST_COLOUR = CONSTANT_KEYS + KEY_COUNT,
  FIRST_FIXED_CONSTANTS = FIRST_COLOUR + COLOUR_COUNT
};
enum {
  CONSTANT_ON_RELEASE = FIRST_FIXED_CONSTANTS,
  CONSTANT_ON_CLICK,
  CONSTANT_ON_RIGHT_CLICK,
  CONSTANT_WIDTH,
  CONSTANT_HEIGHT,
  CONSTANT_BUTTONS,  // What `on-key` is given for each.
  CONSTANT_LEVELS,
  CONSTANT_OPTIONS,  // Each is a list of these, in the order of OptionPart.
  CONSTANT_KEY_HELP, // Says which keys the game's own buttons have.
  FIXED_CONSTANTS
};

typedef enum OptionPart {
  OPTION_NAME,
  OPTION_LABEL,
  OPTION_DESCRIPTION,
  OPTION_DEFAULT,
  OPTION_LEAST,
  OPTION_MOST,
  OPTION_VALUES, // What each number from 0 stands for, or () if it stands for itself.
  OPTION_TEXTS   // The same for the menu.
} OptionPart;

// What a key does in play, by its number in the EADK. Below ACTION_NONE it presses that button.
enum { KEYBOARD_KEYS = 64, MOST_BUTTONS = 16, BINDING_REPEATS = 0x80 };
typedef enum Action {
  ACTION_NONE = MOST_BUTTONS,
  ACTION_PAUSE,
  ACTION_UNDO,
  ACTION_MENU,
  ACTION_CLICK,
  ACTION_RIGHT_CLICK,
  ACTION_CURSOR_UP,
  ACTION_CURSOR_DOWN,
  ACTION_CURSOR_LEFT,
  ACTION_CURSOR_RIGHT
} Action;

// A sprite's number is its offset among the bytes, in words. It has a byte each for its width,
// height, frames and colours; then each colour in 16 bits; then a byte for each pixel, which is
// its colour's index, or any larger number where it is transparent.
enum { SPRITE_HEADER_BYTES = 4 };

enum Operation {
  OP_FUNCTION,        // Heads a function of `a` parameters. With `b`, the last always gets a list.
  OP_RESERVE,         // Pushes `a` unset variables.
  OP_CONSTANT,        // Pushes constant `b`.
  OP_LOCAL,           // Pushes variable `a`.
  OP_CAPTURED,        // Pushes capture `a` of the running function.
  OP_STORE,           // Pops into variable `a`.
  OP_BOX,             // Wraps the top value.
  OP_UNBOX,           // Unwraps it.
  OP_SET_BOX,         // Pops a box, and then its new content.
  OP_POP,
  OP_JUMP,            // Goes to `b`.
  OP_JUMP_UNLESS,     // Pops a boolean, and goes to `b` if it is false.
  OP_JUMP_IF_SET,     // Pops the top value if it is unset, and else goes to `b`.
  OP_JUMP_UNLESS_NIL, // Goes to `b` unless variable `a` is ().
  OP_JUMP_UNLESS_IS,  // OP_COMPARE and OP_JUMP_UNLESS in one.
  OP_CAR,
  OP_CDR,
  OP_CAR_OF,          // Pushes the car of variable `a`.
  OP_CDR_OF,          // Pushes its cdr.
  OP_CONS,
  OP_ADD,
  OP_ADD_SMALL,       // Adds `b`, which has a sign.
  OP_SUBTRACT,
  OP_COMPARE,         // The bits of `a` accept less, equal and greater.
  OP_EQUAL,
  OP_IS_KIND,         // `b` has a bit for each kind that passes.
  OP_CLOSURE,         // Pops `a` captures for the function at `b`.
  OP_BUILTIN,         // Calls built-in `b` on `a` arguments.
  OP_CALL,            // Calls what lies under `a` arguments.
  OP_TAIL_CALL,
  OP_APPLY,           // A tail call whose arguments are in a list.
  OP_LOOP,            // Pops `a` arguments into the parameters, and goes to `b`.
  OP_RETURN,
  OP_COUNT
};

typedef enum Builtin {
  BUILTIN_MULTIPLY,
  BUILTIN_DIVIDE,
  BUILTIN_MOD,
  BUILTIN_POW,
  BUILTIN_WHOLE,    // `floor`, `round`, and a check that a lone operand is a number.
  BUILTIN_CEILING,  // The same for integers, but `eq?` can tell it from `floor`.
  BUILTIN_EVEN,
  BUILTIN_ODD,
  BUILTIN_RANDOM,
  BUILTIN_TO_LIST,
  BUILTIN_JOIN,
  BUILTIN_COMPARE_ATOMS,
  BUILTIN_ERROR,
  BUILTIN_REFUSE,
  BUILTIN_SPOT,
  BUILTIN_SPOT_X,
  BUILTIN_SPOT_Y,
  BUILTIN_ON_BOARD,
  BUILTIN_SQUARES,
  BUILTIN_DISCS,
  BUILTIN_OUTLINES,
  BUILTIN_WALLS,
  BUILTIN_DOTS,
  BUILTIN_LETTERS,
  BUILTIN_LABEL,
  BUILTIN_CAPTION,
  BUILTIN_INSET,
  BUILTIN_WIN,
  BUILTIN_LOSE,
  BUILTIN_WINNER,
  BUILTIN_RANGE,
  BUILTIN_SHUFFLE,
  BUILTIN_CHECKED_LIST,
  BUILTIN_IS_RECORD,
  BUILTIN_FIELD,    // Takes a record and a name.
  BUILTIN_WITH,     // Takes a record, then names and values. `record` gives it a blank one.
  BUILTIN_DIRECTION,
  BUILTIN_NEIGHBOURS,
  BUILTIN_AROUND,
  BUILTIN_ALL_SPOTS,
  BUILTIN_SPOTS_OF,
  BUILTIN_SETTING,
  BUILTIN_PLAY,
  BUILTIN_SPRITE,   // Only the exporter makes these three.
  BUILTIN_LEVEL,
  BUILTIN_TUNE,
  BUILTIN_FRAME,
  BUILTIN_FACING,
  BUILTIN_DRAW,
  BUILTIN_CELL_TEXT,
  BUILTIN_WRITE,
  BUILTIN_BANNER,
  BUILTIN_BACKDROP,
  BUILTIN_NAMED,
  BUILTIN_DICT,     // Its fields are keys and values in turn, sorted by key.
  BUILTIN_IS_DICT,
  BUILTIN_DICT_SIZE,
  BUILTIN_DICT_GET,
  BUILTIN_DICT_GET_OR,
  BUILTIN_DICT_HAS,
  BUILTIN_DICT_SET,
  BUILTIN_DICT_REMOVE,
  BUILTIN_DICT_KEYS,
  BUILTIN_DICT_VALUES,
  BUILTIN_COUNT
} Builtin;
