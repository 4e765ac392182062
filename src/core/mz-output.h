/* Where an export goes: one file or a numbered series, on disk (mz_disk_output_new()) or in memory.
 * Write each file between a begin and the next, commit, and free. Nothing is at the destination
 * until the commit, and freeing an output without one leaves everything as it was. An output may
 * be used on any thread, by one at a time. */
#pragma once

#include <glib.h>

typedef struct MzOutput MzOutput;

typedef struct {
  gboolean (*begin)(MzOutput *output, guint number, guint count, GError **error);
  gboolean (*write)(MzOutput *output, const void *data, gsize length, GError **error);
  gboolean (*commit)(MzOutput *output, GError **error);
  void (*free)(MzOutput *output);
} MzOutputMethods;

/* The first member of each kind of output. */
struct MzOutput {
  const MzOutputMethods *methods;
};

/* Starts file `number`, from 1, of a series of `count`; or the only file, if both are 0. */
gboolean mz_output_begin(MzOutput *output, guint number, guint count, GError **error);
gboolean mz_output_write(MzOutput *output, const void *data, gsize length, GError **error);
gboolean mz_output_commit(MzOutput *output, GError **error);
void mz_output_free(MzOutput *output);

/* Keeps the last file that was begun. */
MzOutput *mz_memory_output_new(void);

/* A new reference to that file, or NULL before the commit. */
GBytes *mz_memory_output_get_bytes(const MzOutput *output);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzOutput, mz_output_free)
