#include "mz-pseudocode.h"

#include "mz-arithmetic.h"
#include "mz-digest.h"
#include "mz-wording.h"

#include <glib/gi18n.h>

typedef struct {
  MzPseudocode code;
  MzOptions rules; /* resolved */
  MzTraits traits;
} Listing;

static void add(Listing *listing, guint indent, MzDeeds deeds, const char *text) {
  g_assert(listing->code.count < MZ_MOST_CODE_LINES);
  listing->code.lines[listing->code.count++] = (MzCodeLine){text, indent, deeds};
}

/* `unvisited` is the line for the rule `skip`. */
static void add_loop(Listing *listing, MzDeeds deeds, const char *unvisited) {
  static const char *const loops[] = {
      /* Translators: this and the other texts in this file are lines of pseudocode. */
      [MZ_REPEATS_REOPEN] = N_("for each neighbour:"),
      [MZ_REPEATS_PATH] = N_("for each neighbour not on its path:"),
      [MZ_REPEATS_PARENT] = N_("for each neighbour but its parent:"),
      [MZ_REPEATS_TREE] = N_("for each neighbour:"),
  };
  const MzRepeats repeats = listing->rules.repeats;
  add(listing, 1, deeds, repeats == MZ_REPEATS_SKIP ? unvisited : _(loops[repeats]));
}

static void add_ties(Listing *listing) {
  static const char *const ties[] = {
      [MZ_TIES_NEWEST] = N_("on a tie: the newest"),
      [MZ_TIES_OLDEST] = N_("on a tie: the oldest"),
      [MZ_TIES_NAME] = N_("on a tie: the first by name"),
      [MZ_TIES_LOW_H] = N_("on a tie: lowest h, then newest"),
      [MZ_TIES_LOW_H_OLDEST] = N_("on a tie: lowest h, then oldest"),
      [MZ_TIES_LOW_H_NAME] = N_("on a tie: lowest h, then by name"),
  };
  add(listing, 2, MZ_DEED_EXPAND, _(ties[mz_find_ties(&listing->rules)]));
}

static const char *word_ranking(const Listing *listing) {
  if (mz_ranks_by_sum(&listing->rules))
    return _("take the node with the lowest f");
  return listing->traits & MZ_TRAIT_IGNORES_G ? _("take the node with the lowest h")
                                              : _("take the node with the lowest g");
}

static const char *word_opening(const Listing *listing) {
  if (listing->rules.repeats >= MZ_REPEATS_PATH)
    return _("open a new node for it");
  if (listing->traits & MZ_TRAIT_JUMPS)
    return _("open or update the next jump point");
  return listing->traits & MZ_TRAIT_ANY_ANGLE ? _("link it to the node’s parent if in sight")
                                              : _("if its g falls: open or update it");
}

static void write_open_list(Listing *listing) {
  static const struct {
    const char *begin, *loop, *take, *open;
  } words[] = {
      [MZ_MANNER_RANKED] = {N_("open ← {start}"), N_("while open is not empty:"), NULL, NULL},
      [MZ_MANNER_QUEUE] = {N_("queue ← [start]"), N_("while the queue is not empty:"),
                           N_("take the node at the front"), N_("add it to the back")},
      [MZ_MANNER_STACK] = {N_("stack ← [start]"), N_("while the stack is not empty:"),
                           N_("take the node on top"), N_("push it on the stack")},
  };
  const MzManner manner = mz_manner_of(listing->traits);
  const gboolean ranks = manner == MZ_MANNER_RANKED;
  const gboolean tests_early = listing->rules.goal_test == MZ_GOAL_TEST_GENERATED;
  add(listing, 0, MZ_DEED_START, _(words[manner].begin));
  if (tests_early)
    add(listing, 0, MZ_DEED_FIND_START, _("if the start is a goal: done"));
  add(listing, 0, 0, _(words[manner].loop));
  add(listing, 1, MZ_DEED_EXPAND, ranks ? word_ranking(listing) : _(words[manner].take));
  if (ranks)
    add_ties(listing);
  if (!tests_early)
    add(listing, 1, MZ_DEED_FIND, _("if it is a goal: done"));
  if (listing->rules.repeats < MZ_REPEATS_PATH)
    add(listing, 1, 0, _("close it"));
  if (listing->traits & MZ_TRAIT_JUMPS)
    add(listing, 1, 0, _("scan each direction worth taking:"));
  else
    add_loop(listing, 0,
             ranks ? _("for each neighbour not closed:") : _("for each neighbour never seen:"));
  add(listing, 2, MZ_DEED_OPEN, ranks ? word_opening(listing) : _(words[manner].open));
  if (listing->rules.repeats == MZ_REPEATS_REOPEN)
    add(listing, 3, MZ_DEED_REOPEN, _("even if it was closed"));
  if (tests_early)
    add(listing, 2, MZ_DEED_FIND, _("if it is a goal: done"));
  add(listing, 0, MZ_DEED_FAIL, _("there is no path"));
}

static void write_two_way(Listing *listing) {
  add(listing, 0, MZ_DEED_START, _("best ← ∞"));
  add(listing, 0, 0, _("while each side’s lowest f < best:"));
  add(listing, 1, MZ_DEED_EXPAND, _("switch sides, take its lowest f"));
  add_ties(listing);
  add(listing, 1, 0, _("close it"));
  add_loop(listing, 0, _("for each neighbour not closed:"));
  add(listing, 2, MZ_DEED_OPEN, word_opening(listing));
  add(listing, 2, 0, _("if the other side knows it:"));
  add(listing, 3, MZ_DEED_BOUND, _("best ← the cheaper path"));
  add(listing, 0, MZ_DEED_FIND | MZ_DEED_FAIL, _("return best"));
}

static void write_fringe(Listing *listing) {
  add(listing, 0, MZ_DEED_START, _("later ← [start]"));
  add(listing, 0, 0, _("while any node is waiting:"));
  add(listing, 1, MZ_DEED_ITERATE, _("if now is empty: raise the threshold"));
  add(listing, 2, MZ_DEED_ITERATE, _("and move nodes from later to now"));
  add(listing, 1, MZ_DEED_EXPAND, _("take the newest node in now"));
  add(listing, 1, MZ_DEED_FIND, _("if it is a goal: done"));
  add(listing, 1, 0, _("close it"));
  add_loop(listing, 0, _("for each neighbour not closed:"));
  add(listing, 2, MZ_DEED_OPEN, _("if its g falls: add it to now or later"));
  add(listing, 0, MZ_DEED_FAIL, _("there is no path"));
}

static void write_depth_first(Listing *listing) {
  add(listing, 0, MZ_DEED_START, _("search(start)"));
  add(listing, 0, 0, _("search(node):"));
  add(listing, 1, MZ_DEED_FIND, _("if it is a goal: done"));
  if (listing->rules.repeats == MZ_REPEATS_SKIP)
    add(listing, 1, 0, _("mark it expanded"));
  add_loop(listing, 0, _("for each neighbour not expanded:"));
  add(listing, 2, MZ_DEED_EXPAND, _("search(neighbour)"));
  add(listing, 1, MZ_DEED_BACK_UP | MZ_DEED_FAIL, _("back up"));
}

static void write_deepening(Listing *listing) {
  const gboolean by_depth = (listing->traits & MZ_TRAIT_BY_DEPTH) != 0;
  const gboolean strides = (listing->traits & MZ_TRAIT_STRIDES) != 0;
  const MzDeeds rise = MZ_DEED_ITERATE | MZ_DEED_FAIL;
  add(listing, 0, MZ_DEED_START, by_depth ? _("threshold ← 0") : _("threshold ← f(start)"));
  if (strides) {
    add(listing, 0, MZ_DEED_FIND, _("until a path is known: search(start),"));
    add(listing, 1, rise, _("then raise the threshold by a stride"));
  } else {
    add(listing, 0, 0, _("repeat: search(start), then"));
    add(listing, 1, rise,
        by_depth ? _("threshold ← threshold + 1") : _("threshold ← lowest f cut off"));
  }
  add(listing, 0, 0, _("search(node):"));
  if (listing->traits & MZ_TRAIT_TABLE)
    add(listing, 1, MZ_DEED_SKIP, _("if the table has it as cheaply: skip"));
  if (strides) {
    add(listing, 1, MZ_DEED_CUT_OFF, _("if f > threshold or f ≥ best: cut off"));
    add(listing, 1, MZ_DEED_BOUND, _("if it is a goal: best ← g, and return"));
  } else {
    add(listing, 1, MZ_DEED_CUT_OFF,
        by_depth ? _("if depth > threshold: cut off") : _("if f > threshold: cut off"));
    add(listing, 1, MZ_DEED_FIND, _("if it is a goal: done"));
  }
  add(listing, 1, MZ_DEED_EXPAND,
      listing->rules.children == MZ_CHILDREN_BY_F ? _("sort its neighbours, lowest f first")
                                                  : _("list its neighbours in order"));
  add_loop(listing, MZ_DEED_EXPAND, NULL);
  add(listing, 2, 0, _("search(neighbour)"));
}

MzPseudocode mz_pseudocode_write(const MzOptions *options) {
  static void (*const writers[MZ_MANNER_COUNT])(Listing * listing) = {
      [MZ_MANNER_RANKED] = write_open_list,        [MZ_MANNER_QUEUE] = write_open_list,
      [MZ_MANNER_STACK] = write_open_list,         [MZ_MANNER_FRINGE] = write_fringe,
      [MZ_MANNER_DEPTH_FIRST] = write_depth_first, [MZ_MANNER_DEEPENING] = write_deepening,
  };
  Listing listing = {.rules = mz_options_resolve(options), .traits = options->algorithm->traits};
  if (listing.traits & MZ_TRAIT_TWO_WAY)
    write_two_way(&listing);
  else
    writers[mz_manner_of(listing.traits)](&listing);
  return listing.code;
}

MzDeeds mz_pseudocode_find_deeds(const MzPicture *picture, const MzEvent *events) {
  if (events == NULL)
    return picture->tally.step == 0 ? MZ_DEED_START : 0;
  const MzDigest digest = mz_digest(events);
  const MzStatus status = picture->tally.status;
  const MzDeeds new_pass = picture->iterations->len > 1 ? MZ_DEED_ITERATE : MZ_DEED_START;
  const MzDeeds find =
      picture->problem.tests_early && picture->tally.step == 1 ? MZ_DEED_FIND_START : MZ_DEED_FIND;
  return (status == MZ_STATUS_RUNNING ? MZ_DEED_EXPAND : 0) |
         (status == MZ_STATUS_FOUND ? find : 0) | (status == MZ_STATUS_NO_PATH ? MZ_DEED_FAIL : 0) |
         (digest.last_entry != NULL ? MZ_DEED_OPEN : 0) |
         (digest.reopened != NULL ? MZ_DEED_REOPEN : 0) |
         (digest.iteration != NULL ? new_pass : 0) | (digest.bound != NULL ? MZ_DEED_BOUND : 0) |
         (digest.cuts > 0 ? MZ_DEED_CUT_OFF : 0) | (digest.skips > 0 ? MZ_DEED_SKIP : 0) |
         (digest.backtracks > 0 ? MZ_DEED_BACK_UP : 0);
}
