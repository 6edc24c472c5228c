// Drawings, poses and endings. Their fields are:
//   squares to dots             a Colour, a list of spots
//   letters, cell-text, write   a Colour, a spot, a string
//   label                       a name, a value
//   caption, banner             a string
//   inset                       a name, a width, a height, a list of drawings
//   draw                        a sprite or a pose, a list of spots
//   backdrop                    a Colour
//   named                       a name, drawings
//   sprite                      its number
//   frame, for any pose         a sprite's number, a frame, a Facing
//   win to winner               a string
#pragma once
#include "../runtime/heap.h"
#include "sprites.h"

typedef struct {
  uint32_t sprite, frame;
  Facing facing;
} Pose;

// For a sprite or a pose.
Pose expect_pose(Value value);

// There must be as many arguments as the built-in takes, on the stack.
Value new_drawing(Builtin maker, const Value *arguments, uint32_t count);
