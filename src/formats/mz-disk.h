/* Whole files to and from the disk. These functions block and may run on any thread. Every error
 * names the file and the cause. */
#pragma once

#include "mz-progress.h"

enum {
  MZ_MAX_FILE_BYTES = 256 * 1024 * 1024,
};

/* Also reads pipes and devices, up to the same limit. "-" is an ordinary name. */
GBytes *mz_disk_read(const char *path, MzProgress *progress, GError **error);
GBytes *mz_disk_read_stdin(MzProgress *progress, GError **error);

/* Atomic: after a failure an old file is still whole. Follows symbolic links, keeps an old file's
 * permissions and refuses a read-only one. */
gboolean mz_disk_write(const char *path, GBytes *bytes, GError **error);

/* The same in pieces, for a file too long to hold in memory. Nothing is at `path` until the commit,
 * and freeing a writer without one leaves the disk as it was. */
typedef struct MzDiskWriter MzDiskWriter;

MzDiskWriter *mz_disk_writer_new(const char *path, GError **error);
gboolean mz_disk_writer_write(MzDiskWriter *writer, const void *data, gsize length, GError **error);
/* Optional. Ends the writing, so that many writers can await their commits without descriptors. */
gboolean mz_disk_writer_close(MzDiskWriter *writer, GError **error);
gboolean mz_disk_writer_commit(MzDiskWriter *writer, GError **error);
void mz_disk_writer_free(MzDiskWriter *writer);

/* Puts the file's name before an error about its content. A NULL path is standard input. */
void mz_disk_prefix_error(GError **error, const char *path);
void mz_disk_prefix_save_error(GError **error, const char *path);

/* Fails, naming the limit, unless a file of this size is allowed. */
gboolean mz_disk_check_size(guint64 bytes, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzDiskWriter, mz_disk_writer_free)
