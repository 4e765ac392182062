#include "mz-journal.h"

#include "mz-fold.h"

enum {
  PARTS_IN_BUDGET = 8
};

/* A step that is in the picture and can be taken out again. */
typedef struct {
  gsize first_event;
  gsize first_change;
  MzTally before;
  double seconds_before;
} KeptStep;

/* Whole batches of steps. */
typedef struct {
  MzEventLog log;
  gsize folded;      /* how many of the events the picture holds */
  gsize step_events; /* where those of the last step among them begin */
  MZ_STACK(KeptStep) kept;
  MzUndoLog undo;
} Part;

static void part_free(gpointer data) {
  Part *part = data;
  mz_event_log_clear(&part->log);
  g_free(part->kept.items);
  g_free(part->undo.changes);
  g_free(part);
}

static void forget_steps(Part *part) {
  part->kept.length = part->undo.length = 0;
  part->undo.overflowed = FALSE;
}

static void empty(Part *part) {
  forget_steps(part);
  part->log.length = part->folded = part->step_events = 0;
}

static gsize measure(const Part *part) {
  return MZ_STACK_BYTES(part->log) + MZ_STACK_BYTES(part->kept) +
         part->undo.length * sizeof(MzStateChange);
}

static void add_part(MzJournal *journal, Part *part) {
  empty(part);
  g_queue_push_tail(&journal->parts, part);
  journal->present = journal->parts.tail;
}

void mz_journal_init(MzJournal *journal, gsize budget) {
  *journal = (MzJournal){.budget = budget};
  add_part(journal, g_new0(Part, 1));
}

void mz_journal_clear(MzJournal *journal) {
  g_queue_clear_full(&journal->parts, part_free);
}

static void forget_past(MzJournal *journal) {
  while (journal->parts.head != journal->present)
    part_free(g_queue_pop_head(&journal->parts));
  forget_steps(journal->present->data);
}

void mz_journal_reset(MzJournal *journal) {
  journal->present = journal->parts.tail;
  forget_past(journal);
  empty(journal->present->data);
}

gboolean mz_journal_is_spent(const MzJournal *journal) {
  const Part *part = journal->present->data;
  return part->folded == part->log.length && journal->present->next == NULL;
}

/* The next part takes over the memory of one that is dropped, unless a huge step swelled that. */
static void turn_over(MzJournal *journal, gsize share) {
  gsize bytes = share;
  for (const GList *link = journal->parts.head; link != NULL; link = link->next)
    bytes += measure(link->data);
  Part *spare = NULL;
  while (bytes > journal->budget && journal->parts.length > 1) {
    Part *oldest = g_queue_pop_head(&journal->parts);
    bytes -= measure(oldest);
    if (spare == NULL && measure(oldest) <= 2 * share)
      spare = oldest;
    else
      part_free(oldest);
  }
  if (spare != NULL || mz_memory_check(2 * share, NULL))
    add_part(journal, spare != NULL ? spare : g_new0(Part, 1));
  else
    mz_journal_reset(journal);
}

MzEventLog *mz_journal_begin_batch(MzJournal *journal, gboolean keep) {
  const gsize share = journal->budget / PARTS_IN_BUDGET;
  if (!keep)
    mz_journal_reset(journal);
  else if (measure(journal->present->data) > share)
    turn_over(journal, share);
  return &((Part *)journal->present->data)->log;
}

/* The part with the next event to fold, or else the last. */
static GList *find_next(const MzJournal *journal) {
  const Part *part = journal->present->data;
  return part->folded == part->log.length && journal->present->next != NULL ? journal->present->next
                                                                            : journal->present;
}

void mz_journal_fold(MzJournal *journal, MzMoment *moment, double seconds, gboolean keep) {
  journal->present = find_next(journal);
  Part *part = journal->present->data;
  if (keep)
    MZ_STACK_PUSH(part->kept, (KeptStep){part->folded, part->undo.length, moment->picture->tally,
                                         moment->seconds});
  const MzEvent *events = part->log.items;
  part->step_events = part->folded;
  part->folded =
      mz_fold_step(moment->picture, events + part->folded, keep ? &part->undo : NULL) - events;
  moment->seconds += seconds;
  if (part->undo.overflowed)
    forget_past(journal);
}

void mz_journal_fold_last_cut_offs(MzJournal *journal, MzMoment *moment) {
  Part *part = journal->present->data;
  if (mz_journal_is_spent(journal) && mz_search_advance(moment->search, 1, &part->log) == 0)
    mz_memory_give_up();
  const Part *next = find_next(journal)->data;
  mz_fold_last_cut_offs(moment->picture, next->log.items + next->folded, &part->undo);
  if (part->undo.overflowed)
    forget_past(journal);
}

static guint64 count_kept(const MzJournal *journal) {
  guint64 kept = 0;
  for (const GList *link = journal->parts.head; link != NULL; link = link->next)
    kept += ((const Part *)link->data)->kept.length;
  return kept;
}

gboolean mz_journal_take_back(MzJournal *journal, MzMoment *moment, guint64 step) {
  MzPicture *picture = moment->picture;
  /* One kept step must stay, as its events explain the picture. */
  if (picture->tally.step - step + (step > 0) > count_kept(journal))
    return FALSE;
  while (picture->tally.step > step) {
    Part *part = journal->present->data;
    const KeptStep *last = &part->kept.items[--part->kept.length];
    mz_unfold_step(picture, part->log.items + last->first_event, part->log.items + part->folded,
                   &part->undo, last->first_change, &last->before);
    part->folded = last->first_event;
    moment->seconds = last->seconds_before;
    if (part->kept.length > 0)
      part->step_events = MZ_STACK_TOP(part->kept).first_event;
    else if (journal->present->prev != NULL)
      journal->present = journal->present->prev;
  }
  return TRUE;
}

const MzEvent *mz_journal_get_events(const MzJournal *journal) {
  const Part *part = journal->present->data;
  return part->folded > 0 ? part->log.items + part->step_events : NULL;
}
