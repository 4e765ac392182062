/* Everything that the painter needs for one picture, whatever the kind of problem. */
#pragma once

#include "mz-audit.h"
#include "mz-palette.h"
#include "mz-timeline.h"

typedef struct MzDrawing MzDrawing;

typedef enum {
  MZ_OVERLAY_NONE,
  MZ_OVERLAY_HEAT,      /* in place of the search, expansions over the whole run */
  MZ_OVERLAY_HEURISTIC, /* in place of the search, an audit */
  MZ_OVERLAY_ORDER,     /* each state's number in the order of expansion */
} MzOverlay;

/* The overlay, or NONE if it means nothing for this algorithm. */
MzOverlay mz_overlay_for(MzOverlay overlay, const MzAlgorithm *algorithm);

/* What is shown of a run. */
typedef enum {
  MZ_VIEWS_PROBLEM,
  MZ_VIEWS_TREE,
  MZ_VIEWS_BOTH,
  MZ_VIEWS_COUNT,
} MzViews;

/* "problem", "tree" or "both". */
const char *mz_views_get_id(MzViews views);

/* Where a drawing lies in the painted area. Every kind of drawing is measured in cells. */
typedef struct {
  double cell; /* the side of a cell */
  double x;    /* where the drawing's 0, 0 is */
  double y;
} MzView;

typedef struct {
  double x;
  double y;
  double width;
  double height;
} MzRect;

typedef enum {
  MZ_HIT_NONE,
  MZ_HIT_STATE,    /* a cell or a node */
  MZ_HIT_NAME,     /* the name in a node */
  MZ_HIT_ESTIMATE, /* the line beneath it, where h is */
  MZ_HIT_EDGE,
  MZ_HIT_COST, /* the label of an edge */
  MZ_HIT_TILE, /* a place on a puzzle's large board, which may be the blank */
  MZ_HIT_GOAL_TILE,
} MzHitKind;

/* A part of a drawing. Zeroed, it is none. */
typedef struct {
  MzHitKind kind;
  guint64 index; /* a state, the index of an edge, or a place */
} MzHit;

/* A state and how it was come to, for a kind that shows one at a time. */
typedef struct {
  MzState state;
  MzState before; /* one move away; or MZ_NO_STATE */
  guint64 moves;  /* from the end of this side */
  MzSide side;
} MzShown;

typedef struct {
  const MzDrawing *drawing;
  const MzOptions *options; /* for how places are named; or NULL for the defaults */
  const MzPicture *picture; /* NULL for the world alone; else it has the drawing's states */
  const MzOutline *outline; /* of its run, whose end the colours lead up to; or NULL to end now */
  const MzSpace *margin;    /* whose radius is drawn where there is no picture; or NULL */
  const MzPalette *palette;
  MzView view;
  int width;
  int height;
  double scale; /* device pixels to a unit */
  gboolean grid_lines;
  gboolean values;   /* f, g and h, where there is room */
  gboolean conceals; /* all that a student must work out: f, g, and any h that is not given */
  gboolean flaws;    /* rings the node or edge that spoils the picture's heuristic */
  gboolean vector;   /* outlines in place of pixels, for a view of the whole drawing */

  MzOverlay overlay;    /* needs the picture */
  const MzAudit *audit; /* for MZ_OVERLAY_HEURISTIC, which shows the search without one */

  MzHit pointed;       /* outlined, with the path to it */
  MzHit marked;        /* outlined boldly */
  const MzChip *chips; /* ringed, as the current state always is */
  guint chip_count;

  /* For a kind that shows one state at a time. */
  const MzShown *shown; /* in place of the step's own; or NULL */
  double slide;         /* the share of the move to it that is still to come; 0 at rest */
  gboolean sums_up;     /* nothing can move, so a path that was found is shown whole */
} MzScene;

/* A line through states. */
typedef struct {
  const MzState *states;
  gsize length;
  const guint64 *set; /* the same states as in mz-state-set.h, or NULL */
  MzColour colour;
  gboolean is_thin;
  gboolean is_found;    /* the path that the search ended with */
  gboolean is_reversed; /* its moves lead from later states to earlier ones */
} MzRoute;

/* The way to the current state, or the path that was found. It may borrow the array of states. */
MzRoute mz_scene_find_route(const MzScene *scene, GArray *states);

/* From the pointed state back along its parents. It borrows the array. */
MzRoute mz_scene_find_pointed_route(const MzScene *scene, GArray *states);

/* Whole pixels keep the cells equal, and are worth the room once they waste little of it. */
double mz_view_round_cell(double cell, double scale);

/* The nearest length of whole device pixels, and at least one. */
double mz_scene_round_length(const MzScene *scene, double length);

/* The state that the step has just expanded, while the search is shown and goes on; or MZ_NO_STATE.
 */
MzState mz_scene_get_current(const MzScene *scene);

/* The goal at which the search that is shown has ended, or MZ_NO_STATE. */
MzState mz_scene_get_found(const MzScene *scene);

/* The place of a step in the order of expansion, which IDA* counts afresh in each iteration. */
guint32 mz_scene_number_step(const MzScene *scene, guint64 step);
/* That of a state's latest expansion, or 0 if it is not shown as expanded. */
guint32 mz_scene_number_expansion(const MzScene *scene, MzState state);

static inline gboolean mz_scene_shows_heat(const MzScene *scene) {
  return scene->overlay == MZ_OVERLAY_HEAT && scene->picture != NULL &&
         scene->picture->heats != NULL;
}

static inline gboolean mz_scene_shows_search(const MzScene *scene) {
  return scene->picture != NULL && scene->audit == NULL && !mz_scene_shows_heat(scene);
}

/* None for MZ_NO_STATE. */
static inline MzHit mz_hit_state(MzState state) {
  return state != MZ_NO_STATE ? (MzHit){MZ_HIT_STATE, state} : (MzHit){0};
}

/* MZ_NO_STATE unless it is a state or a part of one. */
static inline MzState mz_hit_get_state(MzHit hit) {
  return hit.kind >= MZ_HIT_STATE && hit.kind <= MZ_HIT_ESTIMATE ? hit.index : MZ_NO_STATE;
}
