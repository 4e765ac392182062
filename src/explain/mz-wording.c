#include "mz-wording.h"

#include "mz-prose.h"
#include "mz-search.h"

#include <glib/gi18n.h>

#define LIST_ROW                                                                                   \
  N_("A row has the node taken and the lists after that step, with the next node to be taken "     \
     "first.")

static const MzWording wordings[MZ_MANNER_COUNT] = {
    [MZ_MANNER_RANKED] =
        {
            .list = N_("Open list"),
            .doing = N_("Taking the open node with the lowest %s"),
            .take = N_("Take %s: it has the lowest %s"),
            .move = N_("%s: it gives the lowest %s"),
            .because = N_("%s is taken because it has the lowest %s."),
            .exhausted = N_("The open list is empty."),
            .rule = N_("Take the open node with the lowest %s."),
            .row = LIST_ROW,
        },
    [MZ_MANNER_QUEUE] =
        {
            .list = N_("Queue"),
            .doing = N_("Taking nodes in the order of the queue"),
            .take = N_("Take %s: it has waited longest"),
            .move = N_("%s: it has waited longest"),
            .because = N_("%s is taken because it has waited longest in the queue."),
            .next = N_("%s is next in the queue."),
            .went_first = N_("%s went first because it joined the queue earlier."),
            .exhausted = N_("The queue is empty."),
            .rule = N_("Take the node at the front of the queue. New nodes join at the back."),
            .row = LIST_ROW,
        },
    [MZ_MANNER_STACK] =
        {
            .list = N_("Stack"),
            .doing = N_("Taking nodes from the top of the stack"),
            .take = N_("Take %s: it is on top of the stack"),
            .move = N_("%s: it is on top of the stack"),
            .because = N_("%s is taken because it is on top of the stack."),
            .next = N_("%s is now on top."),
            .went_first = N_("%s went first because it was pushed on the stack later."),
            .exhausted = N_("The stack is empty."),
            .rule = N_("Take the node on top of the stack. New nodes are pushed in the neighbour "
                       "order, so the last of them is taken first."),
            .row = LIST_ROW,
        },
    [MZ_MANNER_FRINGE] =
        {
            .list = N_("Open list"),
            .doing = N_("Taking nodes within a rising threshold"),
            .take = N_("Take %s: newest within the threshold"),
            .move = N_("%s: %s is within %s"),
            .because = N_("%s has %s, and is the newest node within the threshold of %s."),
            .went_first = N_("%s went first because it is the newer entry."),
            .exhausted = N_("The open list is empty."),
            .rule = N_("Take the newest open node whose f is within the threshold. If there is "
                       "none, begin an iteration whose threshold is the lowest open f."),
            .row = LIST_ROW,
        },
    [MZ_MANNER_DEPTH_FIRST] =
        {
            .list = N_("Stack"),
            .doing = N_("Going deeper, and back at dead ends"),
            .take = N_("Expand %s: it is next in order"),
            .move = N_("%s: it is next in order"),
            .exhausted = N_("Nothing is left to try."),
            .rule = N_("On reaching a node, stop if it is a goal, or else expand it: push it on "
                       "the stack. Move to the next neighbour of the top node. If there is none, "
                       "back out of that node and look again."),
            .row = N_("A row has the node expanded, the stack with its top last, and the nodes "
                      "backed out of before the next expansion."),
        },
    [MZ_MANNER_DEEPENING] =
        {
            .list = N_("Current path"),
            .take = N_("Expand %s: %s is within the threshold"),
            .move = N_("%s: %s is within %s"),
            .because = N_("%s has %s, within the threshold of %s, so it is expanded."),
            .exhausted = N_("Nothing is left to try."),
            .rule = N_("Each iteration searches depth first from the start, and the first "
                       "threshold is the start’s %s. Cut off a node that is over the threshold. "
                       "Otherwise stop if it is a goal, or else expand it."),
            .row =
                N_("A row has the node expanded, the path to it, and those of its own neighbours "
                   "that are cut off."),
        },
};

MzManner mz_manner_of(MzTraits traits) {
  if (traits & MZ_TRAIT_PATH)
    return traits & MZ_TRAIT_THRESHOLDS ? MZ_MANNER_DEEPENING : MZ_MANNER_DEPTH_FIRST;
  if (traits & MZ_TRAITS_BLIND)
    return traits & MZ_TRAIT_QUEUE ? MZ_MANNER_QUEUE : MZ_MANNER_STACK;
  return traits & MZ_TRAIT_THRESHOLDS ? MZ_MANNER_FRINGE : MZ_MANNER_RANKED;
}

const MzWording *mz_wording_of(MzTraits traits) {
  return &wordings[mz_manner_of(traits)];
}

char *mz_word_via(const char *name, const char *parent) {
  /* Translators: one of several ways to a node, and the node that it comes from. */
  return g_strdup_printf(_("%s via %s"), name, parent);
}

char *mz_word_moves(const MzSpace *space, const GArray *path) {
  GString *list = g_string_new(NULL);
  for (guint i = 1; i < path->len; i++) {
    g_autofree char *move = mz_space_say(
        space, (MzSaying){MZ_SAY_MOVE, mz_path_get(path, i - 1), mz_path_get(path, i), 0});
    mz_prose_list(list, move);
  }
  return g_string_free(list, FALSE);
}

char *mz_word_giving_up(const MzProblem *problem, gboolean is_full) {
  if (is_full)
    return g_strdup_printf(
        _("The search gives up because it has grown too large. It can hold at most %s nodes."),
        MZ_COUNT(mz_search_get_node_limit(problem)));
  return g_strdup_printf(ngettext("The search gives up at its limit of %s expansion.",
                                  "The search gives up at its limit of %s expansions.",
                                  problem->options.limit),
                         MZ_COUNT(problem->options.limit));
}
