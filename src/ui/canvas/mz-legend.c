#include "mz-legend.h"

#include "mz-key.h"
#include "mz-theme.h"
#include "mz-widgets.h"

enum {
  SWATCH = 14,
  GAP = 12,
  ROW_GAP = 2,
};

struct _MzLegend {
  GtkWidget parent_instance;
  GtkWidget *entries[MZ_KEY_COUNT];
  /* Room is kept for entries that the zoom hides, or they would change the zoom by coming. */
  MzKind kind;
  MzKeys reserved;
  MzKeys shown;
  MzLineup *lineup;
  MzViewport *viewport;
};

G_DEFINE_FINAL_TYPE(MzLegend, mz_legend, GTK_TYPE_WIDGET)

static GtkRequisition size_of(MzLegend *self, MzKey key, MzKeys set) {
  GtkRequisition size = {0};
  if (set & MZ_KEY_BIT(key))
    gtk_widget_get_preferred_size(self->entries[key], NULL, &size);
  return size;
}

/* Flows entries into centred rows, as GtkFlowBox cannot, and returns their height. */
static int lay_out(MzLegend *self, MzKeys set, int width, gboolean allocate) {
  int top = 0;
  for (MzKey first = 0, end = 0; first < MZ_KEY_COUNT; first = end) {
    int used = 0;
    int height = 0;
    for (; end < MZ_KEY_COUNT; end++) {
      const GtkRequisition size = size_of(self, end, set);
      if (size.width > 0 && used > 0 && used + size.width > width)
        break;
      used += size.width > 0 ? size.width + GAP : 0;
      height = MAX(height, size.height);
    }
    int left = (gtk_widget_get_width(GTK_WIDGET(self)) - used + GAP) / 2;
    for (MzKey key = first; allocate && key < end; key++) {
      const GtkAllocation place = {left, top, size_of(self, key, set).width, height};
      if (place.width == 0)
        continue;
      gtk_widget_size_allocate(self->entries[key], &place, -1);
      left += place.width + GAP;
    }
    top += height + ROW_GAP;
  }
  return top;
}

static GtkSizeRequestMode mz_legend_get_request_mode(GtkWidget *widget G_GNUC_UNUSED) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void mz_legend_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                              int *minimum, int *natural, int *minimum_baseline G_GNUC_UNUSED,
                              int *natural_baseline G_GNUC_UNUSED) {
  MzLegend *self = MZ_LEGEND(widget);
  *minimum = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = lay_out(self, self->reserved, for_size < 0 ? G_MAXINT / 2 : for_size, FALSE);
  *natural = *minimum;
}

static void mz_legend_size_allocate(GtkWidget *widget, int width, int height G_GNUC_UNUSED,
                                    int baseline G_GNUC_UNUSED) {
  MzLegend *self = MZ_LEGEND(widget);
  /* The narrowest rows that are no taller are about equal, and leave no entry alone on the last. */
  const int least = lay_out(self, self->shown, width, FALSE);
  while (width > GAP && lay_out(self, self->shown, width - GAP, FALSE) <= least)
    width -= GAP;
  lay_out(self, self->shown, width, TRUE);
}

static void mz_legend_dispose(GObject *object) {
  mz_widget_unparent_children(GTK_WIDGET(object));
  g_clear_object(&MZ_LEGEND(object)->lineup);
  g_clear_object(&MZ_LEGEND(object)->viewport);
  G_OBJECT_CLASS(mz_legend_parent_class)->dispose(object);
}

static void mz_legend_class_init(MzLegendClass *class) {
  G_OBJECT_CLASS(class)->dispose = mz_legend_dispose;
  GTK_WIDGET_CLASS(class)->get_request_mode = mz_legend_get_request_mode;
  GTK_WIDGET_CLASS(class)->measure = mz_legend_measure;
  GTK_WIDGET_CLASS(class)->size_allocate = mz_legend_size_allocate;
}

static void draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer key) {
  const MzLegend *self = MZ_LEGEND(gtk_widget_get_ancestor(GTK_WIDGET(area), MZ_TYPE_LEGEND));
  mz_key_paint(GPOINTER_TO_INT(key), self->kind, cr, mz_theme_get_palette(),
               (MzRect){0, 0, width, height});
}

static void mz_legend_init(MzLegend *self) {
  for (MzKey key = 0; key < MZ_KEY_COUNT; key++) {
    GtkDrawingArea *swatch =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH * mz_key_get_aspect(key),
                     "content-height", SWATCH, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_drawing_area_set_draw_func(swatch, draw_swatch, GINT_TO_POINTER(key), NULL);
    mz_theme_watch(swatch);
    GtkWidget *entry = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 5);
    gtk_widget_add_css_class(entry, "caption");
    gtk_box_append(GTK_BOX(entry), GTK_WIDGET(swatch));
    gtk_box_append(GTK_BOX(entry), gtk_label_new(mz_key_get_name(key, self->kind)));
    gtk_widget_set_parent(entry, GTK_WIDGET(self));
    self->entries[key] = entry;
  }
}

static void set_kind(MzLegend *self, MzKind kind) {
  for (MzKey key = 0; key < MZ_KEY_COUNT && kind != self->kind; key++) {
    gtk_widget_queue_draw(gtk_widget_get_first_child(self->entries[key]));
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(self->entries[key])),
                       mz_key_get_name(key, kind));
  }
  self->kind = kind;
}

static void update(MzLegend *self) {
  g_autoptr(MzDrawing) drawing = mz_viewport_dup_drawing(self->viewport);
  if (drawing == NULL)
    return;
  const MzViews views = mz_viewport_get_views(self->viewport);
  set_kind(self, mz_keys_choose_style(mz_world_get_kind(drawing->world), views));
  MzKeys reserved = 0;
  for (guint i = 0; i < mz_lineup_count(self->lineup); i++) {
    MzRun *run = mz_lineup_get(self->lineup, i);
    const MzPicture *picture = mz_run_get_picture(run);
    reserved = mz_keys_add(reserved, &(MzKeyNeeds){
                                         .kind = mz_world_get_kind(drawing->world),
                                         .views = views,
                                         .options = mz_run_get_options(run),
                                         .space = picture != NULL ? picture->problem.space : NULL,
                                         .overlay = mz_viewport_get_overlay(self->viewport),
                                         .has_terrain = mz_run_has_terrain(run),
                                         .has_margin = mz_run_get_margin(run) != NULL,
                                         .has_values = mz_viewport_has_values(self->viewport),
                                         .has_chips = TRUE,
                                     });
  }
  const double cell = mz_viewport_get_view(self->viewport).cell;
  /* Until a search has somewhere to begin and to end, there is none to explain. */
  const MzKeys wanted = mz_run_has_ends(mz_lineup_get(self->lineup, 0))
                            ? reserved
                            : reserved & (MZ_KEY_BIT(MZ_KEY_RAMP) - 1);
  const MzKeys shown = wanted & ~mz_keys_find_hidden(drawing, cell) &
                       ~(mz_viewport_conceals(self->viewport) ? MZ_KEYS_CONCEALED : 0);
  if (reserved == self->reserved && shown == self->shown)
    return;
  self->reserved = reserved;
  self->shown = shown;
  for (MzKey key = 0; key < MZ_KEY_COUNT; key++) {
    gtk_widget_set_visible(self->entries[key], (reserved & MZ_KEY_BIT(key)) != 0);
    gtk_widget_set_child_visible(self->entries[key], (shown & MZ_KEY_BIT(key)) != 0);
  }
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

void mz_legend_attach(MzLegend *self, MzPlayer *player, MzViewport *viewport) {
  self->lineup = g_object_ref(mz_player_get_lineup(player));
  self->viewport = g_object_ref(viewport);
  MZ_CONNECT(player, "changed", update, self);
  MZ_CONNECT(viewport, "changed", update, self);
  update(self);
}
