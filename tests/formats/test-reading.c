/* Each format as people really save it, and what must be refused. */
#include "mz-algorithm.h"
#include "mz-error.h"
#include "mz-format.h"
#include "mz-test.h"

#include <string.h>

#define MAP "type octile\nheight 2\nwidth 3\nmap\n"
#define JSON "{\"format\": \"mazelens\", \"version\": 1,\n"
#define ROWS JSON "\"rows\": [\"..\", \"#.\"],\n"

typedef struct {
  const char *text;
  const char *rows;
  const char *note; /* part of the last note, or NULL if there must be none */
} Reading;

static const Reading readings[] = {
    {"S.#\n.5G", "S.#/.5G", NULL},
    {"\xef\xbb\xbf\r\n\r\ns.#  \r\n.5e\t\r\n \r\n", "S.#/.5G", NULL},
    {"a.#\r.5b\r", "S.#/.5G", NULL},
    {"S.#\r\r\n.5G\r\r\n", "S.#/.5G", NULL},
    {"  #B\nA  #\n", "..#G/S..#", NULL},
    {"S#G\n   \n", "S#G/...", NULL},
    {"S##\n   \n##G\n", "S##/.../##G", NULL},
    {"23\nS.\n45\n", "23/S./45", NULL},
    {"####\nS\n# #G\n", "####/S.../#.#G", "line 2"},
    {"My maze\nS.#\n.5G\n", "S.#/.5G", "My maze"},
    {"# Level 1\nS.#\n.5G\n", "S.#/.5G", "Level"},
    {"迷宫\nS.#\n.5G\n", "S.#/.5G", "迷宫"},
    {"Base\nS #\n  G\n", "S.#/..G", "Base"},
    {"2 3\nS #\n  G\n", "S.#/..G", "2 3"},
    {"3x2\nS.#\n.5G\n", "S.#/.5G", "3x2"},
    {"S.#\n.5G\n\nIt takes 3 moves.\n", "S.#/.5G", "Line 4"},
    {"  S.#\n  .5G\n", "S.#/.5G", "begin every row"},
    {"S . #\n. 5 G\n", "S.#/.5G", "second column"},
    {"# # # #\nS     G\n", "####/S..G", "second column"},
    {"G.S\nS.#\n", "G.S/..#", "in 2 cells"},
    {"S.G\nE.#\n", "S.G/..#", "mark the goal"},
    {MAP ".GS\n@TW\n", ".../###", NULL},
    {"\xef\xbb\xbfType octile\r\nWIDTH\t3\r\nheight 2 \r\nmap\r\n..O \r\n...\r\n\r\n", "..#/...",
     NULL},
    {"Arena\n" MAP "...\n@..\n", ".../#..", "Arena"},
    {ROWS "\"start\": null, \"goal\": [1.0, 1]}", "../#G", NULL},
    {"\xef\xbb\xbf\r\n" ROWS "\"start\": [0, 0]}\r\n\r\n", "S./#.", NULL},
    {"S...\n....\n...X\n", "S.../..../...#", "only “X”"},
    {"S.X\n..G\n", "S.#/..G", NULL},
    {"3 2\n0 1\n0 0\n1 0\n", ".#/../#.", "1 is read as a wall"},
    {"2 4\n0 0 2 3\n0 1 0 0\n0 1 0 1\n", "..SG/.#../.#.#", "another size"},
    {"0 1 0 0\n0 1 0 1\n1 1 3 2\n", ".#../.#.#/##GS", "2 at (3, 2) and the 3 at (2, 2)"},
    {"0,1,2,3\n0,1,0,0\n", ".#SG/.#..", "heading"},
    {"0,0,1\n1,0,0\n2,1,1\n3,0,0\n", "..#/#../S##/G..", "row numbers"},
    {"2,0,1\n1,0,3\n", "S.#/#.G", "1 is read as a wall"},
    {"░░░░░\n░S G░\n░░░░░\n", "...../.S.G./.....", "may be the wall"},
    {"00000\n0S.G0\n00000\n", "...../.S.G./.....", "may be the wall"},
    {".....\n.S5G.\n.....\n", "...../.S5G./.....", NULL},
};

typedef struct {
  const char *text;
  const char *message; /* a glob */
} Refusal;

static const Refusal refusals[] = {
    {"", "*no maze*"},
    {" \n\n", "*no maze*"},
    {"Dear reader\n", "*no maze*"},
    {"S..\n.#\n..G\n", "Line 2:*2 instead of 3*"},
    {"S..\n.#..\n..G\n", "Line 2:*4 instead of 3*"},
    {"S.G\n555\n55\n", "Line 3:*2 instead of 3*"},
    {"S #G\n23456\n", "Line 2:*5 instead of 4*"},
    {"S . G\n23456\n", "Line 2:*neither*"},
    {"S..\n.?.\n..G\n", "Line 2:*“?” in column 2*"},
    {"S..\n..G\n#█#\n", "Line 3:*“█”*"},
    {"#.foo.#\nS.....G\n", "Line 1:*“f”*"},
    {"S\t..\n..\tG\n", "Line 1:*U+0009*"},
    {"S..\n\n..G\n", "Line 2:*empty line*"},
    {"S..\n.\xe9.\n", "Line 2:*UTF-8*"},
    {"\xff\xfeS", "*UTF-16*"},
    {MAP "...\n", "Line 5:*1 instead of 2*"},
    {MAP "...\n...\n...\n", "Line 7:*past its height*"},
    {MAP "...\n..\n", "Line 6:*2 instead of 3*"},
    {MAP "...\n.#.\n", "Line 6:*“#”*"},
    {"type octile\nheight -2\n", "Line 2:*height -2*"},
    {"type octile\nheight 2\nmap\n..\n..\n", "*“width”*"},
    {"type octile\nheight 2\nwidth 16385\nmap\n", "*16,384 cells a side*"},
    {"type octile\nheight 9000\nwidth 9000\nmap\n", "*67,108,864*"},
    {"{}", "*not a Mazelens maze*"},
    {"{\"format\": \"mazelens\", \"version\": 3}", "*version 3*"},
    {"{\"format\": \"mazelens\", \"version\": \"1\"}", "*“version”*"},
    {JSON "\"rows\": [\"..\",\n\".\"]}", "Line 3:*1 instead of 2*"},
    {JSON "\"rows\": [\"S.\"]}", "Line 2:*“S”*"},
    {JSON "\"rows\": [\"..\", 5]}", "Line 2:*list of strings*"},
    {JSON "\"rows\": []}", "*list of strings*"},
    {JSON "\"rows\": [\"\"]}", "*at least one cell*"},
    {JSON "\"rows\": [\"..", "*cut short*"},
    {ROWS "\"rows\": [\".\"]}", "Line 3:*twice*"},
    {ROWS "\"a\": 1\n\"b\": 2}", "Line 3:*not valid JSON*"},
    {ROWS "\"a\": 1} {}", "*not valid JSON*"},
    {ROWS "/* \" */ \"a\": 1}", "*not valid JSON*"},
    {ROWS "\"start\": [2, 0]}", "Line 3:*start (2, 0) is outside*"},
    {ROWS "\"goal\": [-1, -1]}", "*“goal”*"},
    {ROWS "\"goal\": [0.5, 0]}", "*“goal”*"},
    {ROWS "\"goal\": [4294967296, 0]}", "*“goal”*"},
    {ROWS "\"goal\": [01, 0]}", "*not valid JSON*"},
    {ROWS "\"search\": {\"moves\": 4, \"moves\": 8}}", "*twice*"},
    {ROWS "\"search\": 4}", "*“search”*"},
    {ROWS "\"search\": {\"moves\": \"8\"}}", "*“moves” must be a number*"},
    {ROWS "\"search\": {\"ties\": 1}}", "*“ties” must be a string*"},
    {ROWS "\"search\": {\"moves\": 6}}", "Line 3:*“6”*"},
    {"RIFF\xc6\1\1\1WEBPVP8L", "*WebP picture*PNG*"},
};

static MzMazeFile *parse(const char *text, MzProgress *progress, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  return mz_maze_file_parse(bytes, progress, error);
}

static void test_readings(void) {
  for (const Reading *row = readings; row < readings + G_N_ELEMENTS(readings); row++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(MzMazeFile) file = parse(row->text, NULL, &error);
    g_auto(MzMaze) expected = mz_test_maze(row->rows);
    if (file == NULL || !mz_maze_equal(&file->maze, &expected))
      g_error("Misread: %s\n%s", row->text, error != NULL ? error->message : "");
    const guint shown = file->doubts > 0 ? 0 : file->notes->len - 1;
    const char *note = file->notes->len > 0 ? file->notes->pdata[shown] : "";
    if (row->note != NULL ? strstr(note, row->note) == NULL : *note != '\0')
      g_error("Wrong note: %s\n%s", row->text, note);
  }
}

static gboolean has_note(const char *text, const char *part) {
  g_autoptr(MzMazeFile) file = parse(text, NULL, NULL);
  for (guint i = 0; i < file->notes->len; i++)
    if (strstr(file->notes->pdata[i], part) != NULL)
      return TRUE;
  return FALSE;
}

static void test_size_lines(void) {
  g_assert_true(has_note("2 4\n0 0 1 1\n0 1 0 0\n0 1 0 1\n",
                         "Line 1 seems to give another size than the 4 × 3 cells"));
  g_assert_false(has_note("2 4\n0 1 0 0\n0 1 0 1\n", "another size"));
  g_assert_false(has_note("4 2\n3 2\n0 1 0 0\n0 1 0 1\n", "another size"));
  g_assert_true(has_note("3 2\n0 1\n0 0\n1 0\n", "Line 1, “3 2”"));
}

static void check_refused(const char *text, const char *message) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MzMazeFile) file = parse(text, NULL, &error);
  if (file != NULL || !g_pattern_match_simple(message, error->message))
    g_test_fail_printf("Expected %s, not: %s", message, error != NULL ? error->message : "a maze");
}

static void test_refusals(void) {
  for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++)
    check_refused(refusals[i].text, refusals[i].message);
}

static char *repeat(const char *head, const char *piece, int times, const char *tail) {
  GString *text = g_string_new(head);
  for (int i = 0; i < times; i++)
    g_string_append(text, piece);
  return g_string_free(g_string_append(text, tail), FALSE);
}

static void check_limit(const char *head, const char *piece, int most, const char *tail) {
  g_autofree char *at_limit = repeat(head, piece, most, tail);
  g_autofree char *past_limit = repeat(head, piece, most + 1, tail);
  g_autoptr(MzMazeFile) file = parse(at_limit, NULL, NULL);
  g_assert_nonnull(file);
  check_refused(past_limit, "*16,384 cells a side*");
}

static void test_sides(void) {
  check_limit("", ".", MZ_MAX_SIDE, "\n");
  check_limit("", ".\n", MZ_MAX_SIDE, "");
  check_limit("", "0,", MZ_MAX_SIDE, "\n");
  check_limit("[", "[0,1,0],", MZ_MAX_SIDE, "]");
  check_limit("+-+\n", "| |\n+-+\n", MZ_MAX_SIDE / 2 - 1, "");
  check_limit(JSON "\"rows\": [\"", ".", MZ_MAX_SIDE, "\"]}");
  check_limit(JSON "\"rows\": [", "\".\",", MZ_MAX_SIDE - 1, "\".\"]}");
}

static void test_depth(void) {
  for (int depth = 64; depth <= 65; depth++) {
    g_autofree char *tail = repeat("\"[[\\\"[\"", "]", depth - 1, "}");
    g_autofree char *text = repeat(ROWS "\"deep\": ", "[", depth - 1, tail);
    g_autoptr(MzMazeFile) file = parse(text, NULL, NULL);
    g_assert_cmpint(file != NULL, ==, depth == 64);
  }
  g_autofree char *brackets = g_strnfill(100000, '[');
  check_refused(brackets, "*limit of 64*");
}

static void test_cancel(void) {
  static const char *const texts[] = {"S.G", MAP "...\n...\n", ROWS "\"a\": 1}", "0,1",
                                      "+-+\n| |\n+-+"};
  static const char *const ids[] = {"text", "movingai", "maze", "matrix", "thin-wall"};
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
    MzProgress progress = {0};
    g_autoptr(MzMazeFile) file = parse(texts[i], &progress, NULL);
    g_assert_cmpstr(file->format->id, ==, ids[i]);
    g_assert_cmpfloat(mz_progress_get_fraction(&progress), ==, 1);
    g_autoptr(GError) error = NULL;
    mz_progress_cancel(&progress);
    g_assert_null(parse(texts[i], &progress, &error));
    g_assert_error(error, MZ_ERROR, MZ_ERROR_CANCELLED);
  }
}

static void test_map_moves(void) {
  g_autoptr(MzMazeFile) file = parse(MAP "...\n...\n", NULL, NULL);
  g_assert_true(file->options.diagonals);
  g_assert_cmpuint(file->given, ==, MZ_OPTION_BIT(MZ_OPTION_MOVES));
}

/* Whatever the damage, the answer is a maze or a message that can be shown. */
static void test_damage(void) {
  static const char pool[] = "#. SG25\n\r\t\"\\[]{}:,-e01x\xe9";
  MzRandom random = {7};
  for (int round = 0; round < 20000; round++) {
    g_autofree char *text =
        g_strdup(readings[mz_random_below(&random, G_N_ELEMENTS(readings))].text);
    for (guint i = mz_random_below(&random, 3); i < 3; i++)
      text[mz_random_below(&random, strlen(text))] = pool[mz_random_below(&random, strlen(pool))];
    g_autoptr(GError) error = NULL;
    g_autoptr(MzMazeFile) file = parse(text, NULL, &error);
    g_assert_cmpint(file == NULL, ==, error != NULL);
    g_assert_true(file != NULL || g_utf8_validate(error->message, -1, NULL));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/reading/readings", test_readings);
  g_test_add_func("/reading/size-lines", test_size_lines);
  g_test_add_func("/reading/refusals", test_refusals);
  g_test_add_func("/reading/sides", test_sides);
  g_test_add_func("/reading/depth", test_depth);
  g_test_add_func("/reading/cancel", test_cancel);
  g_test_add_func("/reading/map-moves", test_map_moves);
  g_test_add_func("/reading/damage", test_damage);
  return g_test_run();
}
