/* How a window's document comes and goes: new, open, paste, restore, save and close. A command
 * that would replace the document first asks about unsaved work. One that is
 * given an answer in place of a problem offers to mark it. It emits
 * "changed" when mz_file_flow_can_correct() may have. */
#pragma once

#include "mz-commands.h"

#define MZ_TYPE_FILE_FLOW (mz_file_flow_get_type())
G_DECLARE_FINAL_TYPE(MzFileFlow, mz_file_flow, MZ, FILE_FLOW, GObject)

MzFileFlow *mz_file_flow_new(MzCommands *commands, MzWorkspace *workspace);

void mz_file_flow_ask_open(MzFileFlow *self);
void mz_file_flow_open(MzFileFlow *self, GFile *file);
/* GFiles. The first opens here, and any others in windows of their own. Folders, and in Mark mode
 * anything but a .maze file, are added as answers instead. */
void mz_file_flow_drop(MzFileFlow *self, const GSList *files);
void mz_file_flow_open_example(MzFileFlow *self, const char *id);
void mz_file_flow_paste(MzFileFlow *self);

/* The file that is open or being opened, or NULL. */
const char *mz_file_flow_get_path(MzFileFlow *self);

/* Whether the maze came from a reading that rests on choices, which the second lets the user make
 * again. */
gboolean mz_file_flow_can_correct(MzFileFlow *self);
void mz_file_flow_correct_reading(MzFileFlow *self);

/* Brings back a draft that an earlier run left, or offers to if that is what ended the last. */
void mz_file_flow_restore(MzFileFlow *self, const char *draft_id);

void mz_file_flow_save(MzFileFlow *self);
void mz_file_flow_save_as(MzFileFlow *self);
void mz_file_flow_close(MzFileFlow *self);
