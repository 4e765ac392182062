#include "mz-figure-preview.h"

#include "mz-error.h"
#include "mz-text.h"

#include <glib/gi18n.h>

enum {
  /* Up to here it has the export's own width, which decides whether cells have room for values. */
  WIDEST_PREVIEW = 3200
};

int mz_figure_preview_check(const MzExport *export, MzProgress *progress, GError **error) {
  /* This needs no search, however long the range is. */
  if (export->frames == MZ_FRAMES_STEPS && export->format != MZ_EXPORT_GIF &&
      export->last_step >= export->first_step + MZ_EXPORT_MOST_FRAMES) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT,
                _("That would be %s slides, and the most is %s. Choose a shorter range of steps."),
                MZ_COUNT(export->last_step - export->first_step + 1),
                MZ_COUNT(MZ_EXPORT_MOST_FRAMES));
    return 0;
  }
  return mz_export_measure(export, progress, error);
}

GdkTexture *mz_figure_preview_draw(const MzExport *export, MzProgress *progress) {
  MzExport last = *export;
  last.format = MZ_EXPORT_PNG;
  last.width = MIN(export->width, WIDEST_PREVIEW);
  last.first_step = export->last_step;
  g_autoptr(MzOutput) output = mz_memory_output_new();
  if (!mz_export_write(&last, output, progress, NULL) || !mz_output_commit(output, NULL))
    return NULL;
  g_autoptr(GBytes) png = mz_memory_output_get_bytes(output);
  return gdk_texture_new_from_bytes(png, NULL);
}
