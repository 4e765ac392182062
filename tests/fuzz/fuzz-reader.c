/* The libFuzzer target for the reader that MZ_FUZZ_READER names. */
#include "mz-fuzz.h"

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size) {
  g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  return mz_fuzz_check(MZ_FUZZ_READER, data, size) ? 0 : -1; /* -1 keeps it out of the corpus */
}
