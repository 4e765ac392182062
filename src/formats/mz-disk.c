#include "mz-disk.h"

#include "mz-error.h"
#include "mz-location.h"
#include "mz-memory.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <poll.h>
#include <unistd.h>

enum {
  CHUNK_BYTES = 1024 * 1024,
  WAIT_MS = 50, /* between looks at the cancel flag while a pipe is silent */
  MAX_LINKS = 40,
};

static gboolean fail(GError **error, const char *cause) {
  g_set_error_literal(error, MZ_ERROR, MZ_ERROR_IO, cause);
  return FALSE;
}

gboolean mz_disk_check_size(guint64 bytes, GError **error) {
  if (bytes <= MZ_MAX_FILE_BYTES)
    return TRUE;
  g_set_error(error, MZ_ERROR, MZ_ERROR_LIMIT, _("The file is past the limit of %d MiB."),
              MZ_MAX_FILE_BYTES / (1024 * 1024));
  return FALSE;
}

void mz_disk_prefix_error(GError **error, const char *path) {
  if (path == NULL) {
    g_prefix_error_literal(error, _("Cannot read standard input: "));
    return;
  }
  g_autofree char *name = mz_location_describe(path);
  g_prefix_error(error, _("Cannot open “%s”: "), name);
}

/* g_file_get_contents() can be neither bounded nor cancelled, and a pipe may never end. */
static GBytes *read_all(int descriptor, MzProgress *progress, GError **error) {
  struct stat status;
  const gboolean sized = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
  const guint64 expected = sized ? (guint64)status.st_size : 0;
  if (!mz_disk_check_size(expected, error))
    return NULL;

  g_autofree guint8 *data = NULL;
  gsize capacity = 0;
  gsize size = 0;
  while (mz_disk_check_size(size, error) && mz_progress_report(progress, 0, 1, error)) {
    struct pollfd source = {.fd = descriptor, .events = POLLIN};
    const int ready = poll(&source, 1, WAIT_MS);
    if (ready == 0)
      continue;
    if (capacity < size + CHUNK_BYTES) {
      capacity = MAX(expected, 2 * size) + CHUNK_BYTES;
      g_auto(MzClaim) claim = {0};
      if (!mz_memory_claim(&claim, capacity, error))
        break;
      data = g_realloc(data, capacity);
    }
    const gssize count = ready > 0 ? read(descriptor, data + size, CHUNK_BYTES) : -1;
    if (count == 0)
      return g_bytes_new_take(g_steal_pointer(&data), size);
    if (count > 0) {
      size += (gsize)count;
    } else if (errno != EINTR && errno != EAGAIN) {
      fail(error, g_strerror(errno));
      break;
    }
  }
  return NULL;
}

GBytes *mz_disk_read(const char *path, MzProgress *progress, GError **error) {
  GBytes *bytes = NULL;
  /* Without O_NONBLOCK, opening a pipe would wait for its writer beyond the reach of cancelling. */
  const int descriptor = g_open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY, 0);
  if (descriptor < 0) {
    fail(error, g_strerror(errno));
  } else {
    bytes = read_all(descriptor, progress, error);
    close(descriptor);
  }
  if (bytes == NULL)
    mz_disk_prefix_error(error, path);
  return bytes;
}

GBytes *mz_disk_read_stdin(MzProgress *progress, GError **error) {
  GBytes *bytes = read_all(STDIN_FILENO, progress, error);
  if (bytes == NULL)
    mz_disk_prefix_error(error, NULL);
  return bytes;
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static char *follow_links(const char *path) {
  char *current = g_strdup(path);
  for (int i = 0; i < MAX_LINKS; i++) {
    g_autofree char *target = g_file_read_link(current, NULL);
    if (target == NULL)
      break;
    g_autofree char *folder = g_path_get_dirname(current);
    g_free(current);
    current =
        g_path_is_absolute(target) ? g_strdup(target) : g_build_filename(folder, target, NULL);
  }
  return current;
}

struct MzDiskWriter {
  char *path;      /* as the user gave it, for messages */
  char *target;    /* at the end of any links */
  char *temporary; /* NULL unless that file exists */
  int descriptor;
  int failure; /* the errno of a failed write, which rules out committing */
};

static gboolean open_temporary(MzDiskWriter *writer, GError **error) {
  GStatBuf old;
  const gboolean exists = g_stat(writer->path, &old) == 0;
  if (!exists && errno != ENOENT)
    return fail(error, g_strerror(errno));
  /* Renaming asks only the folder for permission, so it would replace any of these. */
  if (exists && S_ISDIR(old.st_mode))
    return fail(error, g_strerror(EISDIR));
  if (exists && !S_ISREG(old.st_mode))
    return fail(error, _("It is not an ordinary file."));
  if (exists && ((old.st_mode & 0222) == 0 || g_access(writer->path, W_OK) != 0))
    return fail(error, _("The file is read-only."));

  const int mode = exists ? (int)(old.st_mode & 0777) : 0666;
  g_autofree char *folder = g_path_get_dirname(writer->target);
  g_autofree char *temporary = g_build_filename(folder, ".mazelens-XXXXXX", NULL);
  writer->descriptor = g_mkstemp_full(temporary, O_WRONLY | O_CLOEXEC, mode);
  if (writer->descriptor < 0)
    return fail(error, g_strerror(errno));
  writer->temporary = g_steal_pointer(&temporary);
  /* Gives back what the umask took. Where a disk has no permissions this fails harmlessly. */
  if (exists)
    g_chmod(writer->temporary, mode);
  return TRUE;
}

MzDiskWriter *mz_disk_writer_new(const char *path, GError **error) {
  g_autoptr(MzDiskWriter) writer = g_new(MzDiskWriter, 1);
  *writer = (MzDiskWriter){g_strdup(path), follow_links(path), NULL, -1, 0};
  if (open_temporary(writer, error))
    return g_steal_pointer(&writer);
  mz_disk_prefix_save_error(error, path);
  return NULL;
}

static gboolean check_writer(const MzDiskWriter *writer, GError **error) {
  if (writer->failure == 0)
    return TRUE;
  fail(error, g_strerror(writer->failure));
  mz_disk_prefix_save_error(error, writer->path);
  return FALSE;
}

gboolean mz_disk_writer_write(MzDiskWriter *writer, const void *data, gsize length,
                              GError **error) {
  for (gsize done = 0; done < length && writer->failure == 0;) {
    const gssize count = write(writer->descriptor, (const char *)data + done, length - done);
    if (count >= 0)
      done += (gsize)count;
    else if (errno != EINTR)
      writer->failure = errno;
  }
  return check_writer(writer, error);
}

/* Makes a rename outlast a power cut, where the file system allows it. */
static void sync_folder(const char *path) {
  g_autofree char *folder = g_path_get_dirname(path);
  const int descriptor = g_open(folder, O_RDONLY | O_CLOEXEC, 0);
  if (descriptor >= 0) {
    g_fsync(descriptor);
    close(descriptor);
  }
}

gboolean mz_disk_writer_close(MzDiskWriter *writer, GError **error) {
  if (writer->failure == 0 && writer->descriptor >= 0) {
    if (g_fsync(writer->descriptor) != 0)
      writer->failure = errno;
    close(writer->descriptor);
    writer->descriptor = -1;
  }
  return check_writer(writer, error);
}

gboolean mz_disk_writer_commit(MzDiskWriter *writer, GError **error) {
  if (mz_disk_writer_close(writer, NULL) && g_rename(writer->temporary, writer->target) != 0)
    writer->failure = errno;
  if (!check_writer(writer, error))
    return FALSE;
  g_clear_pointer(&writer->temporary, g_free);
  sync_folder(writer->target);
  return TRUE;
}

void mz_disk_writer_free(MzDiskWriter *writer) {
  if (writer->descriptor >= 0)
    close(writer->descriptor);
  if (writer->temporary != NULL)
    g_unlink(writer->temporary);
  g_free(writer->temporary);
  g_free(writer->target);
  g_free(writer->path);
  g_free(writer);
}

gboolean mz_disk_write(const char *path, GBytes *bytes, GError **error) {
  g_autoptr(MzDiskWriter) writer = mz_disk_writer_new(path, error);
  return writer != NULL &&
         mz_disk_writer_write(writer, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                              error) &&
         mz_disk_writer_commit(writer, error);
}

void mz_disk_prefix_save_error(GError **error, const char *path) {
  g_autofree char *name = mz_location_describe(path);
  g_prefix_error(error, _("Cannot save “%s”: "), name);
}
