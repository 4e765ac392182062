/* convert: write a problem in another format. */
#include "mz-files.h"
#include "mz-request.h"

#include <glib/gi18n.h>

static MzExit run(MzCall *call, GError **error) {
  g_auto(MzRequest) request = {0};
  g_autofree char *output = NULL;
  mz_call_add_output(call, &output);
  if (!mz_request_parse(&request, call, error))
    return MZ_EXIT_BAD_INPUT;
  const MzFormat *format = mz_files_choose_format(output, error);
  if (format == NULL)
    return MZ_EXIT_BAD_INPUT;
  g_autoptr(MzMazeFile) file = mz_request_read(&request, error);
  if (file == NULL)
    return MZ_EXIT_BAD_INPUT;
  for (guint i = 0; i < file->notes->len; i++)
    mz_print_message(file->notes->pdata[i]);
  return mz_files_write(file, format, output, error) ? MZ_EXIT_DONE : MZ_EXIT_BAD_INPUT;
}

const MzCommand mz_command_convert = {
    .id = "convert",
    .usage = N_("FILE -o OUT"),
    .summary = N_("Write a maze, graph or puzzle in another format"),
    .run = run,
};
