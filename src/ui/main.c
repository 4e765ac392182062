#include "mz-application.h"
#include "mz-language.h"
#include "mz-memory.h"

#include <malloc.h>
#include <signal.h>
#include <sys/prctl.h>

/* These trade a little speed and memory for frames that come on time. */
static void avoid_memory_stalls(void) {
  /* A list of millions of cells then grows by remapping, not by copying. */
  mallopt(M_MMAP_THRESHOLD, 8 << 20);
  /* The images of a frame are smaller, and reuse the last frame's pages instead of fresh ones. */
  mallopt(M_TRIM_THRESHOLD, 32 << 20);
  /* One batch of steps can touch dozens of huge pages, and each is zeroed whole. */
  prctl(PR_SET_THP_DISABLE, 1L, 0L, 0L, 0L);
}

int main(int argc, char **argv) {
  mz_memory_init();
  mz_language_init();
  avoid_memory_stalls();
  (void)signal(SIGXFSZ, SIG_IGN); /* a file-size limit is then an error with a message */
  MzApplication *application = mz_application_new();
  const int status = g_application_run(G_APPLICATION(application), argc, argv);
  const gboolean restart = mz_application_wants_restart(application);
  g_object_unref(application);
  if (restart)
    mz_language_restart(argv[0]);
  return status;
}
