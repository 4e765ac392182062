/* A puzzle needs no tools. A click or an arrow key slides a tile, and to drag one onto another
 * swaps them. What is pointed at is the cursor of the keyboard. */
#include "mz-canvas.h"
#include "mz-document-puzzle.h"
#include "mz-editor.h"
#include "mz-puzzle-tools.h"
#include "mz-stage.h"
#include "mz-tiles-drawing.h"
#include "mz-widgets.h"

#include <glib/gi18n.h>

#define MZ_TYPE_PUZZLE_EDITOR (mz_puzzle_editor_get_type())
G_DECLARE_FINAL_TYPE(MzPuzzleEditor, mz_puzzle_editor, MZ, PUZZLE_EDITOR, GObject)

struct _MzPuzzleEditor {
  GObject parent_instance;
  MzWorkspace *workspace;
  GtkWidget *canvas;
  MzStage *stage;
  MzHit pressed; /* by the pointer, while its button is down */
  MzHit over;    /* where it has come to since */
  MzHit held;    /* to be swapped with the next place that is chosen */
  GSimpleAction *replay;
};

G_DEFINE_FINAL_TYPE(MzPuzzleEditor, mz_puzzle_editor, G_TYPE_OBJECT)

static const MzPuzzle *get_puzzle(const MzPuzzleEditor *self) {
  return mz_document_get_puzzle(self->workspace->document);
}

static gboolean is_place(MzHit part) {
  return part.kind == MZ_HIT_TILE || part.kind == MZ_HIT_GOAL_TILE;
}

static MzState get_board(const MzPuzzleEditor *self, MzHitKind kind) {
  return kind == MZ_HIT_GOAL_TILE ? get_puzzle(self)->goal : mz_stage_get_board(self->stage);
}

static void hold(MzPuzzleEditor *self, MzHit part) {
  if (!is_place(part) && !is_place(self->held))
    return;
  self->held = part;
  mz_tools_set_hint(self->workspace->tools,
                    is_place(part) ? _("Choose the tile to swap it with, or press Escape") : NULL);
  mz_canvas_redraw(MZ_CANVAS(self->canvas));
}

/* Only the start can be edited, so a search that shows another board goes back to it first. */
static gboolean may_edit(MzPuzzleEditor *self, MzHitKind kind) {
  if (!mz_tools_can_edit(self->workspace->tools))
    return FALSE;
  if (kind == MZ_HIT_GOAL_TILE || get_board(self, kind) == get_puzzle(self)->start)
    return TRUE;
  mz_viewport_mark(self->workspace->viewport, (MzHit){0});
  mz_player_rewind(self->workspace->player);
  return FALSE;
}

static void swap(MzPuzzleEditor *self, MzHit one, MzHit other) {
  hold(self, (MzHit){0});
  if (one.kind == other.kind && may_edit(self, one.kind))
    mz_document_swap_tiles(self->workspace->document,
                           one.kind == MZ_HIT_GOAL_TILE ? MZ_END_GOAL : MZ_END_START,
                           (int)one.index, (int)other.index);
}

/* A student may go back over boards that have been expanded. Any other is an answer. */
static void slide(MzPuzzleEditor *self, MzHit tile) {
  MzTools *tools = self->workspace->tools;
  const MzState board = get_board(self, tile.kind);
  const int blank = mz_tiles_find(board, 0);
  const int distance = mz_frame_measure(get_puzzle(self)->frame, blank, (int)tile.index);
  const MzState moved = mz_tiles_swap(board, blank, (int)tile.index);
  if (mz_tools_is_answering(tools)) {
    if (tile.kind == MZ_HIT_TILE &&
        (distance == 0 || (distance == 1 && !mz_stage_walk(self->stage, moved))))
      mz_tools_choose(tools, moved);
  } else if (distance == 1) {
    swap(self, tile, (MzHit){tile.kind, blank});
  } else if (may_edit(self, tile.kind) && distance > 1) {
    mz_tools_refuse(
        tools, _("Only a tile beside the blank can slide. Drag it onto another to swap them."));
  }
}

/* The pointer */

static const char *choose_cursor(gpointer editor, double x G_GNUC_UNUSED, double y G_GNUC_UNUSED,
                                 MzHit hit) {
  const MzPuzzleEditor *self = editor;
  if (is_place(self->pressed) && is_place(self->held))
    return "grabbing";
  return is_place(hit) ? "pointer" : NULL;
}

static void press(gpointer editor, double x, double y) {
  MzPuzzleEditor *self = editor;
  self->pressed = self->over = mz_viewport_hit(self->workspace->viewport, x, y);
}

static void drag(gpointer editor, double x, double y) {
  MzPuzzleEditor *self = editor;
  self->over = mz_viewport_hit(self->workspace->viewport, x, y);
  if (is_place(self->pressed) && self->over.index != self->pressed.index &&
      mz_tools_can_edit(self->workspace->tools))
    hold(self, self->pressed);
}

static void release(gpointer editor) {
  MzPuzzleEditor *self = editor;
  const MzHit pressed = self->pressed;
  self->pressed = (MzHit){0};
  if (is_place(pressed) && is_place(self->held))
    swap(self, self->held, self->over);
  else if (is_place(pressed))
    slide(self, pressed);
}

static gboolean cancel(gpointer editor) {
  MzPuzzleEditor *self = editor;
  const gboolean was_busy = is_place(self->pressed) || is_place(self->held);
  self->pressed = (MzHit){0};
  hold(self, (MzHit){0});
  return was_busy;
}

/* The keyboard */

static MzHit find_cursor(const MzPuzzleEditor *self) {
  const MzHit pointed = mz_viewport_get_pointed(self->workspace->viewport);
  return is_place(pointed) ? pointed
                           : (MzHit){MZ_HIT_TILE, mz_tiles_find(get_board(self, MZ_HIT_TILE), 0)};
}

static void go_to(MzPuzzleEditor *self, MzHitKind kind, int place) {
  if (place >= 0)
    mz_viewport_reveal(self->workspace->viewport, (MzHit){kind, place});
}

/* The cursor follows the tile, so that a screen reader tells of each move. */
static void push(MzPuzzleEditor *self, MzDirection way) {
  static const MzDirection opposites[] = {
      [MZ_NORTH] = MZ_SOUTH, [MZ_SOUTH] = MZ_NORTH, [MZ_WEST] = MZ_EAST, [MZ_EAST] = MZ_WEST};
  const int blank = mz_tiles_find(get_board(self, MZ_HIT_TILE), 0);
  const int place = mz_frame_step(get_puzzle(self)->frame, blank, opposites[way]);
  if (place < 0) {
    gtk_widget_error_bell(self->canvas);
    return;
  }
  slide(self, (MzHit){MZ_HIT_TILE, place});
  go_to(self, MZ_HIT_TILE, blank);
}

static void press_arrow(MzPuzzleEditor *self, MzDirection way, GdkModifierType keys) {
  const MzHit cursor = find_cursor(self);
  if ((keys & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) || is_place(self->held))
    go_to(self, cursor.kind, mz_frame_step(get_puzzle(self)->frame, (int)cursor.index, way));
  else if (mz_stage_has_solution(self->stage))
    mz_stage_step_solution(self->stage, way == MZ_WEST || way == MZ_NORTH);
  else
    push(self, way);
}

static void press_enter(MzPuzzleEditor *self) {
  const MzHit cursor = find_cursor(self);
  if (is_place(self->held))
    swap(self, self->held, cursor);
  else if (mz_stage_has_solution(self->stage))
    mz_stage_play_solution(self->stage);
  else if (mz_tools_is_answering(self->workspace->tools))
    mz_tools_choose(self->workspace->tools, get_board(self, MZ_HIT_TILE));
  else if (may_edit(self, cursor.kind))
    hold(self, cursor);
}

static gboolean press_key(gpointer editor, guint key, GdkModifierType keys) {
  MzPuzzleEditor *self = editor;
  const guint letter = keys & GDK_CONTROL_MASK ? 0 : gdk_keyval_to_lower(key);
  if (mz_key_get_direction(key) != MZ_DIRECTIONS)
    press_arrow(self, mz_key_get_direction(key), keys);
  else if (mz_key_is_enter(key))
    press_enter(self);
  else if (letter == GDK_KEY_s || letter == GDK_KEY_g)
    go_to(self, letter == GDK_KEY_s ? MZ_HIT_TILE : MZ_HIT_GOAL_TILE, 0);
  else
    return FALSE;
  return TRUE;
}

static void let_go(gpointer editor, gboolean has_focus) {
  if (!has_focus)
    cancel(editor);
}

static void dress(gpointer editor, MzScene *scene) {
  const MzPuzzleEditor *self = editor;
  mz_stage_dress(self->stage, scene);
  if (is_place(self->held))
    scene->marked = self->held;
  else if (is_place(scene->marked) && mz_stage_has_solution(self->stage))
    scene->marked = (MzHit){0}; /* tiles would slide through its ring */
}

static void on_player_changed(MzPuzzleEditor *self) {
  g_simple_action_set_enabled(self->replay, mz_stage_has_solution(self->stage));
}

static void mz_puzzle_editor_finalize(GObject *object) {
  MzPuzzleEditor *self = MZ_PUZZLE_EDITOR(object);
  cancel(self);
  gtk_widget_insert_action_group(self->canvas, "puzzle", NULL);
  g_object_unref(self->replay);
  g_object_unref(self->stage);
  G_OBJECT_CLASS(mz_puzzle_editor_parent_class)->finalize(object);
}

static void mz_puzzle_editor_class_init(MzPuzzleEditorClass *class) {
  G_OBJECT_CLASS(class)->finalize = mz_puzzle_editor_finalize;
}

static void mz_puzzle_editor_init(MzPuzzleEditor *self) {
  self->replay = g_simple_action_new("replay", NULL);
}

static gpointer create(MzWorkspace *workspace, GtkWidget *canvas,
                       GtkOverlay *overlay G_GNUC_UNUSED) {
  MzPuzzleEditor *self = g_object_new(MZ_TYPE_PUZZLE_EDITOR, NULL);
  self->workspace = workspace;
  self->canvas = canvas;
  self->stage = mz_stage_new(workspace, MZ_CANVAS(canvas));
  g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
  g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(self->replay));
  gtk_widget_insert_action_group(canvas, "puzzle", G_ACTION_GROUP(actions));
  MZ_CONNECT(self->replay, "activate", mz_stage_play_solution, self->stage);
  MZ_CONNECT(workspace->document, "changed", cancel, self);
  MZ_CONNECT(workspace->player, "changed", on_player_changed, self);
  on_player_changed(self);
  return self;
}

/* The table */

static gboolean asks_for_end(const MzWorld *world G_GNUC_UNUSED, gboolean is_due G_GNUC_UNUSED,
                             MzEnd *end G_GNUC_UNUSED) {
  return FALSE;
}

static const char *advise(const MzWorld *world, MzTool tool G_GNUC_UNUSED,
                          gboolean has_ends G_GNUC_UNUSED) {
  const MzPuzzle *puzzle = mz_world_get_puzzle(world);
  return puzzle->start == puzzle->goal
             ? _("Solved! Shuffle it, or slide some tiles")
             : _("Ready: press Space to run. Click a tile to slide it, or drag it to swap");
}

/* The same frame has the same bounds. */
static gboolean is_akin(const MzWorld *world, MzRect bounds,
                        const MzDrawing *drawing G_GNUC_UNUSED) {
  g_autoptr(MzDrawing) now = mz_drawing_new(world, NULL, NULL, NULL);
  return now->bounds.width == bounds.width && now->bounds.height == bounds.height;
}

static char *describe(const MzDrawing *drawing, MzState shown, MzHit part) {
  const MzPuzzle *puzzle = mz_drawing_get_tiles(drawing)->puzzle;
  if (!is_place(part))
    return NULL;
  const gboolean is_goal = part.kind == MZ_HIT_GOAL_TILE;
  const MzState board = is_goal ? puzzle->goal : shown;
  const int tile = mz_tiles_get(board, (int)part.index);
  const div_t at = div((int)part.index, puzzle->frame.width);
  g_autofree char *content = tile > 0 ? g_strdup_printf(_("tile %d"), tile) : g_strdup(_("blank"));
  const char *format = board == puzzle->start ? _("Start %s, row %d, column %d: %s")
                                              : _("Board %s, row %d, column %d: %s");
  return g_strdup_printf(is_goal ? _("Goal %s, row %d, column %d: %s") : format,
                         mz_tiles_write((char[MZ_NAME_SIZE]){0}, puzzle->frame, board), at.quot + 1,
                         at.rem + 1, content);
}

static gboolean suits_tree(const MzWorld *world) {
  return mz_frame_count(mz_world_get_puzzle(world)->frame) <= MZ_MOST_PLACES_SURVEYED;
}

const MzEditorKind mz_puzzle_editor = {
    .name = N_("Puzzle"),
    .keys = N_("An arrow key slides a tile. With Shift it moves the cursor, and Enter picks two "
               "tiles to swap. G goes to the goal, and S to the start"),
    .no_path = N_("This cannot be solved. Drag one tile onto another to swap them, or shuffle"),
    .menus = MZ_RESOURCE("mz-puzzle-menus.ui"),
    .speed_key = "graph-speed",
    .tool_ids = {"slide", "slide", "slide", "slide", "slide"},
    .add_tools = mz_puzzle_tools_add,
    .asks_for_end = asks_for_end,
    .advise = advise,
    .is_akin = is_akin,
    .describe = describe,
    .suits_tree = suits_tree,
    .has_no_overlays = TRUE,
    .tree_share = 0.66,
    .methods = {.create = create,
                .choose_cursor = choose_cursor,
                .press = press,
                .drag = drag,
                .release = release,
                .cancel = cancel,
                .press_key = press_key,
                .let_go = let_go,
                .dress = dress},
};
