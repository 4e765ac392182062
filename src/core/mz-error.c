#include "mz-error.h"

G_DEFINE_QUARK(mz - error - quark, mz_error)
