#include "mz-figure-preview.h"

#include "mz-error.h"
#include "mz-text.h"

#include <glib/gi18n.h>

enum {
  /* Up to here it has the export's own width, which decides whether cells have room for values. */
  WIDEST_PREVIEW = 3200
};

/* An export checks every limit before it begins its first file, and this output stops it there. */
typedef struct {
  MzOutput output;
  gboolean was_reached;
} Stop;

static gboolean stop_at_first_file(MzOutput *output, guint number G_GNUC_UNUSED,
                                   guint count G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
  ((Stop *)output)->was_reached = TRUE;
  return FALSE;
}

gboolean mz_figure_preview_check(const MzExport *export, MzProgress *progress, GError **error) {
  /* This needs no search, however long the range is. */
  if (export->frames == MZ_FRAMES_STEPS &&
      export->last_step >= export->first_step + MZ_EXPORT_MOST_FRAMES) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT,
                _("That would be %s slides, and the most is %s. Choose a shorter range of steps."),
                MZ_COUNT(export->last_step - export->first_step + 1),
                MZ_COUNT(MZ_EXPORT_MOST_FRAMES));
    return FALSE;
  }
  static const MzOutputMethods methods = {.begin = stop_at_first_file};
  Stop stop = {{&methods}, FALSE};
  mz_export_write(export, &stop.output, progress, error);
  return stop.was_reached;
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
