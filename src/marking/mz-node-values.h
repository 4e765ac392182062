/* The g, h and f that the nodes of an answer have in its own run. */
#pragma once

#include "mz-checker.h"

/* Fills in the checker's `ways` and `reached`, which the rest need. */
void mz_node_values_prepare(MzChecker *checker);

/* Whether the search has such a value at all. */
gboolean mz_node_values_cover(const MzChecker *checker, const MzValue *value);

/* Whether a value may be that of a node, which may be NULL. One that is not is false. */
gboolean mz_node_values_allow(const MzChecker *checker, const MzValue *value,
                              const MzMention *mention);

/* Whether it is just what the node has at that point. One that is not is only odd. */
gboolean mz_node_values_hold(const MzChecker *checker, char letter, MzNumber number,
                             const MzMention *mention);

/* Why a value is false. */
char *mz_node_values_explain(const MzChecker *checker, const MzValue *value,
                             const MzMention *mention);
