/* The sidebar's list of a scenario's queries. Choosing one sets the start and the goal. */
#pragma once

#include "mz-document.h"

#include <gtk/gtk.h>

GtkWidget *mz_queries_page_new(MzDocument *document);
