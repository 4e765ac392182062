/* The commands that make a maze or a graph: blank, resized, generated or laid out. */
#pragma once

#include "mz-commands.h"

#define MZ_TYPE_MAKING (mz_making_get_type())
G_DECLARE_FINAL_TYPE(MzMaking, mz_making, MZ, MAKING, GObject)

MzMaking *mz_making_new(MzCommands *commands);

void mz_making_ask_new(MzMaking *self);
void mz_making_ask_resize(MzMaking *self);
void mz_making_ask_generate(MzMaking *self);
void mz_making_begin_random(MzMaking *self, MzKind kind);
void mz_making_begin_graph(MzMaking *self);
void mz_making_lay_out(MzMaking *self);
void mz_making_clear_walls(MzMaking *self);
void mz_making_reset(MzMaking *self);
