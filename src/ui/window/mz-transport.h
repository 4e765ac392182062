/* The bar of playback controls. */
#pragma once

#include "mz-workspace.h"

#include <adwaita.h>

#define MZ_TYPE_TRANSPORT (mz_transport_get_type())
G_DECLARE_FINAL_TYPE(MzTransport, mz_transport, MZ, TRANSPORT, AdwBin)

void mz_transport_attach(MzTransport *self, MzWorkspace *workspace);
void mz_transport_set_narrow(MzTransport *self, gboolean narrow);
