/* Character mazes, number matrices and thin-wall mazes as people keep them. Each is also read as
 * Windows saves it. */
#include "mz-error.h"
#include "mz-format.h"
#include "mz-test.h"

#include <string.h>

#define SMALL "#S#/#../##G"
#define PLAIN ".#../...#/##.."
#define ROOMS "#####/#S..#/###.#/#G..#/#####"
#define LAYOUT "*no maze in a layout that Mazelens reads*"
#define GAPS "#S###/#...#/###.#/#...#/###G#"

typedef struct {
  const char *text;
  const char *answer; /* the rows, or a glob for the message if it starts with * or "Line" */
} Sample;

static const Sample characters[] = {
    {"%S%\n%..\n%%G\n", SMALL},
    {"*A*\n*00\n**B\n", SMALL},
    {"@s@\n@10\n@@e\n", SMALL},
    {"XSX\nX  \nXXF\n", SMALL},
    {"xSx\nx..\nxxT\n", SMALL},
    {"█P█\n█  \n██G\n", SMALL},
    {"第一关：迷宫\n■起■\n■□□\n■■终\n", SMALL},
    {"3 * 3\n*S*\n*00\n**E\n", SMALL},
    {"10 10\n#S#\n#00\n##G\n0 0\n", SMALL},
    {"* S *\n* 0 0\n* * G\n", SMALL},
    {"# Step\n#S#\n#  \n##G\n", SMALL},
    {"*********\n* Title *\n*********\n#S#\n#..\n##G\n", SMALL},
    {"+-------+\n| Title |\n+-------+\n\n#S#\n#..\n##G\n", SMALL},
    {"#S#\n#..\n##G\n\npath = [(1, 0), (1, 1), (2, 1), (2, 2)]\n", SMALL},
    {"#S#\n#..\n##G\n\n1,0\n1,1\n2,1\n2,2\n", SMALL},
    {"#S#\n#..\n##G\n\n[[1, 0, 1], [1, 0, 0], [1, 1, 0]]\n% a\n% b\n", SMALL},
    {"| a | b |\n|---|---|\n| 1 | 2 |\n#S#\n#..\n##G\n", SMALL},
    {"0000\n0*00\n0000\n", "..../.#../...."},
    {"S2#\n019\n", "S2#/..9"},
    {"XXXXXX\nXSX XX\nX    E\nXXXXXX\n", "######/#S#.##/#....G/######"},
    {"██S ██\n██    \n████ G\n", SMALL},
    {"■■■■■\n■起    ■\n■■■  ■\n■终    ■\n■■■■■\n", ROOMS},
    {"■■■■■\n■S　　■\n■■■　■\n■G　　■\n■■■■■\n", ROOMS},
    {"%%%%%\n%P G%\n%o%.%\n%%%%%\n", "#####/#S..#/#.#G#/#####"},
    {"%P%\n%..\n%%G\n", SMALL},
    {"# ###\n#   #\n### #\n#   #\n### #\n", GAPS},
    {"#   ###\n#     #\n#     #\n#      \n#######\n", "#.S.###/#.....#/#.....#/#.....G/#######"},
    {"# # #\n#   #\n### #\n", "#.#.#/#...#/###.#"},
    {"..#..\n..#..\n..#..\n", "..#../..#../..#.."},
    {"#S###\n#...#\n###.#\n", "#S###/#...#/###.#"},
    {"#S#\n#**\n##G\n", "Line 2:*“*” in column 2*"},
    {"#S#\n#T.\n##G\n", "Line 2:*“T”*"},
    {"#S#\n#?!\n##G\n", "Line 2:*“?”*too: !*"},
    {"WSW\nWOO\nWWG\n", "Line 1:*“W”*"},
    {"*S*\n*0\n**G\n", "Line 2:*2 instead of 3*"},
    {"_!_!_!\n_!S  !\n_!___!\n", LAYOUT},
    {"0,0,wall,no,no\n0,1,no,no,no\n1,0,wall,wall,no\n1,1,no,wall,wall,key\n", LAYOUT},
    {"{\n\n(0,0):['R'],\n\n(0,1):['L','D'],\n\n(1,1):['U']\n\n}\n", LAYOUT},
    {"+-+-+| | |+-+-+\n", LAYOUT},
    {"#.#.#\n#.#\n#...#.\n#S..G\n#.\n", "Line 1:*5 instead of 6*"},
    {"10\n10\nXOXO\nOXOX\nXOXO\nOXOX\nXOXO\n", "Line 3:*“O”*"},
    {"Steps = 90\nRows = 2\nCols = 3\n#$#\n", LAYOUT},
    {"#######\n#S-O-O#\n#|###|#\n#O-O#G#\n#######\n", "Line 2:*“-”*"},
    {"+-------+\n|       |\n|  ###  |\n+-------+\n", "Line 1:*“+”*"},
    {"PPSP\nPCCP\nPCPP\n", "Line 1:*“P”*too: C*"},
    {"10x1\n0001\n011y\n", "Line 3:*“y”*"},
    {"3\n4\nOXOX\nOXOO\nXOXO\n", "Line 3:*“O”*"},
    {"# S # #\n # . . #\n# . # G\n", LAYOUT},
    {"* # * *\n # * # *\n* * # #\n", LAYOUT},
    {"#\n \nS\nG\n#####\n#S G#\n#####\n", LAYOUT},
    {"*\n_\nS\n*****\n*S_G*\n*****\n", LAYOUT},
    {"2/2/y\n1001n/1100y/\n0011n/0110n/\n", LAYOUT},
    {"_S_X_\n_XX_\n___X\nX__G\n", "Line 1:*5 instead of 4*"},
    {"3,3\n1,0\n2,2\nX0X\nX00\nXX0\n", "#.#/#../##."},
    {"3,3,\n#S#\n#  \n##G\n", SMALL},
    {"+1 NA NA *2\nNA -3 NA +1\n*2 NA -1 NA\n", LAYOUT},
    {"0101 0100 0000\n1100 0000 0011\n1101 0000 1100\n", LAYOUT},
    {"3,3:1:9:221310110\n", LAYOUT},
    {"3x3* o12\n*S*\n*  \n**G\n", SMALL},
    {"12 10\n4 1\n9 7\n#;#;#\n#;#;#\n#;#;#\n#;#;#\n#;#;#\n#;S;#\n#;.;.\n#;#;G\n",
     "###/###/###/###/###/" SMALL},
    {"012345678901\n#S........G#\n", "Line 1:*number the columns*"},
    {"#S..G#\n123456\n", "Line 2:*number the columns*"},
    {"  012345\n0 ######\n1 #S  G#\n", "Line 1:*number the columns*"},
    {" 0123\n0S.#.\n1...G\n", "Line 1:*number the columns*"},
    {"1 ###\n2 #S#\n3 #G#\n4 ###\n", "Line 1:*or rows*"},
    {"234567\nS.#..G\n", "234567/S.#..G"},
    {"S.#G\n1234\n....\n", "S.#G/.234/...."},
    {"#,S,#\n#,.,.\n#,#,G\n", SMALL},
    {"My maze;;\n#;S;#\n#;;\n#;#;G\n", SMALL},
    {"#\tS\t#\n#\t.\t.\n#\t#\tG\n", SMALL},
    {"█, S, █,\n█, ., .,\n█, █, G,\n", SMALL},
    {"maze = [\n  \"#S#\",  # top\n  \"#  \",\n  \"##G\",\n]\n", SMALL},
    {"char *maze[] = {\"#S#\",\n\"#..\",\n\"##G\"};\n", SMALL},
    {"[\"#S#\",\"#..\",\"##G\"]", SMALL},
    {"m = [['#','S','#'],\n['#',' ',' '], ['#','#','G']]\n", SMALL},
    {"\n#,S,#\n#,?,.\n#,#,G\n", "Line 3:*“?” in column 2*"},
    {"#####\n#S,,#\n#,,,#\n#,,,#\n#####\n", "Line 2:*“,”*"},
    {"char *m[] = {\n{\"#S#\"},\n{\"#..\"},\n{\"##G\"},\n};\nf(0, 1);\n", SMALL},
    {"m = @\"#S#\n      #..\n      ##G\";\n", SMALL},
    {"###\n#.#\n###\n\n###\n#.#\n###\n", "Line 5:*several mazes*"},
    {"S***\n.#.*\n...G\n", "Line 1:*“*” in column 2*"},
};

static const Sample matrices[] = {
    {"0100\n0001\n1100\n", PLAIN},
    {"3 4\n0100\n0001\n1100\n0 0\n2 3\n", PLAIN},
    {"迷宫数据\n3 4\n 0  1  0  0 \n 0  0  0  1 \n 1  1  0  0 \n", PLAIN},
    {"0\t1\t0\t0\n0\t0\t0\t1\n1\t1\t0\t0\n", PLAIN},
    {"0,1,0,0,\n\n0,0,0,1,\n\n1,1,0,0,\n", PLAIN},
    {"sep=;\nMy maze;;;\n;;;\n\"0\";\"1\";\"0\";\"0\"\n0;0;0;1\n1;1;0;0\n;;;\n", PLAIN},
    {"A;B;C;D\n0;1;0;0\n0;0;0;1\n1;1;0;0\n", PLAIN},
    {"x0,x1,x2,x3\n0,1,0,0\n0,0,0,1\n1,1,0,0\n", PLAIN},
    {"列1,列2,列3,列4\n0,1,0,0\n0,0,0,1\n1,1,0,0\n", PLAIN},
    {",0,1,2,3\n0,0,1,0,0\n1,0,0,0,1\n2,1,1,0,0\n", PLAIN},
    {"0,1,2,3,4\n0,1,0,0,0\n0,0,0,1,0\n", ".#.../...#."},
    {",,,,\n,0,1,0,0\n,0,0,0,1\n,1,1,0,0\n", PLAIN},
    {"0.0 1.000e+00 0E+00 0.0\n0.0 0.0 0.0 1.0\n1.0 1.0 0.0 0.0\n", PLAIN},
    {"[[0,1,0,0],[0,0,0,1],[1,1,0,0]]", PLAIN},
    {"[[0. 1. 0. 0.]\n [0. 0. 0. 1.]\n [1. 1. 0. 0.]]\n", PLAIN},
    {"[\n [\n  0,\n  1\n ],\n [\n  0,\n  0\n ]\n]\n", ".#/.."},
    {"{\"name\": \"a\", \"grid\": [[0,1,0,0],[0,0,0,1],[1,1,0,0]], \"n\": 3}", PLAIN},
    {"moves = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (-1, -1), (1, -1), (-1, 1)]\n"
     "maze = np.array([  # 1 is a wall :)\n [0, 1, 0, 0],  # top\n [0, 0, 0, 1],\n [1, 1, 0, "
     "0],\n])\n",
     PLAIN},
    {"#define N 3\nint maze[3][4] = {\n{0,1,0,0}, /* [a] */\n{0,0,0,1}, // b\n{1,1,0,0}};\n",
     PLAIN},
    {"int maze[] = {0,1,0,0, // top\n  0,0,0,1,\n  1,1,0,0};\n", PLAIN},
    {"maze = [\n  \"0100\",\n  \"0001\",\n  \"1100\",\n]\n", PLAIN},
    {"[0, 1, 0, 0]\n[0, 0, 0, 1]\n[1, 1, 0, 0]\n", PLAIN},
    {"M = [0 1 0 0;\n0 0 0 1;\n1 1 0 0];\n", PLAIN},
    {"1 2 1\n1 0 0\n1 1 3\n", SMALL},
    {"1S1\n100\n11E\n", SMALL},
    {"[[1,'S',1],[1,0,0],[1,1,'G']]", SMALL},
    {"10111\n10001\n11101\n10001\n11101\n", GAPS},
    {"1,S,S\n1,G,G\n", "#S./#G."},
    {"1,2,1\n1,0,0\n", "Line 1:*“2” in column 2*"},
    {"1,0,1\n1,255,0\n", "Line 2:*“255”*"},
    {"0,1,0\nX,X,X\n0,0,0\n", "Line 2:*“X”*"},
    {"X,X,X\n0,1,0\n0,0,0\n", "Line 1:*“X”*"},
    {"0100\n0?01\n1100\n", "Line 2:*“?”*"},
    {"0100\n0001\n110\n", "Line 3:*3 instead of 4*"},
    {"0,1,0\n0,0,0,1\n1,1,0,0\n", "Line 1:*3 instead of 4*"},
    {"0,1,0,0\n0,0,0,1\n1,1", "Line 3:*2 instead of 4*"},
    {"2 0 0 3\n1 1 0 0 1\n0 0 0 0 0\n", "Line 1:*4 instead of 5*"},
    {"0,1,0\n0,,1\n", "Line 2:*empty*"},
    {"1,1,\n,1,1\n", "Line 2:*empty*"},
    {"0,1,0\n0,0,1\n\n1,1,0\n", "Line 3:*empty line*"},
    {"[[0,1,0],\n[0,1],\n[1,1,0]]", "Line 2:*2 instead of 3*"},
    {"[[0,1,0],\n[0,1,1],\n", "*cut short*"},
    {"[0 1 0; 1 0 0]", LAYOUT},
    {"uint8_t m[] = {\n0b0100,\n0b0001,\n0b1100,\n};\n", PLAIN},
    {"m = [0B0100,\n0B0001,\n0B1100]\n", PLAIN},
    {" ______\n|      |\n| Maze |\n|______|\n\n0100\n0001\n1100\n", PLAIN},
    {",1,0,0\n0,0,0,1\n1,1,0,0\n", "Line 1:*3 instead of 4*"},
    {"0b01\n1a00\n", ".G.#/#S.."},
    {"room,N,S,W,E,seen\n1,,3,,2,1\n2,,,1,,\n3,1,4,,,\n4,3,,,5,\n", LAYOUT},
    {"[6,8]\n(0,1)\n(7,0) | (5,3)\n(2,0,1,1)\n(4,2,1,1)\n", LAYOUT},
    {"18 15 0 96 1 0\n79 15 0 32 1 0\n92 15 0 17 0 0\n", LAYOUT},
    {"M 1 1 0 M\nM 0 0 1 1\n1 0 1 M 0\n0 0 0 0 1\n", "Line 1:*“M”*"},
};

static const Sample thin_walls[] = {
    {"+-+-+\n|S  |\n+-+ +\n|G  |\n+-+-+\n", ROOMS},
    {"Level 1\n-------\n+--+--+\n|p    |\n+--+  +\n| g   |\n+--+--+\n| is a wall\n", ROOMS},
    {"  o---o---o\n  | S     |\n  o---o   o\n  | G     |\n  o---o---o\n", ROOMS},
    {".--.--.\n|S  . |\n.--.  .\n|G    |\n.--.--.\n", ROOMS},
    {"+ - + - +\n| S     |\n+ - +   +\n| G     |\n+ - + - +\n", ROOMS},
    {"2 2\n - - \n|S .|\n -   \n|F .|\n - - \n", ROOMS},
    {"迷宫\n┌───────┐\n│ S     │\n├───╴   │\n│ E     │\n└───────┘\n", ROOMS},
    {"╔══╦══╗\n║A    ║\n╠══╝  ║\n║B    ║\n╚═════╝\n", ROOMS},
    {"+--+--+\n|S    |\n|     |\n+--+  +\n|     |\n|G    |\n+--+--+\n", ROOMS},
    {"+  +--+\n|     |\n+--+  +\n|     |\n+--+  +\n", GAPS},
    {"+S +--+\n|     |\n+--+  +\n|     |\n+--+ E+\n", GAPS},
    {"+--+--+\n      |\n+--+  +\n|      \n+--+--+\n", "#####/S...#/###.#/#...G/#####"},
    {" - -\n|S .|\n\n|.|F|\n - -\n", "#####/#S..#/#.#.#/#.#G#/#####"},
    {"+--+--+\n|S  ? |\n+--+--+\n", "Line 2:*“?” in column 5*"},
    {"+--+--+\n|S  | |\n+--+--+\n", "Line 2:*line up*"},
    {"+--+--+\n|SG   |\n+--+--+\n", "Line 2:*second symbol*"},
    {"+--+--+\n|S    |\n+--+  +\n|G    |\n", "Line 4:*bottom wall*"},
    {"+-+\n| |\n+-+\n\n+-+\n| |\n+-+\n", "Line 4:*empty line*"},
    {"┌─┬─┐\n│ ╵ │\n└───┘\n", "Line 2:*line up*"},
    {"+---+---+\n| S |   |\n+- -+- -+\n|     G |\n+---+---+\n", "Line 3:*gap in column 3*"},
    {"+-------+\n|S      |\n| ----- |\n|      G|\n+-------+\n", "Line 3:*gap in column 2*"},
    {"+-------+\n|S  |   |\n|   |   |\n|      G|\n+-------+\n", "Line 4:*gap in column 5*"},
    {"┌──┬──┐\n│S │  │\n│     │\n│  │ G│\n└──┴──┘\n", "Line 3:*gap in column 4*"},
    {"+--+--+\n|S    |\n+-- --+\n|G    |\n+--+--+\n", "Line 3:*gap in column 4*"},
    {" G\n+  +--+\n|     |\n+--+  +\n    S\n", "#G###/#...#/###S#"},
    {" _ _\n|_  |\n|_ _|\n", "#####/#...#/###.#/#...#/#####"},
    {"Maze 1\n_____\n|S|G|\n|___|\n", "#####/#S#G#/#.#.#/#...#/#####"},
    {"_____\n|__S|\n|___|\n", LAYOUT},
    {".  .__.\n|__.  |\n|__.  |\n", "#S###/#...#/###.#/#...#/###G#"},
    {" ___ ___\n|_  |   |\n|___|___|\n", LAYOUT},
    {"+-+-+\n|   |\n+-+-+\n\nSolved\n+-+-+\n|1 2|\n+-+-+\n", "Line 4:*empty line*"},
    {"    B\n+  +--+\n|     |\n+--+  +\n", "#S###/#...#/###G#"},
};

static MzMazeFile *parse(const char *text, const MzReading *reading, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  return mz_maze_file_parse_as(bytes, reading, NULL, error);
}

static void check(const Sample *sample, GBytes *bytes, const char *encoding,
                  const MzFormat *format) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MzMazeFile) file =
      mz_maze_file_parse_as(bytes, &(MzReading){.encoding = encoding}, NULL, &error);
  gboolean is_right = FALSE;
  if (*sample->answer == '*' || *sample->answer == 'L') {
    is_right = file == NULL && g_pattern_match_simple(sample->answer, error->message);
  } else if (file != NULL) {
    g_auto(MzMaze) expected = mz_test_maze(sample->answer);
    is_right = file->format == format && mz_maze_equal(&file->maze, &expected);
  }
  if (!is_right) {
    g_test_message("%s\ngave: %s", sample->text, file != NULL ? file->format->id : error->message);
    g_test_fail();
  }
}

static void check_family(const Sample *samples, gsize count, const MzFormat *format) {
  for (const Sample *sample = samples; sample < samples + count; sample++) {
    g_autoptr(GBytes) plain = g_bytes_new(sample->text, strlen(sample->text));
    check(sample, plain, NULL, format);
    g_autoptr(GString) text = g_string_new(sample->text);
    g_string_replace(text, "\n", "\r\n", 0);
    g_string_prepend(text, "\xef\xbb\xbf");
    g_autoptr(GBytes) windows = g_bytes_new(text->str, text->len);
    check(sample, windows, NULL, format);
    gsize size = 0;
    char *wide = g_convert(text->str, -1, "UTF-16LE", "UTF-8", NULL, &size, NULL);
    g_autoptr(GBytes) unicode = g_bytes_new_take(wide, size);
    check(sample, unicode, "UTF-16", format);
  }
}

static void test_samples(void) {
  check_family(characters, G_N_ELEMENTS(characters), &mz_format_text);
  check_family(matrices, G_N_ELEMENTS(matrices), &mz_format_csv);
  check_family(thin_walls, G_N_ELEMENTS(thin_walls), &mz_format_thin);
}

/* Only the command line's reading names a flag, and it adds that to the same words. */
static char *tell(const char *text, gboolean names_flags) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MzMazeFile) file = parse(text, &(MzReading){.names_flags = names_flags}, &error);
  return g_strdup(file != NULL ? file->notes->pdata[0] : error->message);
}

static void test_flags(void) {
  static const char *const cases[][2] = {
      {"0,1\n0,0\n", "--invert"},
      {"S?G\n", "--symbol"},
      {"S1#\n12G\n", "--symbol 1=wall"},
      {"#S..G#\n123456\n", "--symbol 1=floor"},
      {"+--+--+\n|S  | |\n+--+--+\n", "--symbol '|=wall'"},
      {"+----+----+\n|S        |\n+-  -+----+\n|        G|\n+----+----+\n", "--symbol '|=wall'"},
      {"S\xa1\xf6G\n", "--encoding"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *plain = tell(cases[i][0], FALSE);
    g_autofree char *advised = tell(cases[i][0], TRUE);
    g_assert_null(strstr(plain, "--"));
    g_assert_true(g_str_has_prefix(advised, plain));
    g_assert_nonnull(strstr(advised, cases[i][1]));
  }
}

static void check_with(const char *text, const MzReading *reading, const char *rows) {
  g_autoptr(GError) error = NULL;
  g_autoptr(MzMazeFile) file = parse(text, reading, &error);
  g_assert_no_error(error);
  g_auto(MzMaze) expected = mz_test_maze(rows);
  g_assert_true(mz_maze_equal(&file->maze, &expected));
}

static void test_choices(void) {
  static const MzSymbol symbols[] = {
      {.text = "W", .meaning = 7},
      {.text = "W", .meaning = 0},
      {.text = "O", .meaning = 1},
      {.text = "255", .meaning = 5},
      {.text = "|", .meaning = 0},
      {.text = "-", .meaning = 0},
      {.text = "9", .meaning = MZ_MEANS_GOAL},
  };
  MzReading reading = {.symbols = symbols, .symbol_count = G_N_ELEMENTS(symbols)};
  check_with("WSW\nWOO\nWWG\n", &reading, SMALL);
  check_with("----\n|S.G\n----\n", &reading, "####/#S.G/####");
  check_with("123456\nS.#..G\n",
             &(MzReading){.symbols = &(MzSymbol){.text = "1", .meaning = 1}, .symbol_count = 1},
             ".23456/S.#..G");
  const MzReading upright = {.symbols = &symbols[4], .symbol_count = 1};
  check_with("+---+\n|S| |\n|  G|\n+---+\n", &upright, "#####/#S#.#/#..G#/#####");
  check_with("┌─┬─┐\n│S│ │\n│  G│\n└───┘\n", &upright, "#####/#S#.#/#..G#/#####");
  const MzReading ones = {.symbols = &(MzSymbol){.text = "1", .meaning = 0}, .symbol_count = 1};
  check_with("1111111\n1S    1\n11111 1\n1G    1\n1111111\n", &ones,
             "#######/#S....#/#####.#/#G....#/#######");
  check_with("11111\n1S  1\n111 1\n1G  1\n11111\n", &ones, ROOMS);
  reading.invert = TRUE;
  check_with("0,1,255\n1,9,0\n", &reading, "#.5/.G#");
}

static void test_lenient(void) {
  static const char text[] = "#S#\n#??\n##G\n";
  g_autoptr(GError) error = NULL;
  g_assert_null(parse(text, NULL, &error));
  g_assert_error(error, MZ_ERROR, MZ_ERROR_UNCLEAR);
  const MzReading reading = {.lenient = TRUE};
  check_with(text, &reading, SMALL);
  g_autoptr(MzMazeFile) file = parse(text, &reading, NULL);
  g_autoptr(GString) list = g_string_new(NULL);
  for (guint i = 0; i < file->symbols->len; i++) {
    const MzSymbol symbol = g_array_index(file->symbols, MzSymbol, i);
    g_string_append_printf(list, "%s×%d=%d%s ", symbol.text, (int)symbol.count, symbol.meaning,
                           symbol.is_unexplained ? "!" : "");
  }
  g_assert_cmpstr(list->str, ==, "#×5=0 S×1=10 ?×2=1! G×1=11 ");
}

typedef struct {
  const char *wall;
  const char *floor;
  const char *before; /* each row */
  const char *after;
} Style;

/* A style without a wall is drawn with thin walls. */
static const char *spell(const Style *style, MzPoint cell, gboolean is_open) {
  if (style->wall != NULL)
    return is_open ? style->floor : style->wall;
  if (cell.x % 2 != 0)
    return is_open ? "   " : "---";
  if (is_open)
    return " ";
  return cell.y % 2 == 0 ? "+" : "|";
}

/* A walled grid of rooms in any style, with a title, gives the same walls. */
static void test_styles(void) {
  static const Style styles[] = {
      {"%", " ", "", "\n"},    {"*", "0", "", "\n"},        {"X", ".", "  ", "\n"},
      {"██", "  ", "", "\n"},  {"1", "0", "", "\n"},        {"1;", "0;", "", "\n"},
      {"1 ", "0 ", " ", "\n"}, {"1, ", "0, ", "[", "],\n"}, {NULL, NULL, "", "\n"},
  };
  MzRandom random = {6};
  for (guint round = 0; round < 2000; round++) {
    const Style *style = &styles[round % G_N_ELEMENTS(styles)];
    const int width = 5 + 2 * (int)mz_random_below(&random, 8);
    const int height = 3 + 2 * (int)mz_random_below(&random, 8);
    g_autoptr(MzGrid) grid = mz_grid_new(width, height, MZ_WALL);
    g_autoptr(GString) text = g_string_new(round % 2 == 0 ? "The old maze\n" : "");
    for (int y = 0; y < height; y++) {
      g_string_append(text, style->before);
      for (int x = 0; x < width; x++) {
        const gboolean is_open = x > 0 && y > 0 && x < width - 1 && y < height - 1 &&
                                 x % 2 + y % 2 + (int)mz_random_below(&random, 2) >= 2;
        mz_grid_set(grid, (MzPoint){x, y}, is_open ? MZ_FLOOR : MZ_WALL);
        g_string_append(text, spell(style, (MzPoint){x, y}, is_open));
      }
      g_string_append(text, style->after);
    }
    g_autoptr(MzMazeFile) file = parse(text->str, NULL, NULL);
    if (file == NULL || !mz_grid_equal(file->maze.grid, grid))
      g_error("Misread:\n%s", text->str);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/families/samples", test_samples);
  g_test_add_func("/families/choices", test_choices);
  g_test_add_func("/families/lenient", test_lenient);
  g_test_add_func("/families/styles", test_styles);
  g_test_add_func("/families/flags", test_flags);
  return g_test_run();
}
