#include "mz-output.h"

#include "mz-memory.h"

gboolean mz_output_begin(MzOutput *output, guint number, guint count, GError **error) {
  return output->methods->begin(output, number, count, error);
}

gboolean mz_output_write(MzOutput *output, const void *data, gsize length, GError **error) {
  return output->methods->write(output, data, length, error);
}

gboolean mz_output_commit(MzOutput *output, GError **error) {
  return output->methods->commit(output, error);
}

void mz_output_free(MzOutput *output) {
  output->methods->free(output);
}

typedef struct {
  MzOutput parent;
  GByteArray *pending;
  GBytes *committed;
} MemoryOutput;

static gboolean begin_in_memory(MzOutput *output, guint number G_GNUC_UNUSED,
                                guint count G_GNUC_UNUSED, GError **error G_GNUC_UNUSED) {
  g_byte_array_set_size(((MemoryOutput *)output)->pending, 0);
  return TRUE;
}

static gboolean write_in_memory(MzOutput *output, const void *data, gsize length, GError **error) {
  return mz_bytes_append(((MemoryOutput *)output)->pending, data, length, error);
}

static gboolean commit_in_memory(MzOutput *output, GError **error G_GNUC_UNUSED) {
  MemoryOutput *self = (MemoryOutput *)output;
  g_bytes_unref(self->committed);
  self->committed = g_byte_array_free_to_bytes(self->pending);
  self->pending = g_byte_array_new();
  return TRUE;
}

static void free_in_memory(MzOutput *output) {
  MemoryOutput *self = (MemoryOutput *)output;
  g_byte_array_unref(self->pending);
  g_bytes_unref(self->committed);
  g_free(self);
}

MzOutput *mz_memory_output_new(void) {
  static const MzOutputMethods methods = {begin_in_memory, write_in_memory, commit_in_memory,
                                          free_in_memory};
  MemoryOutput *self = g_new(MemoryOutput, 1);
  *self = (MemoryOutput){{&methods}, g_byte_array_new(), NULL};
  return &self->parent;
}

GBytes *mz_memory_output_get_bytes(const MzOutput *output) {
  GBytes *bytes = ((const MemoryOutput *)output)->committed;
  return bytes != NULL ? g_bytes_ref(bytes) : NULL;
}
