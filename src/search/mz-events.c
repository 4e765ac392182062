#include "mz-events.h"

#include "mz-memory.h"

void mz_event_log_grow(MzEventLog *log) {
  mz_memory_need(2 * log->capacity * sizeof(MzEvent));
  log->capacity = MAX(2 * log->capacity, 256);
  log->events = g_renew(MzEvent, log->events, log->capacity);
}

void mz_event_log_clear(MzEventLog *log) {
  g_free(log->events);
  *log = (MzEventLog){0};
}
