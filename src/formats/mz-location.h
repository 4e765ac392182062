/* Where a file really is. In the sandbox, the document portal lends each file under a path such as
 * /run/user/1000/doc/1ee1f7c6/hw.maze: one file can have several, and none means anything to a
 * person. The second and third functions touch the disk, and may run on any thread. */
#pragma once

#include <glib.h>

gboolean mz_location_is_lent(const char *path);

/* The path to show, in UTF-8. That of a lent file is its real one, or else its name alone. */
char *mz_location_describe(const char *path);

/* Whether both paths lead to one file. */
gboolean mz_location_is_same(const char *a, const char *b);

/* A file name that Linux, macOS and Windows all accept, from any text and a safe ending. */
char *mz_location_make_name(const char *text, const char *ending);
