// Ordinary text over a grid, from `write` and `banner`.
#pragma once
#include "display.h"

// It changes when they do.
uint32_t hash_of_texts(const Grid *grid);

// `area` is the grid's.
void draw_texts(const Grid *grid, Area area, uint16_t paper);
