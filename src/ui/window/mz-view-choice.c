#include "mz-view-choice.h"

#include "mz-editor.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

typedef struct {
  gboolean is_made;
  MzViews views;
} Choice;

struct _MzViewChoice {
  GObject parent_instance;
  MzWorkspace *workspace;
  Choice choices[MZ_KIND_COUNT][2];
};

G_DEFINE_FINAL_TYPE(MzViewChoice, mz_view_choice, G_TYPE_OBJECT)

enum {
  PROP_TREE = 1,
  PROP_TREE_ALONE
};

static Choice *get_choice(MzViewChoice *self) {
  return &self->choices[mz_document_get_kind(self->workspace->document)]
                       [mz_mode_has_panes(mz_workspace_get_mode(self->workspace))];
}

static MzViews decide(MzViewChoice *self) {
  MzDocument *document = self->workspace->document;
  const MzEditorKind *kind = mz_editor_kind_of(document);
  const MzMode mode = mz_workspace_get_mode(self->workspace);
  const Choice *choice = get_choice(self);
  if (choice->is_made)
    return choice->views == MZ_VIEWS_TREE && mode == MZ_MODE_PRACTISE ? MZ_VIEWS_BOTH
                                                                      : choice->views;
  return !mz_mode_has_panes(mode) && kind->suits_tree != NULL &&
                 kind->suits_tree(mz_document_get_world(document))
             ? MZ_VIEWS_BOTH
             : MZ_VIEWS_PROBLEM;
}

static void update(MzViewChoice *self) {
  const MzViews views = decide(self);
  if (views == mz_viewport_get_views(self->workspace->viewport))
    return;
  mz_viewport_set_views(self->workspace->viewport, views);
  g_object_notify(G_OBJECT(self), "tree");
  g_object_notify(G_OBJECT(self), "tree-alone");
}

/* Another document comes with its problem in sight. */
static void on_document_changed(MzViewChoice *self, MzChange change) {
  if (change == MZ_CHANGE_DOCUMENT && get_choice(self)->views == MZ_VIEWS_TREE)
    get_choice(self)->views = MZ_VIEWS_BOTH;
  if (change == MZ_CHANGE_DOCUMENT || change == MZ_CHANGE_WORLD)
    update(self);
}

static void mz_view_choice_get_property(GObject *object, guint id, GValue *value,
                                        GParamSpec *property G_GNUC_UNUSED) {
  const MzViews views = mz_viewport_get_views(MZ_VIEW_CHOICE(object)->workspace->viewport);
  g_value_set_boolean(value, id == PROP_TREE ? views != MZ_VIEWS_PROBLEM : views == MZ_VIEWS_TREE);
}

static void mz_view_choice_set_property(GObject *object, guint id, const GValue *value,
                                        GParamSpec *property G_GNUC_UNUSED) {
  MzViewChoice *self = MZ_VIEW_CHOICE(object);
  const gboolean on = g_value_get_boolean(value);
  if (id == PROP_TREE)
    *get_choice(self) = (Choice){TRUE, on ? MZ_VIEWS_BOTH : MZ_VIEWS_PROBLEM};
  else if (on && mz_workspace_get_mode(self->workspace) == MZ_MODE_PRACTISE)
    mz_tools_refuse(self->workspace->tools, _("The problem stays in sight while you practise."));
  else if (on || decide(self) == MZ_VIEWS_TREE)
    *get_choice(self) = (Choice){TRUE, on ? MZ_VIEWS_TREE : MZ_VIEWS_BOTH};
  update(self);
}

static void mz_view_choice_finalize(GObject *object) {
  g_object_unref(MZ_VIEW_CHOICE(object)->workspace);
  G_OBJECT_CLASS(mz_view_choice_parent_class)->finalize(object);
}

static void mz_view_choice_class_init(MzViewChoiceClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  object_class->get_property = mz_view_choice_get_property;
  object_class->set_property = mz_view_choice_set_property;
  object_class->finalize = mz_view_choice_finalize;
  g_object_class_install_property(object_class, PROP_TREE,
                                  g_param_spec_boolean("tree", NULL, NULL, FALSE, flags));
  g_object_class_install_property(object_class, PROP_TREE_ALONE,
                                  g_param_spec_boolean("tree-alone", NULL, NULL, FALSE, flags));
}

static void mz_view_choice_init(MzViewChoice *self G_GNUC_UNUSED) {
}

MzViewChoice *mz_view_choice_new(MzWorkspace *workspace) {
  MzViewChoice *self = g_object_new(MZ_TYPE_VIEW_CHOICE, NULL);
  self->workspace = g_object_ref(workspace);
  MZ_CONNECT(workspace->document, "changed", on_document_changed, self);
  MZ_CONNECT(workspace, "notify::mode", update, self);
  update(self);
  return self;
}
