/**
 * @file
 * All of libgrid.
 */
#ifndef GRID_GRID_H
#define GRID_GRID_H

#include "bitmap.h"
#include "collide.h"
#include "core.h"
#include "hex.h"
#include "hex_layout.h"
#include "hex_map.h"
#include "hex_search.h"
#include "life.h"
#include "mask.h"
#include "object.h"
#include "pattern.h"
#include "reader.h"
#include "rule.h"
#include "square.h"

#endif
