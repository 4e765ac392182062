#include "mz-application.h"
#include "mz-language.h"

#include <signal.h>

int main(int argc, char **argv) {
  mz_language_init();
  (void)signal(SIGXFSZ, SIG_IGN); /* a file-size limit is then an error with a message */
  MzApplication *application = mz_application_new();
  const int status = g_application_run(G_APPLICATION(application), argc, argv);
  const gboolean restart = mz_application_wants_restart(application);
  g_object_unref(application);
  if (restart)
    mz_language_restart(argv[0]);
  return status;
}
