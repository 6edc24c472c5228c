// The sprites in the game data.
#pragma once
#include "../runtime/game_data.h"

typedef struct {
  uint32_t width, height, frame_count, colour_count;
  const uint8_t *colours, *pixels;
} Sprite;

typedef enum { FACING_RIGHT, FACING_LEFT, FACING_UP, FACING_DOWN } Facing;

// A pose's frame counts from 1, and without one the sprite runs through them all.
enum { EVERY_FRAME = 0, MOST_FRAMES = 16, NO_PIXEL = -1 };

// Where damaged data has none, this gives one that has no pixels.
Sprite sprite_numbered(uint32_t number);

// The screen's 16 bits for the pixel at that index, or NO_PIXEL.
static inline int32_t pixel_of(const Sprite *sprite, uint32_t index) {
  uint32_t colour = sprite->pixels[index];
  if (colour >= sprite->colour_count) return NO_PIXEL;
  return sprite->colours[2 * colour] | sprite->colours[2 * colour + 1] << 8;
}
