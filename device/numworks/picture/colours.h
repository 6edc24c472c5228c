// Colours as a cartridge writes them. It follows src/cartridge/notation/colors.ts.
#pragma once
#include "../runtime/value.h"

// From 0xRRGGBB to the screen's 16 bits.
#define RGB(hex) ((uint16_t)(((hex) >> 8 & 0xf800) | ((hex) >> 5 & 0x07e0) | ((hex) >> 3 & 0x001f)))

// Below COLOUR_COUNT it is one of the names that each host has its own shade for. From there on
// it is COLOUR_COUNT more than the screen's 16 bits.
typedef uint32_t Colour;
enum { LAST_COLOUR = COLOUR_COUNT + UINT16_MAX };

Colour expect_colour(Value name);
// For a backdrop, where even those names have a fixed shade.
Colour expect_exact_colour(Value name);
