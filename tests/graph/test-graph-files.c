/* The readers and writers of graphs. */
#include "mz-adjacency.h"
#include "mz-edge-list.h"
#include "mz-error.h"
#include "mz-graph-writers.h"
#include "mz-graphml.h"
#include "mz-test-graph.h"

#include <string.h>

typedef struct {
  MzGraph *graph;
  GError *error;
  char *notes; /* one to a line */
  gboolean is_certain;
} Result;

static void clear_result(Result *result) {
  g_clear_pointer(&result->graph, mz_graph_unref);
  g_clear_error(&result->error);
  g_free(result->notes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Result, clear_result)

static Result read_bytes(GBytes *bytes, const char *estimates, gboolean is_directed) {
  g_autoptr(MzMazeFile) file = mz_maze_file_new_empty(MZ_KIND_GRAPH);
  g_auto(MzGraphBuilder) builder = {
      .graph = mz_graph_new(), .file = file, .is_directed = is_directed};
  g_autoptr(GBytes) table = estimates != NULL ? g_bytes_new(estimates, strlen(estimates)) : NULL;
  Result result = {0};
  __typeof__(mz_edge_list_read) *read =
      mz_adjacency_recognise(bytes) ? mz_adjacency_read : mz_edge_list_read;
  if ((mz_graphml_recognise(bytes) ? mz_graphml_read : read)(&builder, bytes, &result.error) &&
      (table == NULL || mz_estimates_read(&builder, table, &result.error))) {
    mz_graph_builder_finish(&builder);
    result.graph = mz_graph_ref(file->graph);
  }
  g_ptr_array_add(file->notes, NULL);
  result.notes = g_strjoinv("\n", (char **)file->notes->pdata);
  result.is_certain = file->doubts == 0;
  return result;
}

static Result read_text(const char *text, const char *estimates, gboolean is_directed) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  return read_bytes(bytes, estimates, is_directed);
}

/* As an edge list, with bars for line ends. */
static char *spell(const Result *result) {
  if (result->graph == NULL)
    return g_strdup(result->error->message);
  g_autoptr(GBytes) bytes = mz_edge_list_write(result->graph, FALSE, NULL, NULL);
  char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  return g_strdelimit(g_strchomp(text), "\n", '|');
}

typedef struct {
  const char *text;
  const char *graph; /* as spell() has it */
  const char *note;  /* part of one, after a ? for a doubt; or NULL for no notes at all */
} Case;

static void check_result(const Result *result, const Case *expected) {
  g_autofree char *graph = spell(result);
  const char *note = expected->note;
  if (!g_str_equal(graph, expected->graph) ||
      result->is_certain != (note == NULL || *note != '?') ||
      (note == NULL ? *result->notes != '\0'
                    : strstr(result->notes, note + (*note == '?')) == NULL))
    g_test_fail_printf("%s\nwas read as: %s\nwith the notes: %s", expected->text, graph,
                       result->notes);
}

static void check_cases(const Case *cases, gsize count) {
  for (gsize i = 0; i < count; i++) {
    g_auto(Result) result = read_text(cases[i].text, NULL, FALSE);
    check_result(&result, &cases[i]);
  }
}

#define TWO "A -- B 2|B -- C 3.5"

static void test_edge_lists(void) {
  static const Case cases[] = {
      {"# a comment\nstart: S\ngoal: G, H\nS A 2\nA -> G 3.5\nA -- H 9\nh: S=5, A=3\n"
       "at: S=0 0, A=1 0.5\n",
       "start: S|goal: G, H|S -- A 2|A -> G 3.5|A -- H 9|h: S=5, A=3|at: S=0 0, A=1 0.5",
       "2 nodes, such as “G”, have no h"},
      {"\xef\xbb\xbf"
       "A\tB\t2\r\n\r\nB\t\tC\t3.5\r\n",
       TWO, NULL},
      {"A;B;2\rB;C;3,5", TWO, NULL},
      {",,,\n,A,B,2,\n,,,\n,\"B\",\"C\",\"3.5\",\"\"\n", TWO, NULL},
      {"\"A B 2\",,\n\"B,C,3.5\"", TWO, NULL},
      {"A，B，2\nB　C\u00a03.5", TWO, NULL},
      {"  A   B   2 # near\n  B, C 3.5;", TWO, NULL},
      {"A B 2\nB C 3,5", TWO, NULL},
      {"A--B 2\nB <-> C: 3.5", TWO, NULL},
      {"A - B 2\nB — C (3.5)", TWO, NULL},
      {"[('A', 'B', 2),\n ('B', 'C', 3.5)]", TWO, NULL},
      {"A B {'weight': 2}\nB C {'weight': 3.5}", TWO, NULL},
      {"Roads of 2024, in km\n3 2\nA B 2\nB C 3.5\nEND OF INPUT", TWO, "“END OF INPUT”"},
      {"A map of the old town\nA B 2\nB C 3.5", TWO, "Line 1"},
      {"From,To,Miles\nA,B,2\nB,C,3.5", TWO, "Line 1"},
      {"weight,target,source\n2,B,A\n3.5,C,B", TWO, "Line 1"},
      {",from,to,cost\n0,A,B,2\n1,B,C,3.5", TWO, "Only the columns"},
      {"Source,Target,Type,Weight\nA,B,Directed,2\nB,C,Directed,3.5", TWO, "?“Type”"},
      {"A B 2\nB C 3.5\nD E", TWO, "?Line 3"},
      {"A x\nA B 2\nB C 3.5", TWO, "?Line 1"},
      {"A B 4\nB A 2\nB C 3.5", TWO, "parallel"},
      {"A B 2\nB B 1\nB C 3.5", TWO, "loop"},
      {"A B 2.0000001\nB C 35e-1", TWO, "rounded"},
      {"A→B 1\nA <- C 2\nC,->,D,3", "A -> B 1|C -> A 2|C -> D 3", NULL},
      {"A -- B 5\nB -> A 3", "A -> B 5|B -> A 3", "parallel"},
      {"from,to\nA,B\nB,C", "A -- B 1|B -- C 1", "costs 1"},
      {"Hall, Room 2\nHall, Yard", "Hall -- \"Room 2\" 1|Hall -- Yard 1", "costs 1"},
      {"Hall, Room 2\nYard, Room 3", "Hall -- Room 2|Yard -- Room 3", "?in quotes"},
      {"A-B 3\nB-C 4", "\"A-B\" -- 3 1|\"B-C\" -- 4 1", "?two names"},
      {"Problem set 3\nA B 1\nB C 1", "Problem -- set 3|A -- B 1|B -- C 1", "?title"},
      {"START = new york\nGoal: A B\nNew York, A, 1\n“New York” B 2\nh: New York=1 A=0 B=0",
       "start: \"New York\"|goal: A, B|\"New York\" -- A 1|\"New York\" -- B 2|"
       "h: \"New York\"=1, A=0, B=0",
       NULL},
      {"h: A 1, B: 0\nat: A=(0, -1), B=2,3\nA B 1\nh: Z=4",
       "A -- B 1|h: A=1, B=0|at: A=0 -1, B=2 3", "“Z”, is no node"},
      {"A B 1\nh: A=1, b=0", "A -- B 1|h: A=1", "?“b”, is no node"},
      {"'s-Gravenhage L'Aquila 9\nnode: Z", "node: Z|\"'s-Gravenhage\" -- \"L'Aquila\" 9", NULL},
      {"Oak Elm 1\noak Yew 1", "Oak -- Elm 1|oak -- Yew 1", "two different nodes"},
  };
  check_cases(cases, G_N_ELEMENTS(cases));
  g_auto(Result) directed = read_text("A B 1\nB A 2\nB -- C 3", NULL, TRUE);
  check_result(&directed, &(Case){"directed", "A -> B 1|B -> A 2|B -- C 3", NULL});
}

static void test_matrices(void) {
  static const Case cases[] = {
      {",A,B,C\nA,0,2,0\nB,2,0,3.5\nC,0,3.5,0", TWO, NULL},
      {"km;A;B;C\nC;inf;3,5\nA;;2;-1\nB;2.0;-;3,5;", TWO, NULL},
      {"Roads\n\n   A  B  C\nA  0  2  ∞\nB  2  0  3.5\nC  ∞  3.5  0\nthe end", TWO, "Line 7"},
      {",,A,B,C\n,A,,2,\n,B,2,,3.5\n,C,,3.5,", TWO, NULL},
      {",1,2,3\n1,0,4,0\n2,5,0,0\n3,0,0,0", "node: 3|1 -> 2 4|2 -> 1 5", NULL},
      {",A,B,C\nA,,2,\nB,,,3\nC,,,", "A -> B 2|B -> C 3", "?half"},
      {"0,1,2\n1,2,5\n2,0,3", "0 -- 1 2|1 -- 2 5|2 -- 0 3", NULL},
  };
  check_cases(cases, G_N_ELEMENTS(cases));
}

#define GRAPHML(keys, body)                                                                        \
  "<?xml version='1.0'?>\n<graphml>" keys "\n<graph " body "</graph></graphml>"

static void test_graphml(void) {
  static const Case cases[] = {
      {GRAPHML("<key id='a' for='edge' attr.name='Length'><default>2</default></key>"
               "<key id='b' for='node' attr.name='weight'/>",
               "edgedefault='undirected'><edge source='A' target='B'/>"
               "<edge source='B' target='C'><data key='a'>\n <![CDATA[3.5]]> </data></edge>"
               "<node id='A'><data key='b'>9</data><data key='c'><node id='no'/></data></node>"),
       TWO, NULL},
      {GRAPHML("<key id='a' attr.name='length'/><key id='b' attr.name='cost'/>",
               "edgedefault='directed'><edge source='A' target='B'><data key='a'>1</data>"
               "<data key='b'>2</data></edge><edge directed='false' source='B' target='C'>"
               "<data key='b'>3</data></edge>"),
       "A -> B 2|B -- C 3", "“cost”"},
      {GRAPHML("", "><node id='&lt;&#x5317;'><data key='x'>-1</data><data key='y'>2e1</data>"
                   "<data key='h'>4</data><graph><node id='B'><data key='h'>0</data></node></graph>"
                   "</node><edge source='&lt;北' target='B'/>"),
       "\"<北\" -- B 1|h: \"<北\"=4, B=0|at: \"<北\"=-1 20", "each costs 1"},
  };
  check_cases(cases, G_N_ELEMENTS(cases));
}

static void test_estimates(void) {
  static const char *const tables[] = {"New York 3\nB 0.5\nEND OF INPUT",
                                       "node,h\n\"New York\",3\nB,0.5",
                                       "B;0,5\nNew York;3",
                                       "New York: 3\nB = 0.5",
                                       "h: New York=3, B=0.5",
                                       "New York=3, B=0.5",
                                       "Nowhere\t7\nB\t.5\nNew York\t3",
                                       "{\n 'New York': 3,\n 'B': 0.5\n}"};
  for (gsize i = 0; i < G_N_ELEMENTS(tables); i++) {
    g_auto(Result) result = read_text("New York,B,4\nh: B=9", tables[i], FALSE);
    check_result(&result, &(Case){tables[i], "\"New York\" -- B 4|h: \"New York\"=3, B=0.5", ""});
  }
}

static void test_errors(void) {
  static const struct {
    const char *text;
    const char *start; /* of the message */
    const char *estimates;
  } cases[] = {
      {"A B 1\nB C -2", "Line 2: The edge from “B” to “C”: -2 is negative", NULL},
      {"A B 1\n\nB C\nC D 1", "Line 3: “B C” has no cost", NULL},
      {"A B 1\nB C", "Line 2: “B C” has no cost", NULL},
      {"A B x\nA C 1\nB C 1", "Line 1: “x” is not a number", NULL},
      {"from,to,cost\n,A,2\nB,C,1", "Line 2:", NULL},
      {",P,Q\np,n/a,1\nq,1,0", "Line 2: The edge from “P” to “P”: “n/a”", NULL},
      {"A B 1\nB C nan", "Line 2: “nan” is not a number", NULL},
      {"A B\nB C 2\nC D", "Line 2: “B C 2” has a cost", NULL},
      {"A B 1\nB New York 2", "Line 2: “B New York 2” is not an edge", NULL},
      {"A B 1\n\"B C 2\nC D 1", "Line 2:", NULL},
      {"A B 1\nB -> C -> D 2\nC D 1", "Line 2:", NULL},
      {"A;B;1,234", "Line 1: The edge from “A” to “B”: “1,234” could mean 1.234 or 1234", NULL},
      {"A: B 3\nB: C 4", "Line 1:", NULL},
      {"start: Q\nA B 1", "Line 1: No node is named “Q”", NULL},
      {"start: A, B\nA B 1", "Line 1: A graph has one start", NULL},
      {"A B 1\nh: A=-1", "Line 2: The h of “A”: -1 is negative", NULL},
      {"A B 1\nh: A=1, A=2", "Line 2: The h of “A” is given as both 1 and 2", NULL},
      {"A B 1\nh: A=1,5; B=0", "Line 2:", NULL},
      {"A B 1\nat: A=1", "Line 2: “A” needs two numbers", NULL},
      {"A B 1\nat: A=1 1e999", "Line 2: “1e999” is not a coordinate", NULL},
      {"A B 1", "Line 2: “B two” is not a name and a number", "A 1\nB two"},
      {"A B 1", "This is no table of h", "hello"},
      {",A,B,C\nA,0,1,-2\nB,1,0,1\nC,1,1,0", "Line 2: The edge from “A” to “C”: -2", NULL},
      {",A,B,C\nA,0,1,2\nB,1,0,1", "Line 1: The column “C” has no row", NULL},
      {",A,B,C\nA,0,1,2\nB,1,0,1\nD,1,1,0", "Line 4: The row “D” has no column", NULL},
      {",A,B\nA,0,1\nB,1,0,1", "Line 3: The row “B” has more entries", NULL},
      {GRAPHML("", "><edge source='A'/>"), "Line 3: An edge needs", NULL},
      {GRAPHML("", "><edge source='A' target='B'><data key='cost'>1</data></edge>\n"
                   "<edge source='A' target='C'/>"),
       "Line 4: This edge has no “cost”", NULL},
      {GRAPHML("", "></graph><graph>"), "Line 3: The file holds more than one graph", NULL},
      {GRAPHML("", "><node id='A'></edge>"), "Line 3: This is not valid XML", NULL},
      {"<graphml>\n<graph><node id='A'/>", "Line 2: The file is cut short", NULL},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_auto(Result) result = read_text(cases[i].text, cases[i].estimates, FALSE);
    g_autofree char *outcome = spell(&result);
    if (result.error == NULL || !g_str_has_prefix(outcome, cases[i].start))
      g_test_fail_printf("%s\ngave: %s", cases[i].text, outcome);
  }
}

static void test_long_names(void) {
  for (int length = MZ_MAX_NAME; length<5 * MZ_MAX_NAME; length += length> MZ_MAX_NAME ? 50 : 1) {
    g_autoptr(GString) text = g_string_new("A \"");
    for (int i = 0; i < length; i++)
      g_string_append(text, "𠀀");
    g_auto(Result) result = read_text(g_string_append(text, "\" 1")->str, NULL, FALSE);
    g_assert_cmpint(g_error_matches(result.error, MZ_ERROR, MZ_ERROR_LIMIT), ==,
                    length > MZ_MAX_NAME);
  }
}

static void test_round_trips(void) {
  MzRandom random = {4};
  for (int round = 0; round < 6000; round++) {
    g_autoptr(MzGraph) graph = mz_test_awkward_graph(&random, round % 100 == 0 ? 60 : 5);
    const gboolean keeps_order = round % 3 != 1;
    g_autoptr(GBytes) bytes = round % 3 == 0 ? mz_graphml_write(graph, NULL, NULL)
                                             : mz_edge_list_write(graph, keeps_order, NULL, NULL);
    g_auto(Result) back = read_bytes(bytes, NULL, round % 2);
    if (back.graph == NULL || !mz_world_equal(&graph->world, &back.graph->world) ||
        !back.is_certain) {
      g_autofree char *outcome = spell(&back);
      g_error("%.*swas read as: %s\n%s", (int)g_bytes_get_size(bytes),
              (const char *)g_bytes_get_data(bytes, NULL), outcome, back.notes);
    }
    for (guint i = 0; keeps_order && i < graph->vertices->len; i++)
      g_assert_cmpstr(mz_graph_get_name(graph, i), ==, mz_graph_get_name(back.graph, i));
  }
}

static void test_dot(void) {
  g_auto(Result) result = read_text("start: A\nA -> \"<b>&\"\"\\\" 1.5\nA -- C 2", NULL, FALSE);
  g_autoptr(GBytes) bytes = mz_dot_write(result.graph, NULL, NULL);
  g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_assert_cmpstr(text, ==,
                  "digraph {\n"
                  "  \"A\" [label=\"A\", style=bold];\n"
                  "  \"<b>&\\\"\\\\\" [label=\"<b>&amp;\\\"\\\\\"];\n"
                  "  \"C\" [label=\"C\"];\n"
                  "  \"A\" -> \"<b>&\\\"\\\\\" [label=\"1.5\"];\n"
                  "  \"A\" -> \"C\" [label=\"2\", dir=none];\n"
                  "}\n");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/graph-files/edge-lists", test_edge_lists);
  g_test_add_func("/graph-files/matrices", test_matrices);
  g_test_add_func("/graph-files/graphml", test_graphml);
  g_test_add_func("/graph-files/estimates", test_estimates);
  g_test_add_func("/graph-files/errors", test_errors);
  g_test_add_func("/graph-files/long-names", test_long_names);
  g_test_add_func("/graph-files/dot", test_dot);
  g_test_add_func("/graph-files/round-trips", test_round_trips);
  return g_test_run();
}
