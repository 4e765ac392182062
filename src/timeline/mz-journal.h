/* The events of the steps around a picture's: those that it holds and can give back, and those that
 * are still to be folded in. The steps are kept in parts, within a budget of bytes, and the oldest
 * part makes way for the next. Whatever folds or logs must run in an mz_memory_attempt(). */
#pragma once

#include "mz-checkpoints.h"

typedef struct {
  GQueue parts;   /* oldest first; never empty */
  GList *present; /* the one with the picture's step */
  gsize budget;
} MzJournal;

void mz_journal_init(MzJournal *journal, gsize budget);
void mz_journal_clear(MzJournal *journal);

/* Drops every step and event. */
void mz_journal_reset(MzJournal *journal);

/* Whether it has no event that is still to be folded. */
gboolean mz_journal_is_spent(const MzJournal *journal);

/* The log for the next batch of steps, once it is spent. Unless they are to be kept, it is reset.
 */
MzEventLog *mz_journal_begin_batch(MzJournal *journal, gboolean keep);

/* Folds in the next step, which took so many seconds. Only a kept one can be taken back. */
void mz_journal_fold(MzJournal *journal, MzMoment *moment, double seconds, gboolean keep);

/* As mz_fold_last_cut_offs(). If the journal is spent, the search takes the next step for it. */
void mz_journal_fold_last_cut_offs(MzJournal *journal, MzMoment *moment);

/* Takes out every step after this one. FALSE, with nothing done, if they are not all kept. */
gboolean mz_journal_take_back(MzJournal *journal, MzMoment *moment, guint64 step);

/* Those of the picture's step, or NULL if it has not folded that. */
const MzEvent *mz_journal_get_events(const MzJournal *journal);
