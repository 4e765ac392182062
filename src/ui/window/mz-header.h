/* The header bar: opening, the examples, the document's name, the modes and the main menu. */
#pragma once

#include "mz-document.h"

#include <adwaita.h>

#define MZ_TYPE_HEADER (mz_header_get_type())
G_DECLARE_FINAL_TYPE(MzHeader, mz_header, MZ, HEADER, AdwBin)

void mz_header_set_name(MzHeader *self, const char *name);

/* Leaves out what a narrow window can do without. */
void mz_header_set_narrow(MzHeader *self, gboolean narrow);

/* Its menu then follows the document's kind. */
void mz_header_attach(MzHeader *self, MzDocument *document);
