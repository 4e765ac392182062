#include "mz-disk-output.h"

#include "mz-disk.h"

enum {
  LEAST_DIGITS = 3
};

typedef struct {
  MzOutput parent;
  char *path;
  GPtrArray *writers; /* all but the last are closed */
} DiskOutput;

/* Every number of a series has the same width, so that the names sort. */
static char *number_path(const char *path, guint number, guint count) {
  const char *dot = strrchr(path, '.');
  const char *extension = dot != NULL && strchr(dot, G_DIR_SEPARATOR) == NULL ? dot : "";
  const int digits = MAX(g_snprintf(NULL, 0, "%u", count), LEAST_DIGITS);
  return g_strdup_printf("%.*s-%0*u%s", (int)(strlen(path) - strlen(extension)), path, digits,
                         number, extension);
}

static MzDiskWriter *get_last(const DiskOutput *self) {
  return self->writers->pdata[self->writers->len - 1];
}

static gboolean close_last(DiskOutput *self, GError **error) {
  return self->writers->len == 0 || mz_disk_writer_close(get_last(self), error);
}

static gboolean begin_on_disk(MzOutput *output, guint number, guint count, GError **error) {
  DiskOutput *self = (DiskOutput *)output;
  if (!close_last(self, error))
    return FALSE;
  g_autofree char *path =
      count == 0 ? g_strdup(self->path) : number_path(self->path, number, count);
  MzDiskWriter *writer = mz_disk_writer_new(path, error);
  if (writer != NULL)
    g_ptr_array_add(self->writers, writer);
  return writer != NULL;
}

static gboolean write_on_disk(MzOutput *output, const void *data, gsize length, GError **error) {
  return mz_disk_writer_write(get_last((DiskOutput *)output), data, length, error);
}

/* Every file is whole on the disk before the first is renamed. */
static gboolean commit_on_disk(MzOutput *output, GError **error) {
  DiskOutput *self = (DiskOutput *)output;
  gboolean done = close_last(self, error);
  for (guint i = 0; done && i < self->writers->len; i++)
    done = mz_disk_writer_commit(self->writers->pdata[i], error);
  return done;
}

static void free_on_disk(MzOutput *output) {
  DiskOutput *self = (DiskOutput *)output;
  g_ptr_array_unref(self->writers);
  g_free(self->path);
  g_free(self);
}

MzOutput *mz_disk_output_new(const char *path) {
  static const MzOutputMethods methods = {begin_on_disk, write_on_disk, commit_on_disk,
                                          free_on_disk};
  DiskOutput *self = g_new(DiskOutput, 1);
  *self = (DiskOutput){
      {&methods},
      g_strdup(path),
      g_ptr_array_new_with_free_func((GDestroyNotify)mz_disk_writer_free),
  };
  return &self->parent;
}
