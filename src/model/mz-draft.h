/* Keeps a copy of a document's unsaved work in the user's data folder, and removes it when there
 * is none. A draft is a .maze file and, beside it, a key file on where it came from. If the copy
 * cannot be written it emits "failed", once, and keeps trying until it can emit "recovered". Both
 * come with a sentence. */
#pragma once

#include "mz-document-jobs.h"

#define MZ_TYPE_DRAFT (mz_draft_get_type())
G_DECLARE_FINAL_TYPE(MzDraft, mz_draft, MZ, DRAFT, GObject)

MzDraft *mz_draft_new(MzDocument *document);

/* Writes the draft now, even of a saved document, so that the next start brings it back. */
void mz_draft_keep_async(MzDraft *self, GAsyncReadyCallback callback, gpointer data);
gboolean mz_draft_keep_finish(MzDraft *self, GAsyncResult *result, GError **error);

/* The user has chosen to drop the work: removes the draft, and writes no more. */
void mz_draft_discard(MzDraft *self);

/* Runs the main context until every draft's write or removal is over. For the very end. */
void mz_draft_wait_for_all(void);

/* The IDs of the drafts that an earlier run left. */
GStrv mz_draft_list(void);

/* Whether the last start ended while it was restoring this draft, which it may well do again. */
gboolean mz_draft_is_set_aside(const char *id);

/* Removes a draft that has not been restored. */
void mz_draft_remove(const char *id);

/* The path of the file that a draft came from, or NULL. */
char *mz_draft_find_original(const char *id);

/* Loads a draft into the document and takes it over; end with mz_document_finish_job(). A draft
 * that cannot be read is set aside, so that it is neither lost nor tried again, and the file
 * that it came from is opened instead. */
void mz_draft_restore_async(MzDraft *self, const char *id, GAsyncReadyCallback callback,
                            gpointer data);
