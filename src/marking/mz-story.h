/* One way to read an answer from its beginning, with each mention as a step or as a remark. Its
 * cost is how unlikely that is, in bits: it pays for what breaks the writer's habits so far, for a
 * step that is wrong, and for a remark on a node that the search gives no cause to speak of. */
#pragma once

#include "mz-cues.h"
#include "mz-marker.h"

enum {
  MZ_STORY_MOST_MENTIONS = 1000,
  MZ_PART_STEP = 1 << 15, /* any other part is a remark, with a bit for each topic that it fits */
};

typedef struct {
  const MzCueSheet *sheet;
  MzMarker **marker; /* a counted box, shared with the stories that have the same steps */
  double cost;
  double surprise; /* the most that one mention, but of an end, has paid for breaking a habit */
  guint length;    /* the mentions that it has read */
  guint steps;
  guint first_wrong; /* as in MzOrder */
  guint last;        /* the node of the last step */
  MzState passed;    /* what the last slip passed over */
  MzNodeSet closed;  /* these four are of this iteration, and follow even an impossible step */
  MzNodeSet reached;
  MzNodeSet fresh;     /* reached by the last step */
  MzNodeSet ahead;     /* a move away from what is reached */
  gboolean is_through; /* it has taken a goal */
  gboolean line_has_step;
  guint lines[2];                   /* since the first step: those without one, and those with */
  guint8 next[MZ_MOST_NAMED_NODES]; /* the node that was taken after each */
  guint16 parts[MZ_STORY_MOST_MENTIONS];
} MzStory;

/* A story with one more mention. */
typedef struct {
  const MzStory *story;
  double cost;
  double surprise;
  guint16 part;
  MzJudgement judgement; /* of a step */
} MzSequel;

/* Takes the marker. */
void mz_story_init(MzStory *story, const MzCueSheet *sheet, MzMarker *marker);
void mz_story_clear(MzStory *story);

/* Its next mention as a remark, and as a step. */
void mz_story_list_sequels(const MzStory *story, MzSequel sequels[2]);

/* Fills in a story, which must then be cleared. FALSE if memory runs out. */
gboolean mz_story_init_sequel(MzStory *story, const MzSequel *sequel);

/* After its last mention: it pays if it stops too soon. */
void mz_story_finish(MzStory *story);
