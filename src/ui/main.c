#include "mz-application.h"
#include "mz-locale.h"

#include <signal.h>

int main(int argc, char **argv) {
  mz_locale_init();
  (void)signal(SIGXFSZ, SIG_IGN); /* a file-size limit is then an error with a message */
  g_autoptr(MzApplication) application = mz_application_new();
  return g_application_run(G_APPLICATION(application), argc, argv);
}
