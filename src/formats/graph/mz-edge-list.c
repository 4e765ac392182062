/* The first lines settle whether edges have costs. Then every line from the first edge to the last
 * must be an edge or a statement, and a few others may stand around them. */
#include "mz-edge-list.h"

#include "mz-error.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  MAX_FIELDS = 32,
  SURVEY_LINES = 1000,
  MAX_OUTSIDERS = 30,
  NO_COLUMN = -1,
};

/* The first fields of a line. */
typedef struct {
  MzField fields[MAX_FIELDS + 1];
  int count;
  MzArrow arrow; /* between the first two */
  MzCuts seen;
} Row;

/* Where a heading says that the fields are. */
typedef struct {
  MzCuts separator; /* 0 without such a heading */
  int from;
  int to;
  int cost;
  int count;
} Columns;

typedef enum {
  SHAPE_OTHER,
  SHAPE_BARE,   /* two names */
  SHAPE_COSTED, /* and a number */
} Shape;

/* Cutting lines */

/* A word processor makes a dash of two hyphens. */
static gboolean is_dash(const MzField *field) {
  return !field->is_quoted && mz_fields_is_word(field->text, "- – — ");
}

static void cut_row(Row *row, const MzLine *line, MzCuts cuts) {
  MzCutter cutter = mz_cutter_new(line);
  row->count = 0;
  row->arrow = MZ_ARROW_NONE;
  while (row->count < MAX_FIELDS) {
    MzField *field = &row->fields[row->count];
    const gboolean wants_arrow = row->count <= 1 && row->arrow == MZ_ARROW_NONE;
    if (!mz_cutter_take(&cutter, cuts | (wants_arrow ? MZ_CUT_ARROW : 0), field))
      break;
    if (wants_arrow && row->count == 1 && is_dash(field))
      row->arrow = MZ_ARROW_BOTH;
    else
      row->count += field->text[0] != '\0';
    if (cutter.arrow != MZ_ARROW_NONE && row->count == 1)
      row->arrow = cutter.arrow;
    else if (cutter.arrow != MZ_ARROW_NONE)
      row->fields[row->count++] = (MzField){"->", FALSE}; /* out of place, and so no edge */
  }
  row->seen = cutter.seen;
  /* NetworkX writes A B {'weight': 3}. */
  if (row->count == 4 && (cuts & MZ_CUT_BRACKET) &&
      mz_fields_is_word(row->fields[2].text, MZ_COST_WORDS))
    row->fields[2] = row->fields[--row->count];
}

/* These would be the remains of a quote that does not close, of a label or of a setting. */
static gboolean is_name(const MzField *field) {
  const char *text = field->text;
  const gsize length = strlen(text);
  return length > 0 && (field->is_quoted || (*text != '"' && !strchr(":,;\"", text[length - 1]) &&
                                             !mz_fields_is_word(text, "-> = ")));
}

static Shape get_shape(const Row *row) {
  if (row->count < 2 || row->count > 3 || !is_name(&row->fields[0]) || !is_name(&row->fields[1]))
    return SHAPE_OTHER;
  if (row->count == 2)
    return SHAPE_BARE;
  return mz_graph_is_number(row->fields[2].text) ? SHAPE_COSTED : SHAPE_OTHER;
}

/* By the line's firmest separator, and by brackets too if it is a tuple or ends in a dictionary. */
static Shape cut_firmly(Row *row, const MzLine *line) {
  const char last = line->text[line->length - 1];
  const gboolean is_code = last == '}' || (strchr("([", *line->text) && strchr(")]", last));
  const MzCuts more = is_code ? MZ_CUT_BRACKET | MZ_CUT_COLON : 0;
  cut_row(row, line, MZ_CUTS_PLAIN | more);
  if (row->seen & MZ_CUTS_FIRM)
    cut_row(row, line, mz_cuts_get_firmest(row->seen) | more);
  return get_shape(row);
}

/* Finds the cost in “A, B 3”, “A B 3,5” and “A -> B: 3”. A failure leaves the row as it was. */
static gboolean cut_loosely(Row *row, const MzLine *line) {
  const MzCuts ways[] = {MZ_CUTS_PLAIN, MZ_CUT_SPACE,
                         MZ_CUTS_PLAIN | MZ_CUT_BRACKET | MZ_CUT_COLON | MZ_CUT_EQUALS};
  const gsize count = G_N_ELEMENTS(ways) - (row->arrow == MZ_ARROW_NONE);
  for (gsize i = 0; i < count; i++) {
    cut_row(row, line, ways[i]);
    const gboolean has_comma =
        row->count == 3 && ways[i] == MZ_CUT_SPACE &&
        (strpbrk(row->fields[0].text, ",;") || strpbrk(row->fields[1].text, ",;"));
    if (get_shape(row) == SHAPE_COSTED && !has_comma)
      return TRUE;
  }
  cut_firmly(row, line);
  return FALSE;
}

static void cut_cells(Row *row, const MzLine *line, MzCuts separator) {
  MzCutter cutter = mz_cutter_new(line);
  row->count = 0;
  row->arrow = MZ_ARROW_NONE;
  for (int i = 0; i <= MAX_FIELDS; i++)
    row->count += mz_cutter_take(&cutter, separator, &row->fields[i]);
}

static int find_column(const Row *row, const char *words) {
  for (int i = 0; i < row->count; i++)
    if (mz_fields_is_word(row->fields[i].text, words))
      return i;
  return NO_COLUMN;
}

/* A heading with other words for its costs is passed over like any other, unless it has more
 * columns than an edge has fields. */
static gboolean find_columns(Row *row, const MzLine *line, Columns *columns) {
  const MzCuts separator = mz_fields_find_separator(line);
  cut_cells(row, line, separator);
  const Columns found = {separator, find_column(row, "from source src origin 起点 起點 "),
                         find_column(row, "to target dst destination 终点 終點 "),
                         find_column(row, MZ_COST_WORDS), row->count};
  if (found.from == NO_COLUMN || found.to == NO_COLUMN ||
      (found.cost == NO_COLUMN && row->count != 2) ||
      (separator == MZ_CUT_SPACE && row->count > 3) || row->count > MAX_FIELDS)
    return FALSE;
  *columns = found;
  return TRUE;
}

static Shape cut_columns(Row *row, const MzLine *line, const Columns *columns) {
  cut_cells(row, line, columns->separator);
  if (row->count > columns->count || row->count <= MAX(columns->from, columns->to))
    return SHAPE_OTHER;
  const MzField picked[] = {row->fields[columns->from], row->fields[columns->to],
                            row->fields[columns->cost != NO_COLUMN ? columns->cost : MAX_FIELDS]};
  memcpy(row->fields, picked, sizeof picked);
  row->count = picked[2].text[0] != '\0' ? 3 : 2;
  return get_shape(row);
}

static gboolean is_in_order(const Columns *columns) {
  return columns->separator == 0 || (columns->from == 0 && columns->to == 1 && columns->count <= 3);
}

static Shape cut_line(Row *row, const MzLine *line, const Columns *columns) {
  return is_in_order(columns) ? cut_firmly(row, line) : cut_columns(row, line, columns);
}

/* The survey */

typedef struct {
  MzEdgeSurvey found;
  Columns columns;
  MzLine heading;   /* the one that gave the columns */
  MzLine ambiguous; /* an edge whose cost may be the end of a name, if all are such */
} Survey;

static gboolean is_lettered(const Row *row) {
  return g_unichar_isalpha(g_utf8_get_char(row->fields[0].text)) &&
         g_unichar_isalpha(g_utf8_get_char(row->fields[1].text)) &&
         !g_str_equal(row->fields[0].text, row->fields[1].text);
}

/* As above a maze. */
static gboolean is_point(const MzLine *text) {
  MzCutter cutter = mz_cutter_new(text);
  int numbers = 0;
  for (MzField field; mz_cutter_take_filled(&cutter, MZ_CUTS_PLAIN | MZ_CUT_BRACKET, &field);
       numbers++)
    if (field.is_quoted || !mz_cost_is_number(field.text))
      return numbers == 2 && (*field.text == '#' || *field.text == '/'); /* a comment */
  return numbers == 2;
}

/* How many more of a row's fields look like cells than do not. */
static int weigh_cells(const Row *row) {
  int balance = 0;
  for (int i = 0; i < row->count; i++) {
    const char *text = row->fields[i].text;
    const gsize bits = strspn(text, "01"); /* one for a cell, or one for each side of a room */
    balance += (text[bits] == '\0' && (bits == 1 || bits == 4)) ||
                       !g_unichar_isalnum(g_utf8_get_char(text))
                   ? 1
                   : -1;
  }
  return balance;
}

static Survey survey_lines(MzLineReader lines) {
  Survey self = {0};
  Row row;
  guint shapes[SHAPE_COSTED + 1] = {0};
  guint lettered[SHAPE_COSTED + 1] = {0};
  guint ambiguous = 0;
  guint total = 0;
  int cells = 0;
  gboolean has_start = FALSE;
  gboolean has_firm_pair = FALSE;
  for (MzLine line, rest; total < SURVEY_LINES && mz_fields_next_line(&lines, &line);) {
    const MzStatement statement = mz_statement_find(&line, &rest);
    has_start |= statement == MZ_STATEMENT_START && !is_point(&rest);
    if (statement != MZ_STATEMENT_NONE)
      continue;
    if (total++ < MAX_OUTSIDERS && shapes[SHAPE_COSTED] <= 1 && self.heading.text == NULL &&
        find_columns(&row, &line, &self.columns)) {
      self.heading = line;
      continue;
    }
    Shape shape = cut_line(&row, &line, &self.columns);
    if (shape != SHAPE_COSTED && is_in_order(&self.columns) && cut_loosely(&row, &line)) {
      if (shape == SHAPE_BARE && ambiguous++ == 0)
        self.ambiguous = line;
      shape = SHAPE_COSTED;
    }
    shapes[shape]++;
    cells += weigh_cells(&row);
    lettered[shape] += shape != SHAPE_OTHER && is_lettered(&row);
    has_firm_pair |= shape == SHAPE_BARE && (row.seen & MZ_CUTS_FIRM);
    self.found.has_start |= has_start && shape != SHAPE_OTHER;
  }
  const gboolean is_evident = shapes[SHAPE_COSTED] > ambiguous;
  self.found.has_costs =
      shapes[SHAPE_COSTED] >= MAX(shapes[SHAPE_BARE], 1) && (is_evident || !has_firm_pair);
  self.found.has_heading = self.heading.text != NULL && self.columns.cost != NO_COLUMN;
  self.found.has_costs |= self.found.has_heading;
  const Shape wanted = self.found.has_costs ? SHAPE_COSTED : SHAPE_BARE;
  self.found.edges = shapes[wanted] + (self.found.has_costs ? 0 : ambiguous);
  self.found.lettered = lettered[wanted];
  self.found.has_cells = cells > 0;
  self.found.others = total - self.found.edges;
  if (is_evident || !self.found.has_costs)
    self.ambiguous.text = NULL;
  return self;
}

MzEdgeSurvey mz_edge_list_survey(GBytes *bytes) {
  MzLineReader lines;
  return mz_line_reader_init(&lines, bytes, NULL) ? survey_lines(lines).found : (MzEdgeSurvey){0};
}

/* Reading */

typedef struct {
  MzGraphBuilder *builder;
  Survey survey;
  Row row;
  MzLine outsiders[MAX_OUTSIDERS]; /* the lines that are no edge */
  guint outsider_count;
  guint headings; /* how many of those stand above the first edge */
  MzLine first_edge;
  gboolean has_plain_edges;
} Reader;

static Shape cut(Reader *self, const MzLine *line) {
  const Columns *columns = &self->survey.columns;
  const Shape shape = cut_line(&self->row, line, columns);
  return shape != SHAPE_COSTED && self->survey.found.has_costs && is_in_order(columns) &&
                 cut_loosely(&self->row, line)
             ? SHAPE_COSTED
             : shape;
}

static gboolean fail_line(Reader *self, const MzLine *line, GError **error) {
  g_autofree char *quote = mz_line_quote(line);
  const Shape shape = cut(self, line);
  const Row *row = &self->row;
  if (shape == SHAPE_BARE)
    return mz_lines_fail(error, line->number, _("“%s” has no cost, but other edges have one."),
                         quote);
  if (shape == SHAPE_COSTED)
    return mz_lines_fail(error, line->number, _("“%s” has a cost, but other edges have none."),
                         quote);
  if (row->count == 3 && self->survey.found.has_costs &&
      !mz_graph_builder_parse(self->builder, row->fields[2].text, &(MzCost){0}, error))
    return mz_lines_prefix_error(error, line->number);
  return mz_lines_fail(error, line->number,
                       _("“%s” is not an edge, such as “A B 3” or “A -> B 3”. A name with spaces "
                         "needs quotes, or commas between the fields."),
                       quote);
}

static gboolean add_edge(Reader *self, GError **error) {
  MzGraphBuilder *builder = self->builder;
  const Row *row = &self->row;
  MzCost cost = MZ_GRAPH_UNIT;
  if (row->count == 3 && !mz_graph_builder_parse(builder, row->fields[2].text, &cost, error)) {
    g_prefix_error(error, _("The edge from “%s” to “%s”: "), row->fields[0].text,
                   row->fields[1].text);
    return FALSE;
  }
  MzState ends[2];
  for (int i = 0; i < 2; i++)
    if ((ends[i] = mz_graph_builder_name(builder, row->fields[i].text, error)) == MZ_NO_STATE)
      return FALSE;
  const gboolean is_plain = row->arrow == MZ_ARROW_NONE;
  const int first = row->arrow == MZ_ARROW_LEFT;
  self->has_plain_edges |= is_plain;
  return mz_graph_append_edge(
      builder->graph,
      (MzEdge){ends[first], ends[!first], cost,
               is_plain ? builder->is_directed : row->arrow != MZ_ARROW_BOTH},
      error);
}

static gboolean read_line(Reader *self, const MzLine *line, GError **error) {
  MzLine rest;
  const MzStatement statement = mz_statement_find(line, &rest);
  if (statement != MZ_STATEMENT_NONE)
    return statement != MZ_STATEMENT_NODE ||
           mz_statement_read(self->builder, statement, &rest, error);
  if (line->text == self->survey.heading.text) {
    mz_graph_builder_leave_out(self->builder, line, FALSE);
    return TRUE;
  }
  /* No edge stands above the heading of the columns. */
  if (cut(self, line) != (self->survey.found.has_costs ? SHAPE_COSTED : SHAPE_BARE) ||
      line->number < self->survey.heading.number) {
    if (self->outsider_count == MAX_OUTSIDERS)
      return fail_line(self, &self->outsiders[self->headings % MAX_OUTSIDERS], error);
    self->outsiders[self->outsider_count++] = *line;
    self->headings += self->first_edge.text == NULL;
    return TRUE;
  }
  if (self->outsider_count > self->headings)
    return fail_line(self, &self->outsiders[self->headings], error);
  if (self->first_edge.text == NULL)
    self->first_edge = *line;
  return add_edge(self, error) || mz_lines_prefix_error(error, line->number);
}

/* The counts of nodes and edges often head a list. */
static gboolean is_size(const Reader *self) {
  const Row *row = &self->row;
  const guint64 last = g_ascii_strtoull(row->fields[MAX(row->count, 1) - 1].text, NULL, 10);
  return row->count <= 2 && mz_cost_is_number(row->fields[0].text) &&
         (row->count == 1 || last == self->builder->graph->edges->len);
}

/* A line that speaks of nodes is more likely a damaged edge than a heading. */
static gboolean judge_outsider(Reader *self, guint index, GError **error) {
  const MzLine *line = &self->outsiders[index];
  const gboolean is_above = index < self->headings;
  const Row *row = &self->row;
  const Shape shape = cut(self, line);
  int nodes = 0;
  for (int i = 0; i < MIN(row->count, 2); i++)
    nodes += mz_graph_find(self->builder->graph, row->fields[i].text) != MZ_NO_STATE;
  const gboolean is_short = row->count <= 3;
  const gboolean ends_in_number =
      row->count > 1 && mz_graph_is_number(row->fields[row->count - 1].text);
  const gboolean is_in_table =
      self->survey.heading.text != NULL && line->number > self->survey.heading.number;
  if (is_above && is_size(self) && !is_in_table)
    nodes = 0;
  else if (nodes == 2 || (is_above && is_in_table) ||
           (nodes == 1 && !is_above && (is_short || ends_in_number)) ||
           (row->arrow != MZ_ARROW_NONE && (nodes > 0 || shape != SHAPE_OTHER) && is_short &&
            !is_above))
    return fail_line(self, line, error);
  /* Any line of three words that ends in a number passes for one edge. */
  const gboolean is_outnumbered = self->survey.found.edges == 1 && self->survey.found.others > 1 &&
                                  !self->survey.found.has_start;
  mz_graph_builder_leave_out(
      self->builder, line,
      is_outnumbered || (nodes > 0 && (is_short || ends_in_number)) ||
          (ends_in_number && row->count == 3) ||
          (!is_above && (ends_in_number || g_ascii_isdigit(*line->text) || shape != SHAPE_OTHER)));
  return TRUE;
}

/* Whether the first edge has both its vertices to itself, as a title would. */
static gboolean is_first_apart(const MzGraph *graph) {
  for (guint i = 1; i < graph->edges->len; i++)
    if (MIN(mz_graph_get_edge(graph, i)->from, mz_graph_get_edge(graph, i)->to) < 2)
      return FALSE;
  return graph->edges->len > 2 && graph->start >= 2 && !mz_graph_get_vertex(graph, 0)->is_goal &&
         !mz_graph_get_vertex(graph, 1)->is_goal;
}

/* As when the lines are like “A-B 3”. */
static gboolean joins_words_to_numbers(const MzGraph *graph) {
  for (guint i = 0; i < graph->edges->len; i++) {
    const MzEdge *edge = mz_graph_get_edge(graph, i);
    if (mz_graph_is_number(mz_graph_get_name(graph, edge->from)) ||
        !mz_graph_is_number(mz_graph_get_name(graph, edge->to)))
      return FALSE;
  }
  return TRUE;
}

/* Rows of x, y and a value look like edges between numbers. Few graphs have a loop, or headings
 * that name neither end. */
static gboolean may_list_cells(const Reader *self) {
  if (!self->has_plain_edges || self->survey.heading.text != NULL || self->survey.found.has_start)
    return FALSE;
  const MzGraph *graph = self->builder->graph;
  const MzLine *top = &self->outsiders[0];
  gboolean is_odd = self->outsider_count > 0 && top->number + 1 == self->first_edge.number &&
                    g_ascii_isalpha(*top->text) && memchr(top->text, ',', top->length) != NULL;
  for (guint i = 0; i < graph->edges->len; i++)
    is_odd |= mz_graph_get_edge(graph, i)->from == mz_graph_get_edge(graph, i)->to;
  for (guint i = 0; i < graph->vertices->len && is_odd; i++)
    is_odd = mz_graph_is_number(mz_graph_get_name(graph, i));
  return is_odd;
}

static void note_reading(Reader *self) {
  MzMazeFile *file = self->builder->file;
  const MzGraph *graph = self->builder->graph;
  const Survey *survey = &self->survey;
  if (self->first_edge.text == NULL)
    return;
  g_autofree char *first = mz_line_quote(&self->first_edge);
  if (self->has_plain_edges && survey->heading.text == NULL && is_first_apart(graph))
    mz_maze_file_add_doubt(file,
                           _("Line %d, “%s”, was read as an edge, though no other edge meets it. "
                             "If it is a title, put # before it."),
                           self->first_edge.number, first);
  if (may_list_cells(self))
    mz_maze_file_add_doubt(file,
                           _("Lines such as “%s” were read as edges. If they are the cells of a "
                             "maze, save it as a grid. If not, add a line that names the start, "
                             "as in “start: 1”."),
                           first);
  if (!survey->found.has_costs && joins_words_to_numbers(graph))
    mz_maze_file_add_doubt(file,
                           _("Lines such as “%s” were read as two names with no cost. An edge with "
                             "a cost is written “A B 3”."),
                           first);
  else if (!survey->found.has_costs)
    mz_maze_file_add_note(file, _("No edge has a cost, so each costs 1."));
  if (survey->ambiguous.text != NULL)
    mz_maze_file_add_doubt(file,
                           _("The number that ends a line such as “%s” was read as its cost. If it "
                             "belongs to a name, put the name in quotes."),
                           first);
  if (survey->columns.count > 3) {
    cut_cells(&self->row, &survey->heading, survey->columns.separator);
    const int column = find_column(&self->row, "type directed direction oneway one-way one_way ");
    if (column != NO_COLUMN)
      mz_maze_file_add_doubt(
          file, _("The column “%s” was not read. A one-way edge is written “A -> B 3”."),
          self->row.fields[column].text);
    mz_maze_file_add_note(file, _("Only the columns of the two nodes and the cost were read."));
  }
}

static gboolean read_statements(MzGraphBuilder *builder, MzLineReader lines, GError **error) {
  for (MzLine line, rest; mz_fields_next_line(&lines, &line);) {
    const MzStatement statement = mz_statement_find(&line, &rest);
    if (statement != MZ_STATEMENT_NONE && statement != MZ_STATEMENT_NODE &&
        !mz_statement_read(builder, statement, &rest, error))
      return FALSE;
  }
  return TRUE;
}

gboolean mz_edge_list_read(MzGraphBuilder *builder, GBytes *bytes, GError **error) {
  MzLineReader top;
  if (!mz_line_reader_init(&top, bytes, error))
    return FALSE;
  Reader self = {.builder = builder, .survey = survey_lines(top)};
  MzLineReader lines = top;
  for (MzLine line; mz_fields_next_line(&lines, &line);)
    if (!mz_graph_builder_report(builder, &lines, bytes, error) || !read_line(&self, &line, error))
      return FALSE;
  if (self.first_edge.text == NULL && self.outsider_count > 0)
    return fail_line(&self, &self.outsiders[0], error);
  for (guint i = 0; i < self.outsider_count; i++)
    if (!judge_outsider(&self, i, error))
      return FALSE;
  if (!read_statements(builder, top, error))
    return FALSE;
  note_reading(&self);
  return mz_graph_builder_merge(builder, error);
}
