#include "mz-answer-text.h"

#include "mz-theme.h"
#include "mz-widgets.h"

#include <string.h>

#define DOTS "…"
#define WRONG_OPACITY 0.3F
#define RIGHT_OPACITY 0.09F

enum {
  REACH_BYTES = 1500, /* to each side of the fault; more would take over a frame to lay out */
  LEAST_CHARACTERS = 30,
  CHIP_PADDING = 2,
  CHIP_RADIUS = 5,
  CHIP_GAP = 4,
  SCROLLING_FRAMES = 2, /* the first may come before the new text has its size */
};

struct _MzAnswerText {
  AdwBin parent_instance;
  GtkLabel *label;
  GArray *spans; /* of MzSpan, in the label's text */
  guint step;
  guint wanted; /* the byte to scroll to */
  guint frames; /* for which that is still to be done */
};

G_DEFINE_FINAL_TYPE(MzAnswerText, mz_answer_text, ADW_TYPE_BIN)

static guint chosen_signal;

/* Where the label's layout begins. */
static graphene_point_t find_origin(MzAnswerText *self) {
  int x = 0;
  int y = 0;
  gtk_label_get_layout_offsets(self->label, &x, &y);
  return GRAPHENE_POINT_INIT((float)x, (float)y);
}

static gboolean keep_scrolling(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED,
                               gpointer data G_GNUC_UNUSED) {
  MzAnswerText *self = MZ_ANSWER_TEXT(widget);
  GtkAdjustment *scroll =
      gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(gtk_widget_get_parent(widget)));
  PangoRectangle place;
  pango_layout_index_to_pos(gtk_label_get_layout(self->label), (int)self->wanted, &place);
  gtk_adjustment_set_value(scroll, find_origin(self).y +
                                       pango_units_to_double(place.y + place.height / 2) -
                                       gtk_adjustment_get_page_size(scroll) / 2);
  return --self->frames > 0;
}

static void scroll_to(MzAnswerText *self, guint byte) {
  if (self->frames == 0)
    gtk_widget_add_tick_callback(GTK_WIDGET(self), keep_scrolling, NULL, NULL);
  self->wanted = byte;
  self->frames = SCROLLING_FRAMES;
}

/* The line that was not clear, or else the first wrong part; or the last, for a missing step. */
static const char *find_fault(const char *text, const MzMark *mark) {
  const char *at = text;
  for (guint line = 1; line < mark->line && strchr(at, '\n') != NULL; line++)
    at = strchr(at, '\n') + 1;
  for (guint i = 0; i < mark->spans->len && mark->first_wrong > 0; i++) {
    const MzSpan *span = &g_array_index(mark->spans, MzSpan, i);
    at = text + span->start;
    if (!span->is_right && span->step >= mark->first_wrong)
      break;
  }
  return at;
}

static const char *find_character(const char *at) {
  while (((guchar)*at & 0xc0) == 0x80)
    at++;
  return at;
}

static void add_attribute(PangoAttrList *list, PangoAttribute *attribute, guint first, guint end) {
  attribute->start_index = first;
  attribute->end_index = end;
  pango_attr_list_insert(list, attribute);
}

static void style_spans(MzAnswerText *self) {
  const char *text = gtk_label_get_text(self->label);
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
  for (guint i = 0; i < self->spans->len; i++) {
    const MzSpan span = g_array_index(self->spans, MzSpan, i);
    if (span.start > 0 && text[span.start - 1] == ' ')
      add_attribute(attributes, pango_attr_letter_spacing_new(CHIP_GAP * PANGO_SCALE),
                    span.start - 1, span.start);
    if (span.kind == MZ_SPAN_STEP) {
      add_attribute(attributes, pango_attr_weight_new(PANGO_WEIGHT_BOLD), span.start, span.end);
      add_attribute(attributes, pango_attr_allow_breaks_new(FALSE), span.start, span.end);
    }
  }
  gtk_label_set_attributes(self->label, attributes);
}

void mz_answer_text_show(MzAnswerText *self, const char *text, const MzMark *mark) {
  const char *fault = mark != NULL ? find_fault(text, mark) : text;
  const char *first = find_character(fault - MIN(fault - text, REACH_BYTES));
  const char *end = find_character(fault + strnlen(fault, REACH_BYTES));
  g_autoptr(GString) shown = g_string_new(first > text ? DOTS : "");
  const gssize shift = (gssize)shown->len - (first - text);
  const gboolean is_cut = *end != '\0';
  while (end > fault && g_ascii_isspace(end[-1]))
    end--;
  g_string_append(g_string_append_len(shown, first, end - first), is_cut ? DOTS : "");
  g_array_set_size(self->spans, 0);
  for (guint i = 0; mark != NULL && i < mark->spans->len; i++) {
    MzSpan span = g_array_index(mark->spans, MzSpan, i);
    if (text + span.start < first || text + span.end > end)
      continue;
    span.start += shift;
    span.end += shift;
    span.is_right |= mark->grade == MZ_GRADE_UNREAD; /* nothing is called wrong on a guess */
    g_array_append_vals(self->spans, &span, 1);
  }
  gtk_label_set_text(self->label, shown->str);
  style_spans(self);
  self->step = 0;
  scroll_to(self, fault - text + shift);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void mz_answer_text_set_step(MzAnswerText *self, guint step) {
  if (step == self->step)
    return;
  self->step = step;
  gtk_widget_queue_draw(GTK_WIDGET(self));
  for (guint i = 0; i < self->spans->len; i++) {
    const MzSpan *span = &g_array_index(self->spans, MzSpan, i);
    if (span->step == step && span->kind == MZ_SPAN_STEP)
      scroll_to(self, span->start);
  }
}

static void paint_chip(MzAnswerText *self, GtkSnapshot *snapshot, const MzSpan *span,
                       graphene_rect_t box) {
  GdkRGBA ink = mz_theme_get_role_colour(MZ_ROLE_WRONG);
  if (span->is_right)
    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(self)), &ink);
  GskRoundedRect outline;
  gsk_rounded_rect_init_from_rect(&outline, graphene_rect_inset(&box, -CHIP_PADDING, 0),
                                  CHIP_RADIUS);
  gtk_snapshot_push_rounded_clip(snapshot, &outline);
  gtk_snapshot_append_color(
      snapshot,
      &(GdkRGBA){ink.red, ink.green, ink.blue, span->is_right ? RIGHT_OPACITY : WRONG_OPACITY},
      &box);
  gtk_snapshot_pop(snapshot);
  if (span->step == self->step && span->kind == MZ_SPAN_STEP)
    gtk_snapshot_append_border(snapshot, &outline, (float[]){1, 1, 1, 1},
                               (GdkRGBA[]){ink, ink, ink, ink});
}

/* A part that is wrapped has a chip on each of its lines. */
static void paint_line(MzAnswerText *self, GtkSnapshot *snapshot, PangoLayoutIter *lines) {
  PangoLayoutLine *line = pango_layout_iter_get_line_readonly(lines);
  const graphene_point_t origin = find_origin(self);
  PangoRectangle extent;
  pango_layout_iter_get_line_extents(lines, NULL, &extent);
  for (guint i = 0; i < self->spans->len; i++) {
    const MzSpan *span = &g_array_index(self->spans, MzSpan, i);
    const int first = MAX((int)span->start, line->start_index);
    const int end = MIN((int)span->end, line->start_index + line->length);
    g_autofree int *edges = NULL;
    int count = 0;
    if (first < end)
      pango_layout_line_get_x_ranges(line, first, end, &edges, &count);
    if (count > 0)
      paint_chip(self, snapshot, span,
                 GRAPHENE_RECT_INIT(origin.x + (float)PANGO_PIXELS(edges[0]),
                                    origin.y + (float)PANGO_PIXELS(extent.y) + 1,
                                    (float)PANGO_PIXELS(edges[2 * count - 1] - edges[0]),
                                    (float)PANGO_PIXELS(extent.height) - 2));
  }
}

static void mz_answer_text_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  MzAnswerText *self = MZ_ANSWER_TEXT(widget);
  PangoLayoutIter *lines = pango_layout_get_iter(gtk_label_get_layout(self->label));
  do
    paint_line(self, snapshot, lines);
  while (pango_layout_iter_next_line(lines));
  pango_layout_iter_free(lines);
  GTK_WIDGET_CLASS(mz_answer_text_parent_class)->snapshot(widget, snapshot);
}

static void on_pressed(MzAnswerText *self, int count G_GNUC_UNUSED, double x, double y) {
  const graphene_point_t origin = find_origin(self);
  int byte = 0;
  if (!pango_layout_xy_to_index(gtk_label_get_layout(self->label),
                                pango_units_from_double(x - origin.x),
                                pango_units_from_double(y - origin.y), &byte, NULL))
    return;
  for (guint i = 0; i < self->spans->len; i++) {
    const MzSpan *span = &g_array_index(self->spans, MzSpan, i);
    if (byte >= (int)span->start && byte < (int)span->end)
      g_signal_emit(self, chosen_signal, 0, span->step);
  }
}

static void mz_answer_text_finalize(GObject *object) {
  g_array_unref(MZ_ANSWER_TEXT(object)->spans);
  G_OBJECT_CLASS(mz_answer_text_parent_class)->finalize(object);
}

static void mz_answer_text_class_init(MzAnswerTextClass *class) {
  G_OBJECT_CLASS(class)->finalize = mz_answer_text_finalize;
  GTK_WIDGET_CLASS(class)->snapshot = mz_answer_text_snapshot;
  chosen_signal = g_signal_new("chosen", MZ_TYPE_ANSWER_TEXT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void mz_answer_text_init(MzAnswerText *self) {
  self->spans = g_array_new(FALSE, FALSE, sizeof(MzSpan));
  self->label = mz_label_new("", NULL);
  /* Else GTK finds its least width by breaking the text after every letter. */
  gtk_label_set_width_chars(self->label, LEAST_CHARACTERS);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->label));
  g_object_set(self, "margin-start", CHIP_PADDING + 1, "margin-end", CHIP_PADDING + 1, NULL);
  mz_theme_watch(self);
  GtkGesture *click = gtk_gesture_click_new();
  MZ_CONNECT(click, "pressed", on_pressed, self);
  gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
}
