/* The models behind one window, which its widgets share. Its "mode" property is "explore",
 * "compare", "practise" or "mark". */
#pragma once

#include "mz-brush.h"
#include "mz-draft.h"
#include "mz-example.h"
#include "mz-narrator.h"
#include "mz-practice.h"
#include "mz-tryout.h"
#include "mz-viewport.h"

typedef enum {
  MZ_MODE_EXPLORE,
  MZ_MODE_COMPARE,
  MZ_MODE_PRACTISE,
  MZ_MODE_MARK,
} MzMode;

#define MZ_TYPE_WORKSPACE (mz_workspace_get_type())
G_DECLARE_FINAL_TYPE(MzWorkspace, mz_workspace, MZ, WORKSPACE, GObject)

/* Read-only outside its own file. The models stay the same for as long as it lives. */
struct _MzWorkspace {
  GObject parent_instance;
  MzDocument *document;
  MzDraft *draft;
  MzPlayer *player;
  MzLineup *lineup;
  MzTryout *tryout;
  MzPractice *practice;
  MzMarkbook *markbook;
  MzViewport *viewport;
  MzTools *tools;
  MzBrush *brush;
  MzNarrator *narrator;
  const char *speed_key;    /* the setting that the speed is bound to */
  const MzExample *example; /* the last that was opened, or NULL */
};

/* With the maze that a new window shows. */
MzWorkspace *mz_workspace_new(void);

MzMode mz_workspace_get_mode(MzWorkspace *self);

/* Whether the mode is one for runs side by side. */
static inline gboolean mz_mode_has_panes(MzMode mode) {
  return mode == MZ_MODE_COMPARE || mode == MZ_MODE_MARK;
}

/* Replaces the document without a question. */
void mz_workspace_open_example(MzWorkspace *self, const MzExample *example);

/* The example that the document is, for as long as its maze is unchanged; else NULL. */
const MzExample *mz_workspace_get_example(MzWorkspace *self);
