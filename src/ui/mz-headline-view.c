#include "mz-headline-view.h"

#include "mz-theme.h"
#include "mz-widgets.h"

enum {
  LINES = MZ_HEADLINE_LINES,
  LINE_HEIGHT = 22, /* of a strip, with room for Han characters */
  CHIP_PADDING = 4,
  CHIP_RADIUS = 6,
};

#define CHIP_OPACITY 0.35F

struct _MzHeadlineView {
  GtkBox parent_instance;
  MzNarrator *narrator;
  GtkLabel *lines[LINES];
  double scale;
  gboolean is_brief;
};

G_DEFINE_FINAL_TYPE(MzHeadlineView, mz_headline_view, GTK_TYPE_BOX)

static void add_attribute(PangoAttrList *list, PangoAttribute *attribute, guint first, guint end) {
  attribute->start_index = first;
  attribute->end_index = end;
  pango_attr_list_insert(list, attribute);
}

static void show_line(MzHeadlineView *self, guint line, const char *text) {
  const MzHeadline *headline = mz_narrator_get_headline(self->narrator);
  GtkLabel *label = self->lines[line];
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  const int padding = (int)(CHIP_PADDING * self->scale * PANGO_SCALE);
  pango_attr_list_insert(attributes, pango_attr_scale_new(self->scale));
  for (guint i = 0; i < headline->mention_count && *text != '\0'; i++) {
    const MzMention span = headline->mentions[i];
    if (span.line != line)
      continue;
    add_attribute(attributes, pango_attr_weight_new(PANGO_WEIGHT_BOLD), span.first, span.end);
    add_attribute(attributes, pango_attr_allow_breaks_new(FALSE), span.first, span.end);
    /* The chip's padding comes from its neighbours, so that its own letters stay together. */
    if (span.first > 0)
      add_attribute(attributes, pango_attr_letter_spacing_new(padding),
                    g_utf8_prev_char(text + span.first) - text, span.first);
    if (text[span.end] != '\0')
      add_attribute(attributes, pango_attr_letter_spacing_new(padding), span.end,
                    g_utf8_next_char(text + span.end) - text);
  }
  PangoAttrList *old = gtk_label_get_attributes(label);
  if (mz_label_update(label, text) || old == NULL || !pango_attr_list_equal(old, attributes))
    gtk_label_set_attributes(label, attributes);
  gtk_widget_set_visible(GTK_WIDGET(label), *text != '\0');
}

static void refresh(MzHeadlineView *self) {
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  const MzHeadline *headline = mz_narrator_get_headline(self->narrator);
  const char *const texts[LINES] = {headline->title, headline->arithmetic, headline->aside};
  for (guint i = 0; i < LINES; i++)
    show_line(self, i, i == 0 || !self->is_brief ? texts[i] : "");
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void paint_chip(MzHeadlineView *self, GtkSnapshot *snapshot, MzMention span, MzRole role) {
  GtkLabel *label = self->lines[span.line];
  if (!gtk_widget_get_visible(GTK_WIDGET(label)))
    return;
  PangoLayout *layout = gtk_label_get_layout(label);
  const char *text = gtk_label_get_text(label);
  PangoRectangle first;
  PangoRectangle last;
  graphene_point_t origin;
  int x = 0;
  int y = 0;
  pango_layout_index_to_pos(layout, (int)span.first, &first);
  pango_layout_index_to_pos(layout, (int)(g_utf8_prev_char(text + span.end) - text), &last);
  gtk_label_get_layout_offsets(label, &x, &y);
  if ((last.x <= first.x &&
       g_utf8_next_char(text + span.first) < text + span.end) || /* cut short */
      first.width == 0 ||
      !gtk_widget_compute_point(GTK_WIDGET(label), GTK_WIDGET(self),
                                &GRAPHENE_POINT_INIT((float)x, (float)y), &origin))
    return;
  const float padding = (float)(CHIP_PADDING * self->scale) - 1;
  const graphene_rect_t box = GRAPHENE_RECT_INIT(
      origin.x + (float)PANGO_PIXELS(first.x) - padding, origin.y + (float)PANGO_PIXELS(first.y),
      (float)PANGO_PIXELS(last.x + last.width - first.x) + 2 * padding,
      (float)PANGO_PIXELS(first.height));
  GdkRGBA colour = mz_theme_get_role_colour(role);
  colour.alpha = CHIP_OPACITY;
  GskRoundedRect outline;
  gsk_rounded_rect_init_from_rect(&outline, &box, (float)(CHIP_RADIUS * self->scale));
  gtk_snapshot_push_rounded_clip(snapshot, &outline);
  gtk_snapshot_append_color(snapshot, &colour,

                            &box);
  gtk_snapshot_pop(snapshot);
}

static void mz_headline_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  MzHeadlineView *self = MZ_HEADLINE_VIEW(widget);
  const MzHeadline *headline = mz_narrator_get_headline(self->narrator);
  for (guint i = 0; i < headline->mention_count; i++)
    paint_chip(self, snapshot, headline->mentions[i],
               headline->chips[headline->mentions[i].chip].role);
  GTK_WIDGET_CLASS(mz_headline_view_parent_class)->snapshot(widget, snapshot);
}

static void mz_headline_view_finalize(GObject *object) {
  g_object_unref(MZ_HEADLINE_VIEW(object)->narrator);
  G_OBJECT_CLASS(mz_headline_view_parent_class)->finalize(object);
}

static void mz_headline_view_class_init(MzHeadlineViewClass *class) {
  G_OBJECT_CLASS(class)->finalize = mz_headline_view_finalize;
  GTK_WIDGET_CLASS(class)->snapshot = mz_headline_view_snapshot;
}

static void mz_headline_view_init(MzHeadlineView *self) {
  static const char *const styles[LINES] = {"headline", "numeric", "aside"};
  g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3, "hexpand", TRUE, NULL);
  self->scale = 1;
  for (int i = 0; i < LINES; i++) {
    self->lines[i] = mz_label_new("", styles[i]);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->lines[i]));
  }
  mz_theme_watch(self);
}

GtkWidget *mz_headline_view_new(MzNarrator *narrator) {
  MzHeadlineView *self = g_object_new(MZ_TYPE_HEADLINE_VIEW, NULL);
  self->narrator = g_object_ref(narrator);
  MZ_CONNECT(narrator, "changed", refresh, self);
  g_signal_connect_after(self, "map", G_CALLBACK(refresh), NULL);
  return GTK_WIDGET(self);
}

GtkWidget *mz_headline_view_new_strip(MzNarrator *narrator) {
  MzHeadlineView *self = MZ_HEADLINE_VIEW(mz_headline_view_new(narrator));
  gtk_box_set_spacing(GTK_BOX(self), 0);
  for (int i = 0; i < LINES; i++)
    g_object_set(self->lines[i], "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.5,
                 NULL);
  mz_headline_view_set_size(self, 1, FALSE);
  return GTK_WIDGET(self);
}

void mz_headline_view_set_size(MzHeadlineView *self, double scale, gboolean is_brief) {
  self->scale = scale;
  self->is_brief = is_brief;
  gtk_widget_set_size_request(GTK_WIDGET(self), -1,
                              (int)(((is_brief ? 1 : LINES) * LINE_HEIGHT + 4) * scale));
  refresh(self);
}
