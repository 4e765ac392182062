/* The tool in the user's hand, whatever the kind of problem. Its properties:
 *
 *   "tool"       the ID that the document's kind has for it; that of any kind can be set
 *   "read-only"  nothing is edited, and choosing a state emits "pointed" with it
 *   "hint"       what to do next in the middle of an edit, or NULL
 *
 * It emits "refused" with a sentence when an edit cannot be made. */
#pragma once

#include "mz-practice.h"

typedef enum {
  MZ_TOOL_DRAW,
  MZ_TOOL_ERASE,
  MZ_TOOL_VARIANT, /* draws terrain, or one-way edges */
  MZ_TOOL_START,
  MZ_TOOL_GOAL,
  MZ_TOOL_COUNT,
} MzTool;

#define MZ_TYPE_TOOLS (mz_tools_get_type())
G_DECLARE_FINAL_TYPE(MzTools, mz_tools, MZ, TOOLS, GObject)

MzTools *mz_tools_new(MzDocument *document, MzPractice *practice);

MzTool mz_tools_get_tool(MzTools *self);

/* In Practise mode nothing is edited, and choosing a state is the student's answer. */
gboolean mz_tools_is_answering(MzTools *self);

/* FALSE while it is answering or read-only. */
gboolean mz_tools_can_edit(MzTools *self);

/* What a press on a state does then. */
void mz_tools_choose(MzTools *self, MzState state);

/* A world without ends gets them from the next clicks. Call this after placing one. */
void mz_tools_ask_for_next_end(MzTools *self);

void mz_tools_refuse(MzTools *self, const char *reason);

const char *mz_tools_get_hint(MzTools *self);
void mz_tools_set_hint(MzTools *self, const char *hint);
