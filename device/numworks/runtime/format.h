// Game data, version 1. src/hosts/numworks/format.ts writes these numbers, and none may change.
//
// Everything is little-endian, and nothing need be aligned. In order:
//   the header     HEADER_WORDS words of 32 bits
//   instructions   a word each: the operation, an operand `a` of 8 bits, an operand `b` of 16
//   constants      a value each
//   cells          two values each
//   source lines   16 bits for each instruction, with 0 for the library's
#pragma once

#define FORMAT_MAGIC 0x574e4650u // "PFNW"
#define FORMAT_VERSION 1u

// The checksum is FNV-1a of all the bytes after it.
enum Header {
  HEADER_MAGIC,
  HEADER_VERSION,
  HEADER_CHECKSUM,
  HEADER_WIDTH,
  HEADER_HEIGHT,
  HEADER_CELL_PIXELS,
  HEADER_HAS_CAPTION,
  HEADER_INSTRUCTIONS,
  HEADER_CONSTANTS,
  HEADER_CELLS,
  HEADER_WORDS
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
  KIND_RECORD,   // A drawing or an ending: the built-in that made it and a list of fields.
  KIND_BOX,      // A variable that functions share.
  KIND_INTEGER
} Kind;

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
  FIXED_CONSTANTS = FIRST_COLOUR + COLOUR_COUNT
};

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
  BUILTIN_COUNT
} Builtin;
