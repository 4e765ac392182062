/* What must hold for any input to a reader. The fuzzers and the replay of their finds share it. */
#pragma once

#include <glib.h>

/* `reader` is "scenario", "answer" or a format's ID. Aborts on a fault. Returns whether the input
 * is one that goes to that reader. */
gboolean mz_fuzz_check(const char *reader, const guint8 *data, gsize size);
