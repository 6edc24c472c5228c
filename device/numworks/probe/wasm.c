// What the WebAssembly build needs besides the probe. src/hosts/numworks/probe.ts calls it.
#include "../runtime/capacity.h"
#include "../runtime/game_data.h"
#include "../runtime/peaks.h"

// The largest that the format allows is a little less.
static uint8_t game_bytes[1 << 21];

uint8_t *probe_game_bytes(void) { return game_bytes; }

bool probe_load(uint32_t size) { return size <= sizeof game_bytes && load_game(game_bytes, size); }

// The peak and the limit for cells, for values on the stack, and for calls.
const int32_t *probe_usage(void) {
  static int32_t usage[6];
  usage[0] = peaks.cells + CELL_PEAK_SLACK;
  usage[1] = HEAP_CELLS;
  usage[2] = peaks.values;
  usage[3] = STACK_VALUES;
  usage[4] = peaks.calls;
  usage[5] = MOST_CALLS;
  return usage;
}
