/* list: the contents of the registries. */
#include "mz-command.h"
#include "mz-format.h"
#include "mz-generate.h"
#include "mz-json-writer.h"

#include <glib/gi18n.h>

typedef struct {
  const char *key;
  const char *heading;
  guint count;
  MzChoice (*get)(guint index);
} Section;

static MzChoice get_algorithm(guint index) {
  return mz_option_get_choice(MZ_OPTION_ALGORITHM, index);
}

static MzChoice get_heuristic(guint index) {
  return mz_option_get_choice(MZ_OPTION_HEURISTIC, index);
}

static MzChoice get_generator(guint index) {
  const MzGenerator *generator = mz_generator_get(index);
  return (MzChoice){mz_generator_get_id(generator), mz_generator_get_name(generator)};
}

static MzChoice get_format(guint index) {
  return (MzChoice){mz_format_get(index)->id, _(mz_format_get(index)->name)};
}

static void print_json(const Section *sections, gsize count) {
  MzJsonWriter json = {0};
  mz_json_begin_object(&json, NULL);
  for (const Section *section = sections; section < sections + count; section++) {
    mz_json_begin_list(&json, section->key);
    for (guint i = 0; i < section->count; i++) {
      mz_json_begin_object(&json, NULL);
      mz_json_string(&json, "id", section->get(i).id);
      mz_json_string(&json, "name", section->get(i).name);
      mz_json_end_object(&json);
    }
    mz_json_end_list(&json);
  }
  mz_json_end_object(&json);
}

static void print_summary(const Section *sections, gsize count) {
  for (const Section *section = sections; section < sections + count; section++) {
    g_print("%s%s\n", section == sections ? "" : "\n", section->heading);
    for (guint i = 0; i < section->count; i++)
      g_print("  %-14s %s\n", section->get(i).id, section->get(i).name);
  }
}

static MzExit run(MzCall *call, GError **error) {
  const Section sections[] = {
      {"algorithms", _("Algorithms:"), mz_option_count_choices(MZ_OPTION_ALGORITHM), get_algorithm},
      {"heuristics", _("Heuristics:"), mz_option_count_choices(MZ_OPTION_HEURISTIC), get_heuristic},
      {"generators", _("Generators:"), mz_generator_count(), get_generator},
      {"formats", _("Formats:"), mz_format_count(), get_format},
  };
  gboolean json = FALSE;
  mz_call_add_json(call, &json);
  if (!mz_call_parse(call, NULL, error))
    return MZ_EXIT_BAD_INPUT;
  if (json)
    print_json(sections, G_N_ELEMENTS(sections));
  else
    print_summary(sections, G_N_ELEMENTS(sections));
  return MZ_EXIT_DONE;
}

const MzCommand mz_command_list = {
    .id = "list",
    .summary = N_("List the algorithms, heuristics, generators and formats"),
    .run = run,
};
