/* The sidebar's page about the chosen algorithm and its rules. */
#pragma once

#include "mz-algorithm.h"

#include <adwaita.h>

#define MZ_TYPE_ABOUT_PAGE (mz_about_page_get_type())
G_DECLARE_FINAL_TYPE(MzAboutPage, mz_about_page, MZ, ABOUT_PAGE, GtkBox)

void mz_about_page_show(MzAboutPage *self, const MzOptions *options);
