/* Decides whether the viewport shows the problem, its search tree or both. Its "tree" property is
 * what the kind of problem suggests until the user sets it, and is remembered for each kind, and
 * for comparing. "tree-alone" hides the problem, except while that takes the answers in Practise.
 */
#pragma once

#include "mz-workspace.h"

#define MZ_TYPE_VIEW_CHOICE (mz_view_choice_get_type())
G_DECLARE_FINAL_TYPE(MzViewChoice, mz_view_choice, MZ, VIEW_CHOICE, GObject)

MzViewChoice *mz_view_choice_new(MzWorkspace *workspace);
