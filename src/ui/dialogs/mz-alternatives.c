#include "mz-alternatives.h"

#include "mz-preview.h"
#include "mz-prose.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

#define IMPORT_KEY "import"

enum {
  THUMBNAIL_WIDTH = 104,
  THUMBNAIL_HEIGHT = 72,
  LONGEST_NAME = 24, /* characters */
};

struct _MzAlternatives {
  AdwBin parent_instance;
  GtkWidget *row;
  GtkWidget *selected; /* one of the row's buttons, or NULL */
  GCancellable *drawing;
};

G_DEFINE_FINAL_TYPE(MzAlternatives, mz_alternatives, ADW_TYPE_BIN)

static guint chosen_signal;

char *mz_alternatives_name_symbol(const MzSymbol *symbol) {
  return g_str_equal(symbol->text, " ") ? g_strdup(_("Space"))
                                        : g_strdup_printf(_("“%s”"), symbol->text);
}

char *mz_alternatives_name_meaning(MzMeaning meaning) {
  if (meaning >= MZ_MEANS_START)
    return g_strdup(meaning == MZ_MEANS_START ? _("Start") : _("Goal"));
  if ((int)meaning > MZ_FLOOR)
    return g_strdup_printf(_("Terrain %d"), meaning);
  return g_strdup((int)meaning == MZ_WALL ? _("Wall") : _("Floor"));
}

static char *name_alternative(const MzAlternative *alternative) {
  if (alternative->layer != NULL)
    return g_strdup(alternative->layer);
  if (alternative->threshold > 0)
    return g_strdup_printf(_("Dark below %d"), alternative->threshold);
  if (alternative->north > 0)
    return g_strdup_printf(_("North is %d"), alternative->north);
  if (alternative->has_ends)
    return g_strdup_printf("%s → %s", MZ_POINT(alternative->start), MZ_POINT(alternative->goal));
  GString *name = g_string_new(alternative->invert ? _("Inverted") : "");
  for (gsize i = 0; i < G_N_ELEMENTS(alternative->symbols); i++) {
    g_autofree char *symbol = mz_alternatives_name_symbol(&alternative->symbols[i]);
    g_autofree char *meaning = mz_alternatives_name_meaning(alternative->symbols[i].meaning);
    g_autofree char *both = g_strdup_printf(_("%s: %s"), symbol, meaning);
    if (*alternative->symbols[i].text != '\0')
      mz_prose_list(name, both);
  }
  return g_string_free(name, FALSE);
}

static void select_button(MzAlternatives *self, GtkWidget *selected) {
  self->selected = selected;
  for (GtkWidget *button = gtk_widget_get_first_child(self->row); button != NULL;
       button = gtk_widget_get_next_sibling(button))
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), button == selected);
}

void mz_alternatives_unselect(MzAlternatives *self) {
  select_button(self, NULL);
}

static void on_clicked(MzAlternatives *self, GtkWidget *button) {
  select_button(self, button);
  g_signal_emit(self, chosen_signal, 0, g_object_get_data(G_OBJECT(button), IMPORT_KEY));
}

/* Takes the import. */
static GtkWidget *add_button(MzAlternatives *self, const char *name, MzImport *import) {
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  gtk_box_append(box, g_object_new(MZ_TYPE_PREVIEW, "content-width", THUMBNAIL_WIDTH,
                                   "content-height", THUMBNAIL_HEIGHT, NULL));
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                                  "max-width-chars", LONGEST_NAME, NULL);
  gtk_widget_add_css_class(label, "caption");
  gtk_box_append(box, label);
  GtkWidget *button =
      g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", box, "tooltip-text", name, NULL);
  mz_widget_set_name(button, name);
  g_object_set_data_full(G_OBJECT(button), IMPORT_KEY, import, (GDestroyNotify)mz_import_free);
  MZ_CONNECT(button, "clicked", on_clicked, self);
  gtk_box_append(GTK_BOX(self->row), button);
  return button;
}

static void on_tried(GObject *source, GAsyncResult *result, gpointer button);

/* Then goes on to the next, so that a large file is read only once at a time. */
static void draw(MzAlternatives *self, GtkWidget *button, const MzMazeFile *file) {
  g_autoptr(MzWorld) world = file != NULL ? mz_maze_file_dup_world(file) : NULL;
  mz_preview_show(MZ_PREVIEW(gtk_widget_get_first_child(gtk_button_get_child(GTK_BUTTON(button)))),
                  world);
  GtkWidget *next = gtk_widget_get_next_sibling(button);
  if (next != NULL)
    mz_import_try_async(g_object_get_data(G_OBJECT(next), IMPORT_KEY), self->drawing, on_tried,
                        next);
}

static void on_tried(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer button) {
  g_autoptr(MzTrial) trial = mz_import_try_finish(result);
  if (trial != NULL) /* or else the button is gone */
    draw(MZ_ALTERNATIVES(gtk_widget_get_ancestor(button, MZ_TYPE_ALTERNATIVES)), button,
         trial->file);
}

static void stop_drawing(MzAlternatives *self) {
  g_cancellable_cancel(self->drawing);
  g_clear_object(&self->drawing);
}

void mz_alternatives_offer(MzAlternatives *self, const MzImport *import, const MzMazeFile *file) {
  if (self->selected != NULL || file->alternatives->len == 0)
    return;
  stop_drawing(self);
  self->drawing = g_cancellable_new();
  for (GtkWidget *old; (old = gtk_widget_get_first_child(self->row)) != NULL;)
    gtk_box_remove(GTK_BOX(self->row), old);
  GtkWidget *first = add_button(self, _("As read"), mz_import_copy(import));
  for (guint i = 0; i < file->alternatives->len; i++) {
    const MzAlternative *alternative = &g_array_index(file->alternatives, MzAlternative, i);
    g_autofree char *name = name_alternative(alternative);
    MzImport *other = mz_import_copy(import);
    mz_import_add_alternative(other, alternative);
    add_button(self, name, other);
  }
  select_button(self, first);
  draw(self, first, file);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
}

static void mz_alternatives_unroot(GtkWidget *widget) {
  stop_drawing(MZ_ALTERNATIVES(widget));
  GTK_WIDGET_CLASS(mz_alternatives_parent_class)->unroot(widget);
}

static void mz_alternatives_class_init(MzAlternativesClass *class) {
  GTK_WIDGET_CLASS(class)->unroot = mz_alternatives_unroot;
  chosen_signal = g_signal_new("chosen", MZ_TYPE_ALTERNATIVES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void mz_alternatives_init(MzAlternatives *self) {
  self->row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
  gtk_widget_add_css_class(self->row, "readings");
  GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "child", self->row, "scroll-to-focus", TRUE,
                                     "hscroll-policy", GTK_SCROLL_NATURAL, NULL);
  adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "vscrollbar-policy",
                                                GTK_POLICY_NEVER, "child", viewport, NULL));
}
