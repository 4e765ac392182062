#include "mz-tools.h"

#include "mz-editor.h"
#include "mz-widgets.h"

struct _MzTools {
  GObject parent_instance;
  MzDocument *document;
  MzPractice *practice;
  const MzEditorKind *kind;
  MzTool tool;
  gboolean read_only;
  gboolean asking; /* it chose the tool itself, to ask for a missing end */
  char *hint;
};

G_DEFINE_FINAL_TYPE(MzTools, mz_tools, G_TYPE_OBJECT)

typedef enum {
  PROP_TOOL = 1,
  PROP_READ_ONLY,
  PROP_HINT,
  PROP_COUNT,
} Property;

static GParamSpec *properties[PROP_COUNT];
static guint refused_signal;
static guint pointed_signal;

static void set_tool(MzTools *self, MzTool tool) {
  if (self->tool == tool)
    return;
  self->tool = tool;
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_TOOL]);
}

static void ask_for_end(MzTools *self, gboolean is_due) {
  MzEnd end = MZ_END_START;
  const gboolean missing =
      self->kind->asks_for_end(mz_document_get_world(self->document), is_due, &end);
  if (missing)
    set_tool(self, end == MZ_END_START ? MZ_TOOL_START : MZ_TOOL_GOAL);
  else if (self->asking)
    set_tool(self, MZ_TOOL_DRAW);
  self->asking = missing;
}

void mz_tools_ask_for_next_end(MzTools *self) {
  if (self->asking)
    ask_for_end(self, TRUE);
}

static void on_document_changed(MzTools *self, MzChange change) {
  if (self->kind != mz_editor_kind_of(self->document)) {
    self->kind = mz_editor_kind_of(self->document);
    self->tool = MZ_TOOL_DRAW;
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_TOOL]);
  }
  if (change == MZ_CHANGE_WORLD || change == MZ_CHANGE_DOCUMENT)
    ask_for_end(self, self->asking || change == MZ_CHANGE_DOCUMENT);
}

static void mz_tools_get_property(GObject *object, guint id, GValue *value,
                                  GParamSpec *property G_GNUC_UNUSED) {
  const MzTools *self = MZ_TOOLS(object);
  if (id == PROP_TOOL)
    g_value_set_static_string(value, self->kind->tool_ids[self->tool]);
  else if (id == PROP_HINT)
    g_value_set_string(value, self->hint);
  else
    g_value_set_boolean(value, self->read_only);
}

static void mz_tools_set_property(GObject *object, guint id, const GValue *value,
                                  GParamSpec *property G_GNUC_UNUSED) {
  MzTools *self = MZ_TOOLS(object);
  if (id == PROP_READ_ONLY) {
    self->read_only = g_value_get_boolean(value);
    return;
  }
  /* The shortcuts name a maze's tools. */
  for (MzTool tool = 0; tool < MZ_TOOL_COUNT; tool++)
    if (g_strcmp0(self->kind->tool_ids[tool], g_value_get_string(value)) == 0 ||
        g_strcmp0(mz_maze_editor.tool_ids[tool], g_value_get_string(value)) == 0)
      set_tool(self, tool);
}

static void mz_tools_finalize(GObject *object) {
  MzTools *self = MZ_TOOLS(object);
  g_object_unref(self->document);
  g_object_unref(self->practice);
  g_free(self->hint);
  G_OBJECT_CLASS(mz_tools_parent_class)->finalize(object);
}

static void mz_tools_class_init(MzToolsClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = mz_tools_get_property;
  object_class->set_property = mz_tools_set_property;
  object_class->finalize = mz_tools_finalize;
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  properties[PROP_TOOL] =
      g_param_spec_string("tool", NULL, NULL, NULL, flags | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_READ_ONLY] = g_param_spec_boolean("read-only", NULL, NULL, FALSE, flags);
  properties[PROP_HINT] = g_param_spec_string("hint", NULL, NULL, NULL, flags & ~G_PARAM_WRITABLE);
  g_object_class_install_properties(object_class, PROP_COUNT, properties);
  pointed_signal = g_signal_new("pointed", MZ_TYPE_TOOLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_UINT64);
  refused_signal = g_signal_new("refused", MZ_TYPE_TOOLS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void mz_tools_init(MzTools *self G_GNUC_UNUSED) {
}

MzTools *mz_tools_new(MzDocument *document, MzPractice *practice) {
  MzTools *self = g_object_new(MZ_TYPE_TOOLS, NULL);
  self->document = g_object_ref(document);
  self->practice = g_object_ref(practice);
  MZ_CONNECT(document, "changed", on_document_changed, self);
  on_document_changed(self, MZ_CHANGE_DOCUMENT);
  return self;
}

MzTool mz_tools_get_tool(MzTools *self) {
  return self->tool;
}

gboolean mz_tools_is_answering(MzTools *self) {
  return mz_practice_get_question(self->practice) != MZ_ASKS_NOTHING;
}

gboolean mz_tools_can_edit(MzTools *self) {
  return !self->read_only && !mz_tools_is_answering(self);
}

void mz_tools_choose(MzTools *self, MzState state) {
  if (state != MZ_NO_STATE && mz_tools_is_answering(self))
    mz_practice_answer_state(self->practice, state);
  else if (state != MZ_NO_STATE)
    g_signal_emit(self, pointed_signal, 0, state);
}

void mz_tools_refuse(MzTools *self, const char *reason) {
  g_signal_emit(self, refused_signal, 0, reason);
}

const char *mz_tools_get_hint(MzTools *self) {
  return self->hint;
}

void mz_tools_set_hint(MzTools *self, const char *hint) {
  if (g_strcmp0(hint, self->hint) == 0)
    return;
  g_free(self->hint);
  self->hint = g_strdup(hint);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_HINT]);
}
