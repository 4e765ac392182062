/* The one error domain. Every message is a translated sentence that names the cause. */
#pragma once

#include <glib.h>

#define MZ_ERROR (mz_error_quark())

typedef enum {
  MZ_ERROR_INVALID,   /* a bad option, or a file that cannot be understood */
  MZ_ERROR_LIMIT,     /* past one of the documented limits */
  MZ_ERROR_REFUSED,   /* a search that cannot be run as asked */
  MZ_ERROR_IO,        /* reading or writing failed */
  MZ_ERROR_CANCELLED, /* the user stopped it; not worth a message */
  MZ_ERROR_NO_MAP,    /* a scenario's map is not to be seen beside it */
  MZ_ERROR_UNCLEAR,   /* a file that a reading option would settle */
  MZ_ERROR_CHANGED,   /* the file was changed by something else since it was read */
  MZ_ERROR_SCENARIO,  /* a file that was opened as a maze is a scenario */
  MZ_ERROR_MEMORY,    /* there is not enough: see mz-memory.h */
  MZ_ERROR_NO_PART,   /* a picture or tileset that the file names is not to be seen */
} MzError;

GQuark mz_error_quark(void);
