#include "mz-handout.h"

#include "mz-error.h"
#include "mz-figure.h"
#include "mz-handout-trees.h"
#include "mz-memory.h"
#include "mz-prose.h"
#include "mz-rules-text.h"
#include "mz-worked.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

enum {
  LAYOUT_BYTES = 32 << 20, /* for fonts, text and pages */
  LONGEST_TITLE = 300,     /* in characters */
  ROOMY_CELL = 40,         /* in points: with room for values and the order of expansion */
  LONGEST_QUESTION = 2000,
  ANSWER_LINES = 5,
  PARTS = 4, /* of the progress, of which planning is one */
  TOPIC_WIDTH = 52,
  WRITING_LINE = 26,
  TABLE_OPENING = 110, /* what must fit under a table's heading */
  MOST_SQUEEZE = 35,   /* percent */
};

static const MzType body = {9.5, PANGO_WEIGHT_NORMAL};
static const MzType strong = {9.5, PANGO_WEIGHT_BOLD};

static const struct {
  double width;
  double height;
} papers[] = {[MZ_PAPER_A4] = {595.276, 841.89}, [MZ_PAPER_LETTER] = {612, 792}};

/* Where the pages of a handout break. */
typedef struct {
  guint page_count;
  gboolean has_trees;
  double squeeze; /* as in MzTableStyle */
} Plan;

typedef struct {
  const MzHandout *handout;
  MzDrawing *drawing;
  MzWorked *worked;
  MzTreeRecord *record; /* NULL for a worksheet */
  char *name;           /* such as "A*: worksheet" */
  char *title;          /* these three are the user's, made fit to print; or NULL */
  char *question;
  char *student;
  const MzProgress *progress;
  Plan plan;
  guint64 last_to_fit;
  double last_fill; /* the share of the last page that is used */
} Job;

typedef struct {
  MzWriteFunc write;
  gpointer sink;
  GError *error;
} Outlet;

static void clear_job(Job *job) {
  g_clear_pointer(&job->record, mz_tree_record_free);
  g_clear_pointer(&job->worked, mz_worked_free);
  g_clear_pointer(&job->drawing, mz_drawing_unref);
  g_free(job->name);
  g_free(job->title);
  g_free(job->question);
  g_free(job->student);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Job, clear_job)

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
  if (job->student != NULL) {
    pages->y += 6;
    write_plain(pages, job->student, (MzType){14, PANGO_WEIGHT_BOLD}, 0);
  }
  if (job->handout->blank) {
    put_field(pages, C_("worksheet", "Name"), 0, 0.38);
    put_field(pages, C_("worksheet", "Student number"), 0.41, 0.77);
    put_field(pages, C_("worksheet", "Date"), 0.8, 1);
    pages->y += WRITING_LINE;
  }
  pages->y += 12;
}

/* As one of the rules is set. */
static void add_topic(MzPages *pages, const char *topic, const char *text) {
  mz_pages_reserve(pages, 30);
  const double top = pages->y;
  write_plain(pages, topic, strong, 0);
  pages->y = top;
  write_plain(pages, text, body, TOPIC_WIDTH);
  pages->y += 2;
}

static gboolean reaches_the_end(const Job *job) {
  return mz_timeline_get_picture(job->worked->timeline)->tally.status != MZ_STATUS_RUNNING;
}

static void add_task(MzPages *pages, const Job *job) {
  const MzWorked *worked = job->worked;
  const char *algorithm = _(job->handout->options.algorithm->name);
  g_autoptr(GString) task = g_string_new(NULL);
  mz_prose_add(
      task, _("Search from the start to the goal by hand, under the rules below. Algorithm: %s."),
      algorithm);
  if (mz_worked_is_whole(worked))
    mz_prose_add(task, _("Fill in one row of the table for each step."));
  else
    mz_prose_add(task, _("Fill in the table for steps %s to %s."), MZ_COUNT(worked->first),
                 MZ_COUNT(worked->last));
  if (worked->iterations.rows->len > 0)
    mz_prose_add(task, _("Sum up each iteration in the second table."));
  if (reaches_the_end(job))
    mz_prose_add(task, _("Then give the path, its cost, and the number of expansions."));
  if (job->question != NULL)
    mz_prose_add(task, _("Answer the question at the end."));
  if (job->student != NULL)
    mz_prose_add(task, _("If you hand in a file, put “%s” in its name."), job->student);
  add_topic(pages, C_("worksheet", "Task"), task->str);
  pages->y += 6;
}

static void add_question(MzPages *pages, const Job *job) {
  const int lines = job->handout->blank ? ANSWER_LINES : 0;
  add_heading(pages, C_("handout", "Question"), 30 + MIN(lines, 2) * WRITING_LINE);
  write_plain(pages, job->question, body, 0);
  for (int i = 0; i < lines; i++) {
    mz_pages_reserve(pages, WRITING_LINE);
    put_field(pages, "", 0, 1);
    pages->y += WRITING_LINE;
  }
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
  for (char **pair = pairs; *pair != NULL; pair += 2)
    add_topic(pages, pair[0], pair[1]);
}

static void add_tables(MzPages *pages, Job *job) {
  const MzWorked *worked = job->worked;
  const gboolean blank = job->handout->blank;
  const gboolean whole = mz_worked_is_whole(worked);
  const MzTableStyle style = {
      .blank = blank, .spare = blank && whole, .squeeze = job->plan.squeeze};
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
  add_heading(pages, reaches_the_end(job) ? C_("handout", "Result") : after,
              measure_figure(pages, &figure) + 50);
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
  if (!reaches_the_end(job))
    return;
  add_heading(pages, C_("handout", "Result"), (lines + 1) * WRITING_LINE);
  for (int i = 0; i < lines; i++) {
    put_field(pages, i == 0 ? C_("worksheet", "Path, if there is one") : "", 0, 1);
    pages->y += WRITING_LINE;
  }
  put_field(pages, C_("worksheet", "Cost"), 0, 0.45);
  put_field(pages, C_("worksheet", "Expansions"), 0.5, 1);
  pages->y += WRITING_LINE;
}

/* The student comes first, as the end may not fit. */
static char *write_footer(const Job *job) {
  const char *const parts[] = {job->student, job->name, job->title};
  g_autoptr(GString) footer = g_string_new(NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
    if (parts[i] != NULL)
      g_string_append_printf(footer, "%s%s", footer->len > 0 ? " · " : "", parts[i]);
  return g_markup_escape_text(footer->str, -1);
}

/* With no context, this only counts the pages. */
static void lay_out(Job *job, MzPaper paper, cairo_t *cr) {
  const MzFigure problem = make_figure(job, NULL);
  g_autofree char *footer = write_footer(job);
  MzPages pages = mz_pages_begin(cr, papers[paper].width, papers[paper].height);
  pages.footer = footer;
  pages.progress = job->progress;
  pages.page_count = job->plan.page_count;
  add_title(&pages, job);
  if (job->handout->blank)
    add_task(&pages, job);
  add_figure(&pages, &problem);
  add_estimates(&pages, job);
  add_rules(&pages, job);
  add_tables(&pages, job);
  if (job->handout->blank)
    add_result_fields(&pages, job);
  else
    add_result(&pages, job);
  if (job->plan.has_trees)
    add_trees(&pages, job);
  if (job->question != NULL)
    add_question(&pages, job);
  mz_pages_end(&pages);
  job->plan.page_count = pages.page;
  job->last_fill = pages.y / pages.height;
}

/* Counts the pages. A worksheet's rows give up a little height if that saves a nearly empty one. */
static void make_plan(Job *job, MzPaper paper) {
  job->plan = (Plan){.has_trees = job->record != NULL};
  lay_out(job, paper, NULL);
  if (job->plan.page_count > MZ_MOST_PAGES && job->plan.has_trees) {
    job->plan.has_trees = FALSE;
    lay_out(job, paper, NULL);
  }
  const Plan roomy = job->plan;
  if (!job->handout->blank || job->last_fill > 1.0 / 3 || roomy.page_count > MZ_MOST_PAGES)
    return;
  for (int percent = 5; percent <= MOST_SQUEEZE; percent += 5) {
    job->plan.squeeze = percent / 100.0;
    lay_out(job, paper, NULL);
    if (job->plan.page_count < roomy.page_count)
      return;
  }
  job->plan = roomy;
}

/* Text of bounded length whose only control characters are `kept`; or NULL for none. */
static char *tidy(const char *text, glong longest, char kept) {
  if (text == NULL || *text == '\0')
    return NULL;
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  for (char *at = valid; *at != '\0'; at++)
    if (g_ascii_iscntrl(*at) && *at != kept)
      *at = ' ';
  if (g_utf8_strlen(valid, -1) <= longest)
    return g_steal_pointer(&valid);
  *g_utf8_offset_to_pointer(valid, longest) = '\0';
  return g_strconcat(valid, "…", NULL);
}

/* In the thread's language. A failure leaves the job fit to clear. */
static gboolean work_out(Job *job, const MzHandout *handout, MzProgress *progress, GError **error) {
  *job =
      (Job){.handout = handout,
            .drawing = mz_drawing_new(handout->world, handout->like, progress, error),
            .name = g_strdup_printf(handout->blank ? _("%s: worksheet") : _("%s: worked solution"),
                                    _(handout->options.algorithm->name)),
            .title = tidy(handout->title, LONGEST_TITLE, ' '),
            .question = tidy(handout->question, LONGEST_QUESTION, '\n'),
            .student = tidy(handout->student, LONGEST_TITLE, ' ')};
  if (job->drawing == NULL)
    return FALSE;
  mz_drawing_lay_across(job->drawing);
  if (job->drawing->methods->suit_handout(job->drawing, error) == 0)
    return FALSE;
  g_autoptr(MzSearch) search = mz_search_new_in(handout->world, &handout->options, error);
  if (search == NULL)
    return FALSE;
  job->drawing->omits_table = search->problem.space->rules.heuristic != MZ_HEURISTIC_TABLE;
  job->worked = mz_worked_new(search, handout->first_step, handout->last_step, progress, error);
  if (job->worked != NULL && !handout->blank)
    job->record = mz_tree_record_new(&search->problem, error);
  return handout->blank ? job->worked != NULL : job->record != NULL;
}

/* All the handouts of a PDF. Only their plans are kept, so a class takes little memory. */
typedef struct {
  const MzHandout *handouts;
  guint count;
  Plan *plans;
  MzProgress *progress;
} Batch;

static gboolean begin_job(Job *job, const Batch *batch, guint index, GError **error) {
  const MzHandout *handout = &batch->handouts[index];
  /* A class's problems are small, and each would take the progress back to nothing. */
  MzProgress *progress = batch->count == 1 ? batch->progress : NULL;
  const MzLanguage own = mz_catalogue_use(batch->handouts->language);
  g_autoptr(GError) failure = NULL;
  const gboolean is_begun = work_out(job, handout, progress, &failure);
  job->progress = batch->progress;
  if (mz_catalogue_use(own) != own && !is_begun) {
    /* It fails again, in words that the user reads. */
    g_auto(Job) again = {0};
    if (!work_out(&again, handout, progress, error))
      return FALSE;
  }
  if (!is_begun)
    g_propagate_error(error, g_steal_pointer(&failure));
  return is_begun;
}

static gboolean plan_one(const Batch *batch, guint index, GError **error) {
  g_auto(Job) job = {0};
  if (!begin_job(&job, batch, index, error))
    return FALSE;
  const MzLanguage own = mz_catalogue_use(batch->handouts->language);
  make_plan(&job, batch->handouts->paper);
  mz_catalogue_use(own);
  batch->plans[index] = job.plan;
  if (!mz_progress_report(batch->progress, index + 1, (guint64)PARTS * batch->count, error))
    return FALSE;
  if (job.plan.page_count > MZ_MOST_PAGES)
    mz_worked_refuse(job.worked, MAX(job.last_to_fit, job.worked->first), error);
  return job.plan.page_count <= MZ_MOST_PAGES;
}

static gboolean print_one(const Batch *batch, guint index, cairo_t *cr, int page, GError **error) {
  cairo_surface_t *surface = cairo_get_target(cr);
  g_auto(Job) job = {0};
  if (!mz_memory_check(LAYOUT_BYTES, error) || !begin_job(&job, batch, index, error))
    return FALSE;
  job.plan = batch->plans[index];
  if (index == 0)
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, job.name);
  const MzLanguage own = mz_catalogue_use(batch->handouts->language);
  cairo_save(cr);
  lay_out(&job, batch->handouts->paper, cr);
  cairo_restore(cr);
  mz_catalogue_use(own);
  if (job.student != NULL) {
    g_autofree char *link = g_strdup_printf("page=%d", page);
    cairo_pdf_surface_add_outline(surface, CAIRO_PDF_OUTLINE_ROOT, job.student, link, 0);
  }
  return mz_progress_report(batch->progress, batch->count + (PARTS - 1ULL) * (index + 1),
                            (guint64)PARTS * batch->count, error);
}

static cairo_status_t pass_on(void *closure, const unsigned char *data, unsigned int length) {
  Outlet *outlet = closure;
  const MzLanguage language = mz_catalogue_use(MZ_LANGUAGE_OWN);
  if (outlet->error == NULL)
    outlet->write(outlet->sink, data, length, &outlet->error);
  mz_catalogue_use(language);
  return outlet->error == NULL ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

static gboolean print(const Batch *batch, Outlet outlet, GError **error) {
  const MzPaper paper = batch->handouts->paper;
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream(
      pass_on, &outlet, papers[paper].width, papers[paper].height);
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Mazelens");
  cairo_t *cr = cairo_create(surface);
  int page = 1;
  for (guint i = 0; i < batch->count && outlet.error == NULL; i++) {
    GError *failure = NULL;
    if (!print_one(batch, i, cr, page, &failure))
      g_propagate_error(outlet.error == NULL ? &outlet.error : NULL, failure);
    page += (int)batch->plans[i].page_count;
  }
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
  if (status != CAIRO_STATUS_SUCCESS)
    g_set_error(error, MZ_ERROR, MZ_ERROR_IO, _("Could not make the PDF: %s"),
                cairo_status_to_string(status));
  return status == CAIRO_STATUS_SUCCESS;
}

gboolean mz_handout_write(const MzHandout *handouts, guint count, MzWriteFunc write, gpointer sink,
                          MzProgress *progress, GError **error) {
  g_autofree Plan *plans = g_new0(Plan, count);
  const Batch batch = {handouts, count, plans, progress};
  g_auto(MzClaim) claim = {0};
  if (!mz_catalogue_load(handouts->language, error) ||
      !mz_memory_claim(&claim, LAYOUT_BYTES, error))
    return FALSE;
  for (guint i = 0; i < count; i++) {
    if (plan_one(&batch, i, error))
      continue;
    if (handouts[i].student != NULL)
      g_prefix_error(error, _("The problem for “%s”: "), handouts[i].student);
    return FALSE;
  }
  return print(&batch, (Outlet){write, sink, NULL}, error);
}
