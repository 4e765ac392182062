#include "mz-slide-notes.h"

#include "mz-about.h"
#include "mz-memory.h"
#include "mz-wording.h"

#include <glib/gi18n.h>

void mz_slide_notes_clear(MzSlideNotes *notes) {
  mz_headline_clear(&notes->headline);
}

static const char *name_list(MzTraits traits, MzSide side) {
  if (side == MZ_SIDE_BACKWARD)
    return _("From the goal");
  return traits & MZ_TRAIT_PATH ? _("Stack") : _(mz_wording_of(traits)->list);
}

static void take_list(MzSlideList *list, const MzPicture *picture, MzOpenList *open) {
  const gboolean is_path = (picture->traits & MZ_TRAIT_PATH) != 0;
  list->length = is_path ? picture->trail.length : mz_open_list_get_length(open);
  for (guint i = 0; i < MIN(list->length, MZ_SLIDE_MOST_ROWS); i++)
    list->rows[i] = is_path ? mz_picture_get_node(picture, list->length - 1 - i, MZ_SIDE_FORWARD)
                            : mz_open_list_get(open, i);
}

gboolean mz_slide_notes_take(MzSlideNotes *notes, const MzPicture *picture, const MzEvent *events,
                             GError **error) {
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, mz_open_list_estimate_bytes(picture), error))
    return FALSE;
  mz_slide_notes_clear(notes);
  notes->list_count = picture->traits & MZ_TRAIT_TWO_WAY ? 2 : 1;
  for (MzSide side = 0; side < notes->list_count; side++) {
    g_autoptr(MzOpenList) open = mz_open_list_new(picture, side);
    if (side == picture->tally.side)
      notes->headline = mz_headline_of_step(picture, events, open);
    notes->lists[side].title = name_list(picture->traits, side);
    take_list(&notes->lists[side], picture, open);
  }
  if (picture->tally.step == 0 && *notes->headline.aside == '\0') {
    g_free(notes->headline.aside);
    notes->headline.aside = g_strdup(_(mz_about_get(picture->problem.options.algorithm)->summary));
  }
  return TRUE;
}
