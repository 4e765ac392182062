#include "mz-picture-file.h"

#include "mz-error.h"
#include "mz-grid.h"
#include "mz-memory.h"

#include <glib/gi18n.h>

enum {
  BYTES_PER_REPORT = 65536
};

typedef struct {
  const guint8 *data;
  guint64 size;
  gint64 width; /* the largest that the file claims */
  gint64 height;
  int frames; /* of a GIF */
} Outline;

typedef struct {
  const char *type; /* GdkPixbuf's name for it */
  /* Finds the size, and returns whether the file goes on to its proper end. NULL for a kind
   * that is known only so as not to be taken for text. */
  gboolean (*walk)(Outline *outline);
} Kind;

/* Past the end of the file, these read zeros. */
static guint32 get_byte(const Outline *self, guint64 at) {
  return at < self->size ? self->data[at] : 0;
}

static guint32 get_big_endian(const Outline *self, guint64 at, int length) {
  guint32 value = 0;
  for (int i = 0; i < length; i++)
    value = value << 8 | get_byte(self, at + i);
  return value;
}

static guint32 get_little_endian(const Outline *self, guint64 at, int length) {
  guint32 value = 0;
  for (int i = length - 1; i >= 0; i--)
    value = value << 8 | get_byte(self, at + i);
  return value;
}

static gboolean has_text(const Outline *self, guint64 at, const char *text) {
  return at + strlen(text) <= self->size && memcmp(self->data + at, text, strlen(text)) == 0;
}

static void claim(Outline *self, gint64 width, gint64 height) {
  self->width = MAX(self->width, width);
  self->height = MAX(self->height, height);
}

static gboolean walk_png(Outline *self) {
  enum {
    FIRST_CHUNK = 8,
    CHUNK_FRAME = 12
  };
  for (guint64 at = FIRST_CHUNK; at + CHUNK_FRAME <= self->size;
       at += CHUNK_FRAME + (guint64)get_big_endian(self, at, 4)) {
    if (has_text(self, at + 4, "IHDR"))
      claim(self, get_big_endian(self, at + 8, 4), get_big_endian(self, at + 12, 4));
    if (has_text(self, at + 4, "IEND"))
      return TRUE;
  }
  return FALSE;
}

enum {
  BMP_HEADER = 14,
  BMP_OLDEST_HEADER_SIZE = 12,
  BMP_NEWEST_HEADER_SIZE = 124,
};

static gboolean walk_bmp(Outline *self) {
  enum {
    RUNS_OF_8_BITS = 1,
    RUNS_OF_4_BITS = 2
  };
  const gboolean is_old = get_little_endian(self, BMP_HEADER, 4) == BMP_OLDEST_HEADER_SIZE;
  const int field = is_old ? 2 : 4;
  const gint64 height = (gint32)get_little_endian(self, 18 + field, field);
  claim(self, get_little_endian(self, 18, field), ABS(height));
  const guint64 bits = get_little_endian(self, 20 + 2 * field, 2);
  const guint32 compression = is_old ? 0 : get_little_endian(self, 30, 4);
  const guint64 length = compression == RUNS_OF_8_BITS || compression == RUNS_OF_4_BITS
                             ? get_little_endian(self, 34, 4)
                             : (self->width * bits + 31) / 32 * 4 * self->height;
  return get_little_endian(self, 10, 4) + length <= self->size;
}

static guint32 measure_gif_palette(guint32 flags) {
  return (flags & 0x80) != 0 ? 6U << (flags & 7) : 0;
}

static gboolean walk_gif(Outline *self) {
  claim(self, get_little_endian(self, 6, 2), get_little_endian(self, 8, 2));
  guint64 at = 13 + measure_gif_palette(get_byte(self, 10));
  while (has_text(self, at, "!") || has_text(self, at, ",")) {
    if (has_text(self, at, ",")) {
      claim(self, get_little_endian(self, at + 5, 2), get_little_endian(self, at + 7, 2));
      self->frames++;
      at += 9 + measure_gif_palette(get_byte(self, at + 9));
    }
    for (at += 2; get_byte(self, at) != 0;)
      at += 1 + get_byte(self, at);
    at++;
  }
  return has_text(self, at, ";");
}

static gboolean walk_jpeg(Outline *self) {
  enum {
    MARK = 0xff,
    FIRST_FRAME = 0xc0,
    HUFFMAN = 0xc4,
    CONDITIONING = 0xcc,
    FIRST_RESTART = 0xd0,
    END = 0xd9
  };
  for (guint64 at = 0; at + 1 < self->size; at++) {
    const guint32 code = get_byte(self, at + 1);
    if (self->data[at] != MARK || code < FIRST_FRAME || code == MARK ||
        (code >= FIRST_RESTART && code < END))
      continue;
    if (code == END)
      return TRUE;
    if (code < FIRST_RESTART && code != HUFFMAN && code != CONDITIONING)
      claim(self, get_big_endian(self, at + 7, 2), get_big_endian(self, at + 5, 2));
    /* Skipping each segment whole also skips any thumbnail, which has an end of its own. */
    at += 1 + get_big_endian(self, at + 2, 2);
  }
  return FALSE;
}

static Outline outline_of(GBytes *bytes) {
  return (Outline){.data = g_bytes_get_data(bytes, NULL), .size = g_bytes_get_size(bytes)};
}

static Kind find_kind(const Outline *outline) {
  const guint32 bmp_header = get_little_endian(outline, BMP_HEADER, 4);
  if (has_text(outline, 0, "\x89PNG"))
    return (Kind){"png", walk_png};
  /* Without a zero byte it is a text that begins so. */
  if ((has_text(outline, 0, "GIF87a") || has_text(outline, 0, "GIF89a")) &&
      memchr(outline->data, 0, outline->size) != NULL)
    return (Kind){"gif", walk_gif};
  if (has_text(outline, 0, "\xff\xd8\xff"))
    return (Kind){"jpeg", walk_jpeg};
  if (has_text(outline, 0, "BM") && outline->size >= BMP_HEADER + 4 &&
      bmp_header >= BMP_OLDEST_HEADER_SIZE && bmp_header <= BMP_NEWEST_HEADER_SIZE)
    return (Kind){"bmp", walk_bmp};
  if (has_text(outline, 0, "RIFF") && has_text(outline, 8, "WEBP"))
    return (Kind){"WebP", NULL};
  return (Kind){NULL, NULL};
}

gboolean mz_picture_file_recognise(GBytes *bytes) {
  const Outline outline = outline_of(bytes);
  return find_kind(&outline).type != NULL;
}

gboolean mz_picture_file_is_animated(GBytes *bytes) {
  Outline outline = outline_of(bytes);
  return find_kind(&outline).walk == walk_gif && walk_gif(&outline) && outline.frames > 1;
}

/* A picture of one pixel. Where decoders run in a sandbox that cannot start, this fails too. */
static gboolean can_decode_anything(void) {
  gsize size = 0;
  g_autofree guchar *png = g_base64_decode("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR"
                                           "4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==",
                                           &size);
  g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type("png", NULL);
  if (loader == NULL)
    return FALSE;
  const gboolean is_written = gdk_pixbuf_loader_write(loader, png, size, NULL);
  return gdk_pixbuf_loader_close(loader, NULL) && is_written;
}

static void fail_to_start(const GError *cause, GError **error) {
  g_set_error(error, MZ_ERROR, MZ_ERROR_IO,
              _("The system’s picture decoder could not start, so the picture was not read: %s"),
              cause->message);
}

static GdkPixbuf *load(const Outline *outline, const char *type, MzProgress *progress,
                       GError **error) {
  /* Besides the pixels, a decoder may keep the file, and a turned or unfinished copy of them. */
  const gsize pixel_bytes = g_str_equal(type, "png") ? 4 : 10;
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, pixel_bytes * outline->width * outline->height + 2 * outline->size,
                       error))
    return NULL;
  g_autoptr(GError) cause = NULL;
  g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type(type, &cause);
  if (loader == NULL) {
    fail_to_start(cause, error);
    return NULL;
  }
  for (guint64 at = 0; at < outline->size; at += BYTES_PER_REPORT) {
    /* Decoding is about half of the work of reading. */
    if (!mz_progress_report(progress, at, 2 * outline->size, error) ||
        !gdk_pixbuf_loader_write(loader, outline->data + at,
                                 MIN(BYTES_PER_REPORT, outline->size - at), error)) {
      gdk_pixbuf_loader_close(loader, NULL);
      return NULL;
    }
  }
  GdkPixbuf *pixbuf =
      gdk_pixbuf_loader_close(loader, error) ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;
  GdkPixbuf *upright = pixbuf != NULL ? gdk_pixbuf_apply_embedded_orientation(pixbuf) : NULL;
  if (pixbuf != NULL && upright == NULL)
    mz_memory_fail(error);
  return upright;
}

GdkPixbuf *mz_picture_file_decode(GBytes *bytes, MzProgress *progress, GError **error) {
  Outline outline = outline_of(bytes);
  const Kind kind = find_kind(&outline);
  g_return_val_if_fail(kind.type != NULL, NULL);
  if (kind.walk == NULL) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
                _("A %s picture cannot be read. Save it as PNG first."), kind.type);
    return NULL;
  }
  const gboolean is_whole = kind.walk(&outline);
  const gboolean has_size = outline.width > 0 && outline.height > 0;
  if (has_size && !mz_grid_check_size(outline.width, outline.height, error))
    return NULL;
  g_autoptr(GError) cause = NULL;
  GdkPixbuf *pixbuf = is_whole && has_size ? load(&outline, kind.type, progress, &cause) : NULL;
  if (pixbuf != NULL)
    return pixbuf;
  if (cause == NULL)
    g_set_error_literal(error, MZ_ERROR, MZ_ERROR_INVALID,
                        _("The picture is cut short or damaged: part of it is missing."));
  else if (cause->domain == MZ_ERROR)
    g_propagate_error(error, g_steal_pointer(&cause));
  else if (g_error_matches(cause, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_INSUFFICIENT_MEMORY))
    mz_memory_fail(error);
  else if (!can_decode_anything())
    fail_to_start(cause, error);
  else
    g_set_error(error, MZ_ERROR, MZ_ERROR_INVALID,
                _("The picture is damaged or cannot be decoded: %s"), cause->message);
  return NULL;
}
