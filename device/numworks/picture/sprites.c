#include "sprites.h"

Sprite sprite_numbered(uint32_t number) {
  const Sprite none = {.frame_count = 1};
  uint32_t start = (uint16_t)number * (uint32_t)sizeof(uint32_t);
  if (start + SPRITE_HEADER_BYTES > game.byte_count) return none;
  const uint8_t *header = game.bytes + start;
  Sprite sprite = {header[0], header[1], header[2], header[3], header + SPRITE_HEADER_BYTES, NULL};
  uint32_t colour_bytes = 2 * sprite.colour_count;
  uint32_t pixel_bytes = sprite.width * sprite.height * sprite.frame_count;
  if (pixel_bytes == 0 || sprite.frame_count > MOST_FRAMES) return none;
  if (start + SPRITE_HEADER_BYTES + colour_bytes + pixel_bytes > game.byte_count) return none;
  sprite.pixels = sprite.colours + colour_bytes;
  return sprite;
}
