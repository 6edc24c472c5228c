// The most that has been in use. Only a build with MEASURES_PEAKS keeps count.
#pragma once
#include <stdint.h>

#ifdef MEASURES_PEAKS
// Counting live cells after every allocation would be slow, so the count may be this much short.
enum { CELL_PEAK_SLACK = 16 };

typedef struct {
  int32_t cells, values, calls;
} Peaks;

extern Peaks peaks;

static inline void raise_peak(int32_t *peak, int32_t used) {
  if (used > *peak) *peak = used;
}
#define NOTE_PEAK(what, used) raise_peak(&peaks.what, (int32_t)(used))
#else
#define NOTE_PEAK(what, used) ((void)0)
#endif
