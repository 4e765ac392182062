#include "mz-notes.h"

void mz_notes_add(MzNotes *notes, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_ptr_array_add(notes->sentences, g_strdup_vprintf(format, arguments));
  va_end(arguments);
}

void mz_notes_doubt(MzNotes *notes, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_ptr_array_insert(notes->sentences, (int)notes->doubts++, g_strdup_vprintf(format, arguments));
  va_end(arguments);
}
