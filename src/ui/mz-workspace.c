#include "mz-workspace.h"

#include "mz-editor.h"
#include "mz-settings.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(MzWorkspace, mz_workspace, G_TYPE_OBJECT)

enum {
  PROP_MODE = 1
};

static const char *const mode_ids[] = {[MZ_MODE_EXPLORE] = "explore",
                                       [MZ_MODE_COMPARE] = "compare",
                                       [MZ_MODE_PRACTISE] = "practise",
                                       [MZ_MODE_MARK] = "mark"};

MzMode mz_workspace_get_mode(MzWorkspace *self) {
  if (mz_lineup_is_comparing(self->lineup))
    return MZ_MODE_COMPARE;
  if (mz_markbook_is_active(self->markbook) && !mz_practice_is_active(self->practice))
    return MZ_MODE_MARK;
  return mz_practice_is_active(self->practice) ? MZ_MODE_PRACTISE : MZ_MODE_EXPLORE;
}

static void mz_workspace_get_property(GObject *object, guint id G_GNUC_UNUSED, GValue *value,
                                      GParamSpec *property G_GNUC_UNUSED) {
  g_value_set_static_string(value, mode_ids[mz_workspace_get_mode(MZ_WORKSPACE(object))]);
}

static void mz_workspace_set_property(GObject *object, guint id G_GNUC_UNUSED, const GValue *value,
                                      GParamSpec *property G_GNUC_UNUSED) {
  const MzWorkspace *self = MZ_WORKSPACE(object);
  for (MzMode mode = 0; mode < G_N_ELEMENTS(mode_ids); mode++) {
    if (g_strcmp0(mode_ids[mode], g_value_get_string(value)) == 0) {
      g_object_set(self->practice, "active", mode == MZ_MODE_PRACTISE, NULL);
      g_object_set(self->lineup, "comparing", mode == MZ_MODE_COMPARE, NULL);
      g_object_set(self->markbook, "active", mode == MZ_MODE_MARK, NULL);
    }
  }
}

/* Comparing and practising have their own actions, and each ends marking. */
static void notify_mode(MzWorkspace *self) {
  if (mz_workspace_get_mode(self) != MZ_MODE_MARK)
    g_object_set(self->markbook, "active", FALSE, NULL);
  g_object_notify(G_OBJECT(self), "mode");
}

static void mz_workspace_finalize(GObject *object) {
  MzWorkspace *self = MZ_WORKSPACE(object);
  g_object_unref(self->narrator);
  g_object_unref(self->brush);
  g_object_unref(self->tools);
  g_object_unref(self->viewport);
  g_object_unref(self->markbook);
  g_object_unref(self->practice);
  g_object_unref(self->tryout);
  g_object_unref(self->player);
  g_object_unref(self->draft);
  g_object_unref(self->document);
  G_OBJECT_CLASS(mz_workspace_parent_class)->finalize(object);
}

static void mz_workspace_class_init(MzWorkspaceClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = mz_workspace_get_property;
  object_class->set_property = mz_workspace_set_property;
  object_class->finalize = mz_workspace_finalize;
  g_object_class_install_property(object_class, PROP_MODE,
                                  g_param_spec_string("mode", NULL, NULL, mode_ids[MZ_MODE_EXPLORE],
                                                      G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

/* The first window shows the first example, unless the user has chosen a size for new mazes. */
static const MzExample *choose_first_example(void) {
  g_autoptr(GVariant) width = g_settings_get_user_value(mz_settings_get(), "grid-width");
  g_autoptr(GVariant) height = g_settings_get_user_value(mz_settings_get(), "grid-height");
  const GList *windows = gtk_application_get_windows(GTK_APPLICATION(g_application_get_default()));
  return windows == NULL && width == NULL && height == NULL ? mz_example_get(0) : NULL;
}

static MzWorld *make_blank(void) {
  g_auto(MzMaze) maze = mz_maze_new_blank(g_settings_get_int(mz_settings_get(), "grid-width"),
                                          g_settings_get_int(mz_settings_get(), "grid-height"));
  return mz_grid_world_new(&maze);
}

static MzDocument *make_first_document(const MzExample *example) {
  MzOptions options = mz_options_default();
  g_autofree char *algorithm = g_settings_get_string(mz_settings_get_remembered(), "algorithm");
  mz_options_parse(&options, MZ_OPTION_ALGORITHM, algorithm, NULL);
  g_autoptr(MzWorld) world = example != NULL ? mz_example_make_world(example) : make_blank();
  return mz_document_new(world, &options);
}

static void remember_algorithm(MzWorkspace *self, MzChange change) {
  if (change == MZ_CHANGE_OPTIONS)
    g_settings_set_string(mz_settings_get_remembered(), "algorithm",
                          mz_document_get_options(self->document)->algorithm->id);
}

static void remember_speed(MzWorkspace *self) {
  const char *key = mz_editor_kind_of(self->document)->speed_key;
  if (key == self->speed_key)
    return;
  g_settings_unbind(self->player, "speed");
  mz_settings_remember(key, self->player, "speed");
  self->speed_key = key;
}

static void conceal_values(MzWorkspace *self) {
  const gboolean conceals = mz_practice_conceals(self->practice);
  if (conceals != mz_viewport_conceals(self->viewport))
    g_object_set(self->viewport, "conceals", conceals, NULL);
}

static void mz_workspace_init(MzWorkspace *self) {
  self->example = choose_first_example();
  self->document = make_first_document(self->example);
  self->draft = mz_draft_new(self->document);
  self->viewport = mz_viewport_new(self->document);
  self->player = mz_player_new(self->document);
  self->lineup = mz_player_get_lineup(self->player);
  self->tryout = mz_tryout_new(self->document, self->lineup);
  self->practice = mz_practice_new(self->player);
  self->markbook = mz_markbook_new(self->player);
  g_object_bind_property(self->practice, "strict", self->markbook, "strict", G_BINDING_DEFAULT);
  self->tools = mz_tools_new(self->document, self->practice);
  self->brush = mz_brush_new(self->document, self->tools);
  self->narrator = mz_narrator_new(self->player, self->practice, self->markbook, self->viewport);
  MZ_CONNECT(self->lineup, "notify::comparing", notify_mode, self);
  MZ_CONNECT(self->practice, "notify::active", notify_mode, self);
  MZ_CONNECT(self->markbook, "notify::active", notify_mode, self);
  MZ_CONNECT(self->practice, "changed", conceal_values, self);
  mz_settings_remember("hide-values", self->practice, "hide-values");
  MZ_CONNECT(self->document, "changed", remember_speed, self);
  remember_speed(self);
  MZ_CONNECT(self->document, "changed", remember_algorithm, self);
}

MzWorkspace *mz_workspace_new(void) {
  return g_object_new(MZ_TYPE_WORKSPACE, NULL);
}

void mz_workspace_open_example(MzWorkspace *self, const MzExample *example) {
  g_autoptr(MzWorld) world = mz_example_make_world(example);
  MzOptions panes[MZ_EXAMPLE_MOST_PANES];
  const guint count = mz_example_get_panes(example, panes);
  self->example = example;
  g_object_set(self->lineup, "comparing", FALSE, NULL);
  mz_document_begin(self->document, world, &panes[0], _(example->title));
  if (count > 1)
    mz_lineup_compare(self->lineup, panes, count);
}

const MzExample *mz_workspace_get_example(MzWorkspace *self) {
  if (self->example == NULL)
    return NULL;
  g_autoptr(MzWorld) world = mz_example_make_world(self->example);
  return mz_world_equal(world, mz_document_get_world(self->document)) ? self->example : NULL;
}
