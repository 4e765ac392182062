/* A robot's map as a picture: the darker a pixel, the likelier that its cell is occupied. */
#pragma once

#include "mz-maze-file.h"

typedef enum {
  MZ_OCCUPANCY_TRINARY, /* what lies between the thresholds is unknown */
  MZ_OCCUPANCY_SCALE,   /* it is partly occupied */
  MZ_OCCUPANCY_RAW,     /* a pixel's value is a percentage, and above 100 unknown */
} MzOccupancyMode;

typedef struct {
  MzOccupancyMode mode;
  gboolean negate;
  double occupied; /* the two thresholds, from 0 to 1 */
  double free;
} MzOccupancy;

/* As the map saver of ROS writes them. */
#define MZ_OCCUPANCY_INIT ((MzOccupancy){MZ_OCCUPANCY_TRINARY, FALSE, 0.65, 0.196})

/* Makes a cell of each pixel of a PGM or any other picture. */
gboolean mz_occupancy_read(MzMazeFile *file, GBytes *picture, const MzOccupancy *rule,
                           const MzReading *reading, MzProgress *progress, GError **error);
