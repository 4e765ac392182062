/* An output to the disk. The files of a series wait under temporary names and are committed all
 * together, so that a failed or cancelled export leaves no file and harms none. */
#pragma once

#include "mz-output.h"

/* A series for "NAME.png" is NAME-001.png, NAME-002.png and so on. Nothing is touched, and so
 * nothing can fail, until the first file is begun. */
MzOutput *mz_disk_output_new(const char *path);
