/* The handout's own table, filled in as a student would, with one slip in each column in turn. */
#include "mz-grader.h"
#include "mz-test.h"
#include "mz-worked.h"

#include <string.h>

enum {
  LEAST_ROWS = 6,
  MOST_ROWS = 24,
  VARIANTS = 8,
};

typedef struct {
  MzProblem problem;
  MzWorked *worked;
  MzGrader *grader;
  gboolean is_foreign; /* its headings are in a language of which no word is known */
  gboolean is_brief;   /* its closed list has only the node that joins it */
  char separator;
} Sheet;

static const MzWorkedRow *get_row(const Sheet *sheet, guint index) {
  return &g_array_index(sheet->worked->steps.rows, MzWorkedRow, index);
}

static const char *get_cell(const Sheet *sheet, guint row, guint column) {
  const MzWorkedTable *table = &sheet->worked->steps;
  const gboolean is_cut =
      sheet->is_brief && table->columns[column].is_running && row + 1 < table->rows->len;
  return get_row(sheet, row)->cells[is_cut ? 1 : column];
}

static void add_cell(const Sheet *sheet, GString *text, guint column, const char *markup) {
  g_autoptr(GRegex) tags = g_regex_new("<[^>]*>|\n", 0, 0, NULL);
  g_autofree char *plain = g_regex_replace_literal(tags, markup, -1, 0, "", 0, NULL);
  g_string_append_printf(text, strchr(plain, sheet->separator) != NULL ? "\"%s\"" : "%s", plain);
  g_string_append_c(text, column + 1 < sheet->worked->steps.column_count ? sheet->separator : '\n');
}

/* With `slip`, unless that is NULL, in one cell. */
static void expect(const Sheet *sheet, guint row, guint column, const char *slip,
                   gboolean (*holds)(const MzMark *mark, guint step)) {
  static const char *const foreign[MZ_WORKED_MOST_COLUMNS] = {
      "Askel", "Yksi", "Kaksi", "Kolme", "Neljä", "Viisi", "Kuusi", "Seitsemän", "Kahdeksan"};
  const MzWorkedTable *table = &sheet->worked->steps;
  g_autoptr(GString) text = g_string_new(NULL);
  for (guint i = 0; i < table->column_count; i++) {
    const char *title = table->columns[i].title;
    add_cell(sheet, text, i, sheet->is_foreign && strlen(title) > 1 ? foreign[i] : title);
  }
  for (guint i = 0; i < table->rows->len; i++)
    for (guint j = 0; j < table->column_count; j++)
      add_cell(sheet, text, j,
               slip != NULL && i == row && j == column ? slip : get_cell(sheet, i, j));
  g_autoptr(MzMark) mark = mz_grader_mark(sheet->grader, text->str, NULL);
  if (!holds(mark, (guint)get_row(sheet, row)->number)) {
    g_test_message("%s, row %u, column %u, “%s”: step %u of %u: %s\n%s",
                   sheet->problem.options.algorithm->id, row, column, slip != NULL ? slip : "",
                   mark->first_wrong, mark->steps, mark->reason, text->str);
    g_test_fail();
  }
}

static gboolean is_all_right(const MzMark *mark, guint last) {
  return mark->grade == MZ_GRADE_RIGHT && mark->right_steps == last;
}

static gboolean is_blamed(const MzMark *mark, guint step) {
  return mark->first_wrong == step;
}

static gboolean is_not_right(const MzMark *mark, guint step) {
  return mark->grade == MZ_GRADE_UNREAD || is_blamed(mark, step);
}

static gboolean is_not_blamed_elsewhere(const MzMark *mark, guint step) {
  return mark->grade != MZ_GRADE_WRONG || is_blamed(mark, step);
}

/* The goal's name is the slip among nodes, where it cannot be next. */
static void plant_slips(const Sheet *sheet) {
  const MzWorkedTable *table = &sheet->worked->steps;
  const guint last = table->rows->len - 1;
  const guint row = get_row(sheet, 0)->is_given ? 2 : 1;
  const guint node = sheet->problem.traits & MZ_TRAIT_THRESHOLDS ? 2 : 1;
  expect(sheet, last, 0, NULL, is_all_right);
  expect(sheet, row, node, get_row(sheet, last)->cells[node], is_not_right);
  expect(sheet, row, node, "illegible", is_not_right);
  for (guint i = 0; i < table->column_count; i++) {
    const gboolean is_checked = strlen(table->columns[i].title) == 1;
    if (g_ascii_isdigit(*get_row(sheet, row)->cells[i]) && i < node + 4 && i != node)
      expect(sheet, row, i, "97", is_checked ? is_blamed : is_not_blamed_elsewhere);
    const gboolean has_one_node =
        ((sheet->problem.traits & MZ_TRAIT_OPEN_LIST) && i + 3 == table->column_count) ||
        (sheet->is_brief && table->columns[i].is_running);
    if (i > node && !is_checked)
      expect(sheet, row, i, get_row(sheet, last)->cells[node],
             has_one_node ? is_not_right : is_not_blamed_elsewhere);
  }
}

static MzWorld *draw_world(MzKind kind, MzRandom *random) {
  if (kind == MZ_KIND_GRAPH)
    return &mz_test_random_graph(random, 12)->world;
  if (kind == MZ_KIND_PUZZLE)
    return &mz_test_random_puzzle(random)->world;
  g_auto(MzMaze) maze = mz_test_random_maze(random, 6);
  return mz_grid_world_new(&maze);
}

/* FALSE unless the run is of a worksheet's length, and its goal is several moves away. */
static gboolean try_sheet(MzKind kind, const char *algorithm, MzRandom *random, guint variant) {
  g_autoptr(MzWorld) world = draw_world(kind, random);
  MzOptions options = mz_options_default_for(kind);
  g_assert_true(mz_options_parse(&options, MZ_OPTION_ALGORITHM, algorithm, NULL));
  options.limit = MOST_ROWS;
  g_auto(MzProblem) problem = {0};
  g_autoptr(MzSearch) search =
      mz_problem_init(&problem, world, &options, NULL, NULL) ? mz_search_new(&problem, NULL) : NULL;
  g_autoptr(MzWorked) worked =
      search != NULL ? mz_worked_new(search, 1, G_MAXUINT32, NULL, NULL) : NULL;
  if (worked == NULL || worked->path->len < 4 || worked->steps.rows->len < LEAST_ROWS)
    return FALSE;
  if (mz_space_find_cost(problem.space, problem.space->start,
                         mz_path_get(worked->path, worked->path->len - 1)) != MZ_COST_INFINITE)
    return FALSE;
  g_autoptr(MzGrader) grader = mz_grader_new(&problem, (MzGrading){0}, NULL);
  plant_slips(&(Sheet){problem, worked, grader, variant % 4 == 3, variant / 4 % 2 == 0,
                       ",\t;"[variant % 3]});
  return TRUE;
}

static void test_worksheets(void) {
  static const char *const algorithms[] = {"astar", "dijkstra",  "greedy", "bfs",
                                           "dfs",   "dfs-stack", "ida",    "iddfs"};
  static const MzKind kinds[] = {MZ_KIND_GRID, MZ_KIND_GRAPH, MZ_KIND_PUZZLE};
  MzRandom random = {1};
  for (guint variant = 0; variant < (g_test_thorough() ? 12 : 1) * VARIANTS; variant++) {
    const MzLanguage language = MZ_LANGUAGE_EN + variant % 4 % 3;
    g_assert_true(mz_catalogue_load(language, NULL));
    mz_catalogue_use(language);
    for (gsize i = 0; i < G_N_ELEMENTS(algorithms) * G_N_ELEMENTS(kinds); i++)
      while (!try_sheet(kinds[i % 3], algorithms[i / 3], &random, variant))
        continue;
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/table/worksheets", test_worksheets);
  return g_test_run();
}
