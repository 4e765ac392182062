#include "mz-gif.h"

#include "mz-error.h"
#include "mz-memory.h"

#include <gif_lib.h>
#include <glib/gi18n.h>

enum {
  UNCHANGED = 0, /* the transparent entry of every colour map */
  MAP_SIZE = 256,
  COLOUR_BITS = 8,
  RGB = 0xffffff,
  MOST_EXACT_SHADES = 1 << 15, /* any more are first rounded to one of as many again */
  ROUGH = 0xf8f8f8,
  SHADE_BYTES = 4 << 20, /* for all of those */
  UNSEEN_ERROR = 256,
};

struct MzGif {
  MzOutput *output; /* NULL once it is given up */
  GError *failure;  /* from the output, which giflib cannot carry */
  GifFileType *file;
  int width;
  int height;
  guint32 *shown; /* the last picture; at first, of no colour */
  GifPixelType *line;
};

/* One colour among the changed pixels. */
typedef struct {
  guint32 colour;
  guint32 count;
  guint32 distance; /* squared, to the nearest entry of the map */
  GifPixelType entry;
} Shade;

/* What a picture changes. */
typedef struct {
  const guint32 *pixels;
  int left;
  int top;
  int right; /* these two are the last column and row */
  int bottom;
  GArray *shades;
  GHashTable *places; /* from a colour to its shade's index, plus 1 */
} Change;

static void clear_change(Change *change) {
  g_array_unref(change->shades);
  g_hash_table_unref(change->places);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Change, clear_change)

static guint find_place(const Change *change, guint32 colour) {
  return GPOINTER_TO_UINT(g_hash_table_lookup(change->places, GUINT_TO_POINTER(colour)));
}

/* Adds it if it is new. Good until the next call. */
static Shade *find_shade(Change *change, guint32 colour) {
  guint place = find_place(change, colour);
  if (place == 0 && change->shades->len >= MOST_EXACT_SHADES) {
    colour &= ROUGH;
    place = find_place(change, colour);
  }
  if (place == 0) {
    place = g_array_append_vals(change->shades, &(Shade){colour, 0, G_MAXUINT32, 0}, 1)->len;
    g_hash_table_insert(change->places, GUINT_TO_POINTER(colour), GUINT_TO_POINTER(place));
  }
  return &g_array_index(change->shades, Shade, place - 1);
}

static void find_change(const MzGif *gif, Change *change) {
  Shade *shade = NULL;
  for (int y = 0; y < gif->height; y++) {
    const gsize row = (gsize)y * gif->width;
    for (int x = 0; x < gif->width; x++) {
      const guint32 colour = change->pixels[row + x] & RGB;
      if (colour == gif->shown[row + x])
        continue;
      if (shade == NULL || shade->colour != colour)
        shade = find_shade(change, colour);
      shade->count++;
      change->left = MIN(change->left, x);
      change->right = MAX(change->right, x);
      change->top = MIN(change->top, y);
      change->bottom = y;
    }
  }
  /* A frame that changes nothing still has to take its time. */
  change->left = MIN(change->left, change->right);
  change->top = MIN(change->top, change->bottom);
}

static GifColorType split(guint32 colour) {
  return (GifColorType){colour >> 16, colour >> 8 & 255, colour & 255};
}

static guint32 measure_distance(GifColorType a, GifColorType b) {
  const int red = a.Red - b.Red;
  const int green = a.Green - b.Green;
  const int blue = a.Blue - b.Blue;
  return red * red + green * green + blue * blue;
}

/* Each entry is the shade whose pixels are, all told, furthest from those so far. So flat areas
 * keep their very colour, and need no dithering. Returns how many entries there are. */
static int choose_colours(const Change *change, GifColorType *colours) {
  Shade *shades = (Shade *)change->shades->data;
  int count = UNCHANGED + 1;
  for (; count < MAP_SIZE; count++) {
    const Shade *worst = NULL;
    guint64 most = UNSEEN_ERROR;
    for (guint i = 0; i < change->shades->len; i++) {
      if ((guint64)shades[i].count * shades[i].distance > most) {
        most = (guint64)shades[i].count * shades[i].distance;
        worst = &shades[i];
      }
    }
    if (worst == NULL)
      break;
    colours[count] = split(worst->colour);
    for (guint i = 0; i < change->shades->len; i++) {
      const guint32 distance = measure_distance(split(shades[i].colour), colours[count]);
      if (distance < shades[i].distance)
        shades[i] = (Shade){shades[i].colour, shades[i].count, distance, (GifPixelType)count};
    }
  }
  return count;
}

static int write_piece(GifFileType *file, const GifByteType *bytes, int length) {
  MzGif *gif = file->UserData;
  return gif->output != NULL && gif->failure == NULL &&
                 mz_output_write(gif->output, bytes, length, &gif->failure)
             ? length
             : 0;
}

/* giflib overlooks some failed writes, so the output has the last word. */
static gboolean check(MzGif *gif, gboolean succeeded, int code, GError **error) {
  if (gif->failure != NULL) {
    g_propagate_error(error, g_error_copy(gif->failure));
    return FALSE;
  }
  if (!succeeded && code == E_GIF_ERR_NOT_ENOUGH_MEM)
    return mz_memory_fail(error);
  if (!succeeded)
    g_set_error(error, MZ_ERROR, MZ_ERROR_IO, _("The picture could not be drawn: %s."),
                GifErrorString(code));
  return succeeded;
}

static gboolean put_head(const MzGif *gif) {
  static const char application[] = "NETSCAPE2.0";
  static const GifByteType for_ever[] = {1, 0, 0};
  EGifSetGifVersion(gif->file, TRUE);
  return EGifPutScreenDesc(gif->file, gif->width, gif->height, COLOUR_BITS, 0, NULL) &&
         EGifPutExtensionLeader(gif->file, APPLICATION_EXT_FUNC_CODE) &&
         EGifPutExtensionBlock(gif->file, sizeof application - 1, application) &&
         EGifPutExtensionBlock(gif->file, sizeof for_ever, for_ever) &&
         EGifPutExtensionTrailer(gif->file);
}

MzGif *mz_gif_new(MzOutput *output, int width, int height, GError **error) {
  const gsize bytes = sizeof(guint32) * width * height;
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, bytes + SHADE_BYTES, error))
    return NULL;
  g_autoptr(MzGif) gif = g_new(MzGif, 1);
  *gif = (MzGif){output,
                 NULL,
                 NULL,
                 width,
                 height,
                 memset(g_malloc(bytes), 0xff, bytes),
                 g_new(GifPixelType, width)};
  int code = 0;
  gif->file = EGifOpen(gif, write_piece, &code);
  const gboolean begun = gif->file != NULL && put_head(gif);
  return check(gif, begun, gif->file != NULL ? gif->file->Error : code, error)
             ? g_steal_pointer(&gif)
             : NULL;
}

void mz_gif_free(MzGif *gif) {
  gif->output = NULL;
  if (gif->file != NULL)
    EGifCloseFile(gif->file, NULL);
  g_clear_error(&gif->failure);
  g_free(gif->shown);
  g_free(gif->line);
  g_free(gif);
}

static gboolean put_line(MzGif *gif, Change *change, int y) {
  const gsize row = (gsize)y * gif->width;
  const Shade *shade = NULL;
  for (int x = change->left; x <= change->right; x++) {
    const guint32 colour = change->pixels[row + x] & RGB;
    const gboolean is_new = colour != gif->shown[row + x];
    if (is_new && (shade == NULL || shade->colour != colour))
      shade = find_shade(change, colour);
    gif->line[x] = is_new ? shade->entry : UNCHANGED;
    gif->shown[row + x] = colour;
  }
  return EGifPutLine(gif->file, gif->line + change->left, change->right - change->left + 1);
}

gboolean mz_gif_add(MzGif *gif, cairo_surface_t *picture, int delay, GError **error) {
  cairo_surface_flush(picture);
  g_auto(Change) change = {.pixels = (const guint32 *)cairo_image_surface_get_data(picture),
                           .left = gif->width,
                           .top = gif->height,
                           .shades = g_array_new(FALSE, FALSE, sizeof(Shade)),
                           .places = g_hash_table_new(NULL, NULL)};
  find_change(gif, &change);
  GifColorType colours[MAP_SIZE] = {0};
  const int bits = GifBitSize(choose_colours(&change, colours));
  const ColorMapObject map = {.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colours};
  GifByteType control[4];
  EGifGCBToExtension(&(GraphicsControlBlock){.DisposalMode = DISPOSE_DO_NOT,
                                             .DelayTime = delay,
                                             .TransparentColor = UNCHANGED},
                     control);
  gboolean done =
      EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, sizeof control, control) &&
      EGifPutImageDesc(gif->file, change.left, change.top, change.right - change.left + 1,
                       change.bottom - change.top + 1, FALSE, &map);
  for (int y = change.top; y <= change.bottom && done; y++)
    done = put_line(gif, &change, y);
  return check(gif, done, gif->file->Error, error);
}

gboolean mz_gif_finish(MzGif *gif, GError **error) {
  int code = 0;
  const gboolean done = EGifCloseFile(g_steal_pointer(&gif->file), &code);
  return check(gif, done, code, error);
}
