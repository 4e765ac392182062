/* Rows that show one search option of a document and change it. A row is greyed out while its
 * option does not apply. */
#pragma once

#include "mz-document.h"

#include <adwaita.h>

GtkWidget *mz_option_row_new(MzDocument *document, MzOption option);

/* The translated names of an option's choices. */
GListModel *mz_option_list_choices(MzOption option);

/* Translated. */
const char *mz_option_get_title(MzOption option);
