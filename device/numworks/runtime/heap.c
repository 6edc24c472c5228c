// Mark and sweep, which unlike copying can fill all of the memory. The sweep is lazy: allocation
// simply steps over the cells that the last collection marked.
#include "heap.h"

#include "peaks.h"
#include "stack.h"

enum { MOST_WAITING = 64, CELLS_PER_FUEL = 2 };

typedef struct {
  uint32_t bits[HEAP_CELLS / 32];
  int32_t count;
  // Some marked cell's tail has not been followed.
  bool is_incomplete;
} Marks;

Cell heap[HEAP_CELLS];
FreeRun free_run;
static Marks live;

static inline bool is_marked(const Marks *marks, uint32_t cell) {
  return marks->bits[cell / 32] >> cell % 32 & 1;
}

static inline bool needs_mark(const Marks *marks, Value value) {
  return has_cell(value) && is_in_heap(value) && !is_marked(marks, payload_of(value));
}

static void mark_from(Marks *marks, Value value) {
  Value waiting[MOST_WAITING];
  uint32_t waiting_count = 0;
  for (;;) {
    while (needs_mark(marks, value)) {
      uint32_t cell = payload_of(value);
      marks->bits[cell / 32] |= 1u << cell % 32;
      marks->count++;
      value = heap[cell].tail;
      if (!needs_mark(marks, heap[cell].head)) continue;
      if (waiting_count < MOST_WAITING) waiting[waiting_count++] = value;
      else marks->is_incomplete = true;
      value = heap[cell].head;
    }
    if (waiting_count == 0) return;
    value = waiting[--waiting_count];
  }
}

// Very deep data overflows `waiting`. What was dropped hangs from cells that are marked.
static void complete_marks(Marks *marks) {
  while (marks->is_incomplete) {
    marks->is_incomplete = false;
    for (uint32_t cell = 0; cell < HEAP_CELLS; cell++) {
      if (is_marked(marks, cell)) mark_from(marks, heap[cell].tail);
    }
  }
}

static void mark_live_cells(Marks *marks, Value head, Value tail) {
  __builtin_memset(marks, 0, sizeof *marks);
  mark_from(marks, head);
  mark_from(marks, tail);
  for (uint32_t root = 0; root < ROOT_COUNT; root++) mark_from(marks, stack.roots[root]);
  for (const Value *value = STACK_FLOOR; value < stack.top; value++) mark_from(marks, *value);
  complete_marks(marks);
}

// Marks as much of the past as there is room for, and cuts off the rest. Gives false if the step
// at the cut, which has been marked in vain, is so large that marking had better begin again.
static bool mark_past(Marks *marks) {
  int32_t links = 0;
  bool is_good = true;
  for (Value *link = &stack.past; *link != NIL; link = &heap[payload_of(*link)].tail) {
    mark_from(marks, heap[payload_of(*link)].head);
    complete_marks(marks);
    if (marks->count + ++links <= MOST_CELLS_WITH_PAST) continue;
    *link = NIL;
    is_good = marks->count + links <= (MOST_CELLS_WITH_PAST + HEAP_CELLS) / 2;
    break;
  }
  mark_from(marks, stack.past);
  return is_good;
}

#ifdef MEASURES_PEAKS
Peaks peaks;
static int32_t allocations_until_count;

// An allocation adds at most one live cell, so no new peak can come sooner than the next count.
// The marks are its own, so measuring changes nothing that the machine does.
static void measure(Value head, Value tail) {
  static Marks counted;
  if (allocations_until_count-- > 0) return;
  mark_live_cells(&counted, head, tail);
  NOTE_PEAK(cells, counted.count + 1);
  allocations_until_count = peaks.cells - (counted.count + 1) + CELL_PEAK_SLACK;
}
#endif

void clear_heap(void) {
  __builtin_memset(&live, 0, sizeof live);
  free_run = (FreeRun){0};
}

// The first cell from this one on that is live, or that is not. It looks at 32 marks at a time.
static uint32_t first_cell_from(uint32_t cell, bool is_live) {
  for (; cell < HEAP_CELLS; cell += 32 - cell % 32) {
    uint32_t marks = live.bits[cell / 32];
    uint32_t matches = (is_live ? marks : ~marks) >> cell % 32;
    if (matches != 0) return cell + (uint32_t)__builtin_ctz(matches);
  }
  return HEAP_CELLS;
}

static bool find_free_run(void) {
  uint32_t start = first_cell_from(free_run.end, false);
#ifdef MEASURES_PEAKS
  // No cell is left at hand, so every allocation comes to `new_cell` to be measured.
  uint32_t end = start < HEAP_CELLS ? start + 1 : start;
#else
  uint32_t end = first_cell_from(start, true);
#endif
  free_run = (FreeRun){start, end};
  return has_cell_at_hand();
}

// Out of line, so that the common allocation need not make room for marking.
static __attribute__((noinline)) bool collect(Value head, Value tail) {
  if (has_failed()) return false;
  do mark_live_cells(&live, head, tail);
  while (!mark_past(&live));
  free_run = (FreeRun){0};
  if (live.count == HEAP_CELLS) fail(FAULT_LIMIT, "out of memory");
  // A nearly full heap is collected over and over, which would otherwise look like a hang.
  return spend(live.count / CELLS_PER_FUEL) && find_free_run();
}

Value new_cell(Kind kind, Value head, Value tail) {
#ifdef MEASURES_PEAKS
  measure(head, tail);
#endif
  bool has_room = has_cell_at_hand() || find_free_run() || collect(head, tail);
  return has_room ? take_cell(kind, head, tail) : NIL;
}

Value new_list(const Value *items, uint32_t count) {
  Value list = NIL;
  while (count > 0) list = new_cell(KIND_PAIR, items[--count], list);
  return list;
}
