#include "mz-handout.h"

#include "mz-error.h"
#include "mz-figure.h"
#include "mz-handout-trees.h"
#include "mz-memory.h"
#include "mz-rules-text.h"
#include "mz-worked.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

enum {
  LAYOUT_BYTES = 32 << 20, /* for fonts, text and pages */
  LONGEST_TITLE = 300,     /* in characters */
  ROOMY_CELL = 40,         /* in points: with room for values and the order of expansion */
  TOPIC_WIDTH = 52,
  WRITING_LINE = 26,
  TABLE_OPENING = 110, /* what must fit under a table's heading */
  MOST_SQUEEZE = 25,   /* percent */
};

static const MzType body = {9.5, PANGO_WEIGHT_NORMAL};
static const MzType strong = {9.5, PANGO_WEIGHT_BOLD};

static const struct {
  double width;
  double height;
} papers[] = {[MZ_PAPER_A4] = {595.276, 841.89}, [MZ_PAPER_LETTER] = {612, 792}};

typedef struct {
  const MzHandout *handout;
  const MzDrawing *drawing;
  const MzWorked *worked;
  const MzTreeRecord *record; /* NULL to leave the trees out */
  const char *name;           /* such as "A*: worksheet" */
  const char *title;          /* the user's, made fit to print; or NULL */
  MzProgress *progress;
  guint page_count;
  guint64 last_to_fit;
  double squeeze;   /* as in MzTableStyle */
  double last_fill; /* the share of the last page that is used */
} Job;

typedef struct {
  MzWriteFunc write;
  gpointer sink;
  GError *error;
} Outlet;

static void write_plain(MzPages *pages, const char *text, MzType type, double x) {
  g_autofree char *markup = g_markup_escape_text(text, -1);
  mz_pages_write(pages, markup, type, x);
}

/* Keeps `following` points of what comes next on the same page. */
static void add_heading(MzPages *pages, const char *text, double following) {
  pages->y += 12;
  mz_pages_reserve(pages, 20 + following);
  write_plain(pages, text, (MzType){12, PANGO_WEIGHT_BOLD}, 0);
  pages->y += 3;
}

/* A line to write on, after its label. */
static void put_field(const MzPages *pages, const char *label, double from, double to) {
  const MzParagraph text = mz_pages_set(pages, label, body, -1);
  int width = 0;
  pango_layout_get_size(text.layout, &width, NULL);
  const double x = from * pages->width + (width > 0 ? pango_units_to_double(width) + 6 : 0);
  mz_pages_show(pages, &text, 0, 1, from * pages->width, pages->y + WRITING_LINE - text.leading);
  mz_pages_rule(pages, x, pages->y + WRITING_LINE, to * pages->width - x, 0);
  g_object_unref(text.layout);
}

static void add_title(MzPages *pages, const Job *job) {
  write_plain(pages, job->name, (MzType){18, PANGO_WEIGHT_BOLD}, 0);
  if (job->title != NULL)
    write_plain(pages, job->title, (MzType){11, PANGO_WEIGHT_NORMAL}, 0);
  if (job->handout->blank) {
    put_field(pages, C_("worksheet", "Name"), 0, 0.6);
    put_field(pages, C_("worksheet", "Date"), 0.65, 1);
    pages->y += WRITING_LINE;
  }
  pages->y += 12;
}

static MzFigure make_figure(const Job *job, const MzPicture *picture) {
  const gboolean has_room = job->drawing->methods->suit_handout(job->drawing, NULL) >= ROOMY_CELL;
  return (MzFigure){.drawing = job->drawing,
                    .options = &job->handout->options,
                    .panes = {{.picture = picture}},
                    .pane_count = 1,
                    .style = {.legend = picture != NULL,
                              .coordinates = TRUE,
                              .values = has_room,
                              .greyscale = TRUE,
                              .overlay = has_room ? MZ_OVERLAY_ORDER : MZ_OVERLAY_NONE}};
}

static double measure_figure(const MzPages *pages, const MzFigure *figure) {
  const MzDrawing *drawing = figure->drawing;
  const double cell = drawing->methods->suit_handout(drawing, NULL);
  const double wanted = cell * drawing->bounds.height + (figure->style.legend ? 70 : 35);
  return MIN(MIN(wanted, pages->height - 130), mz_figure_measure(figure, pages->width));
}

static void add_figure(MzPages *pages, const MzFigure *figure) {
  const double height = measure_figure(pages, figure);
  mz_pages_reserve(pages, height);
  if (pages->cr != NULL) {
    cairo_save(pages->cr);
    cairo_translate(pages->cr, 0, pages->y);
    mz_figure_paint(figure, pages->cr, pages->width, height);
    cairo_restore(pages->cr);
  }
  pages->y += height;
}

static int compare_names(gconstpointer a, gconstpointer b, gpointer data) {
  const MzSpace *space = data;
  const guint64 first = space->methods->rank_name(space, *(const MzState *)a);
  const guint64 second = space->methods->rank_name(space, *(const MzState *)b);
  return (first > second) - (first < second);
}

/* Where h cannot be worked out by hand, it is given for every state, in the order of names. */
static void add_estimates(MzPages *pages, const Job *job) {
  const MzProblem *problem = &job->worked->search->problem;
  const MzHeuristic heuristic = problem->space->rules.heuristic;
  if (heuristic != MZ_HEURISTIC_TABLE && heuristic != MZ_HEURISTIC_SCALED)
    return;
  g_autoptr(GArray) states = mz_path_new();
  for (MzState state = 0; state < problem->space->state_count; state++)
    mz_path_append(states, state);
  g_array_sort_with_data(states, compare_names, problem->space);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  for (guint i = 0; i < states->len; i++) {
    const MzState state = g_array_index(states, MzState, i);
    g_strv_builder_add(builder, MZ_NAME(problem, state));
    g_strv_builder_add(builder, MZ_COST(problem, mz_problem_h(problem, state)));
  }
  g_auto(GStrv) pairs = g_strv_builder_end(builder);
  add_heading(pages, C_("handout", "Table of h"), 40);
  mz_pages_add_strip(pages, (const char *const *)pairs);
}

static void add_rules(MzPages *pages, const Job *job) {
  g_auto(GStrv) pairs = mz_rules_text(&job->worked->search->problem);
  add_heading(pages, C_("handout", "Rules"), 60);
  for (char **pair = pairs; *pair != NULL; pair += 2) {
    mz_pages_reserve(pages, 30);
    const double top = pages->y;
    write_plain(pages, pair[0], strong, 0);
    pages->y = top;
    write_plain(pages, pair[1], body, TOPIC_WIDTH);
    pages->y += 2;
  }
}

static void add_tables(MzPages *pages, Job *job) {
  const MzWorked *worked = job->worked;
  const gboolean blank = job->handout->blank;
  const gboolean whole = mz_worked_is_whole(worked);
  const MzTableStyle style = {.blank = blank, .spare = blank && whole, .squeeze = job->squeeze};
  g_autofree char *key = mz_worked_table_explain(&worked->search->problem, blank, style.spare);
  g_autofree char *range = g_strdup_printf(C_("handout", "Steps %s to %s"), MZ_COUNT(worked->first),
                                           MZ_COUNT(worked->last));
  add_heading(pages, whole ? C_("handout", "Steps") : range, TABLE_OPENING);
  write_plain(pages, key, body, 0);
  pages->y += 5;
  job->last_to_fit = mz_pages_add_table(pages, &worked->steps, style);
  if (worked->iterations.rows->len > 0) {
    add_heading(pages, C_("handout", "Iterations"), TABLE_OPENING + (blank ? WRITING_LINE : 0));
    mz_pages_add_table(pages, &worked->iterations, style);
  }
}

static void add_trees(MzPages *pages, const Job *job) {
  const MzPicture *picture = mz_timeline_get_picture(job->worked->timeline);
  const double opening =
      mz_pages_measure_trees(pages, job->drawing, job->record, job->worked->first, picture);
  if (opening == 0)
    return;
  add_heading(pages, _("Search tree"), opening);
  mz_pages_add_trees(pages, job->drawing, job->record, job->worked->first, picture);
}

static void add_result(MzPages *pages, const Job *job) {
  const MzPicture *picture = mz_timeline_get_picture(job->worked->timeline);
  const MzFigure figure = make_figure(job, picture);
  g_autofree char *summary = mz_worked_sum_up(job->worked);
  g_autofree char *path = mz_worked_write_path(job->worked);
  g_autofree char *after =
      g_strdup_printf(C_("handout", "After step %s"), MZ_COUNT(job->worked->last));
  const gboolean ended = picture->tally.status != MZ_STATUS_RUNNING;
  add_heading(pages, ended ? C_("handout", "Result") : after, measure_figure(pages, &figure) + 50);
  add_figure(pages, &figure);
  pages->y += 6;
  write_plain(pages, summary, body, 0);
  if (path != NULL)
    mz_pages_write(pages, path, strong, 0);
}

static void add_result_fields(MzPages *pages, const Job *job) {
  const MzRect bounds = job->drawing->bounds;
  /* By the world and not the path, whose length is a part of the answer. */
  const int lines = 2 + (int)(bounds.width + bounds.height) / 12;
  if (mz_timeline_get_picture(job->worked->timeline)->tally.status == MZ_STATUS_RUNNING)
    return;
  add_heading(pages, C_("handout", "Result"), (lines + 1) * WRITING_LINE);
  for (int i = 0; i < lines; i++) {
    put_field(pages, i == 0 ? C_("worksheet", "Path, if there is one") : "", 0, 1);
    pages->y += WRITING_LINE;
  }
  put_field(pages, C_("worksheet", "Cost"), 0, 0.45);
  put_field(pages, C_("worksheet", "Expansions"), 0.5, 1);
}

/* With no context, this only counts the pages. */
static void lay_out(Job *job, cairo_t *cr) {
  const MzPaper paper = job->handout->paper;
  const MzFigure problem = make_figure(job, NULL);
  g_autofree char *footer = job->title != NULL
                                ? g_markup_printf_escaped("%s · %s", job->name, job->title)
                                : g_markup_escape_text(job->name, -1);
  MzPages pages = mz_pages_begin(cr, papers[paper].width, papers[paper].height);
  pages.footer = footer;
  pages.progress = job->progress;
  pages.page_count = job->page_count;
  add_title(&pages, job);
  add_figure(&pages, &problem);
  add_estimates(&pages, job);
  add_rules(&pages, job);
  add_tables(&pages, job);
  if (job->handout->blank)
    add_result_fields(&pages, job);
  else
    add_result(&pages, job);
  if (job->record != NULL)
    add_trees(&pages, job);
  mz_pages_end(&pages);
  job->page_count = pages.page;
  job->last_fill = pages.y / pages.height;
}

/* Counts the pages. A worksheet's rows give up a little height if that saves a nearly empty one. */
static void plan(Job *job) {
  lay_out(job, NULL);
  if (job->page_count > MZ_MOST_PAGES && job->record != NULL) {
    job->record = NULL;
    lay_out(job, NULL);
  }
  if (!job->handout->blank || job->last_fill > 1.0 / 3 || job->page_count > MZ_MOST_PAGES)
    return;
  Job trial = *job;
  for (int percent = 5; percent <= MOST_SQUEEZE && trial.page_count >= job->page_count;
       percent += 5) {
    trial.squeeze = percent / 100.0;
    lay_out(&trial, NULL);
  }
  if (trial.page_count < job->page_count)
    *job = trial;
}

static cairo_status_t pass_on(void *closure, const unsigned char *data, unsigned int length) {
  Outlet *outlet = closure;
  if (outlet->error == NULL)
    outlet->write(outlet->sink, data, length, &outlet->error);
  return outlet->error == NULL ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static gboolean print(Job *job, Outlet outlet, GError **error) {
  const MzPaper paper = job->handout->paper;
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(
      pass_on, &outlet, papers[paper].width, papers[paper].height);
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, job->name);
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Mazelens");
  cairo_t *cr = cairo_create(surface);
  lay_out(job, cr);
  cairo_status_t status = cairo_status(cr);
  cairo_destroy(cr);
  cairo_surface_finish(surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status(surface);
  cairo_surface_destroy(surface);
  if (outlet.error != NULL) {
    g_propagate_error(error, outlet.error);
    return FALSE;
  }
  if (status == CAIRO_STATUS_NO_MEMORY)
    return mz_memory_fail(error);
  if (status != CAIRO_STATUS_SUCCESS) {
    g_set_error(error, MZ_ERROR, MZ_ERROR_IO, _("Could not make the PDF: %s"),
                cairo_status_to_string(status));
    return FALSE;
  }
  return mz_progress_report(job->progress, 1, 1, error);
}

/* One line of bounded length, or NULL for none. */
static char *tidy_title(const char *title) {
  if (title == NULL || *title == '\0')
    return NULL;
  g_autofree char *valid = g_utf8_make_valid(title, -1);
  for (char *at = valid; *at != '\0'; at++)
    if (g_ascii_iscntrl(*at))
      *at = ' ';
  if (g_utf8_strlen(valid, -1) <= LONGEST_TITLE)
    return g_steal_pointer(&valid);
  *g_utf8_offset_to_pointer(valid, LONGEST_TITLE) = '\0';
  return g_strconcat(valid, "…", NULL);
}

gboolean mz_handout_write(const MzHandout *handout, MzWriteFunc write, gpointer sink,
                          MzProgress *progress, GError **error) {
  g_autoptr(MzDrawing) drawing = mz_drawing_new(handout->world, handout->like, progress, error);
  if (drawing == NULL)
    return FALSE;
  mz_drawing_lay_across(drawing);
  if (drawing->methods->suit_handout(drawing, error) == 0)
    return FALSE;
  g_autoptr(MzSearch) search = mz_search_new_in(handout->world, &handout->options, error);
  if (search == NULL)
    return FALSE;
  g_autoptr(MzWorked) worked =
      mz_worked_new(search, handout->first_step, handout->last_step, progress, error);
  if (worked == NULL)
    return FALSE;
  g_autoptr(MzTreeRecord) record = NULL;
  if (!handout->blank && (record = mz_tree_record_new(&search->problem, error)) == NULL)
    return FALSE;
  g_autofree char *title = tidy_title(handout->title);
  g_autofree char *name =
      g_strdup_printf(handout->blank ? _("%s: worksheet") : _("%s: worked solution"),
                      _(handout->options.algorithm->name));
  Job job = {.handout = handout,
             .drawing = drawing,
             .worked = worked,
             .record = record,
             .name = name,
             .title = title,
             .progress = progress};
  g_auto(MzClaim) claim = {0};
  if (!mz_memory_claim(&claim, LAYOUT_BYTES, error))
    return FALSE;
  plan(&job);
  if (!mz_progress_report(progress, 0, 1, error))
    return FALSE;
  if (job.page_count > MZ_MOST_PAGES) {
    mz_worked_refuse(worked, MAX(job.last_to_fit, worked->first), error);
    return FALSE;
  }
  return print(&job, (Outlet){write, sink, NULL}, error);
}
