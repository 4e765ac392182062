/* The open list of a picture, in the order in which it will be taken. It is sorted only as far as
 * it is read, so that a few rows of a huge list come quickly. */
#pragma once

#include "mz-picture.h"

typedef struct MzOpenList MzOpenList;

/* At most this many entries, and this many bytes to claim, for both sides together. */
gsize mz_open_list_estimate_length(const MzPicture *picture);
gsize mz_open_list_estimate_bytes(const MzPicture *picture);

/* A snapshot, which no longer needs the picture. Empty for a search that has no open list. */
MzOpenList *mz_open_list_new(const MzPicture *picture, MzSide side);
void mz_open_list_free(MzOpenList *list);

guint mz_open_list_get_length(const MzOpenList *list);
MzValues mz_open_list_get(MzOpenList *list, guint place);

/* Of the entries that are no newer than `serial`: the first, and how many share its f. */
guint mz_open_list_find_leader(const MzOpenList *list, guint32 serial, MzValues *leader);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MzOpenList, mz_open_list_free)
