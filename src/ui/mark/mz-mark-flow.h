/* The commands of Mark mode: how answers and a class come in, and how marks go out. Each of those
 * that bring something in turns to that mode. */
#pragma once

#include "mz-commands.h"

/* Files or folders. A folder of nothing but problems is opened as a class. */
void mz_mark_flow_add(MzCommands *commands, const char *const *paths);
void mz_mark_flow_ask_files(MzCommands *commands);
void mz_mark_flow_ask_folder(MzCommands *commands);
void mz_mark_flow_ask_class(MzCommands *commands);

/* Asks about the unsaved work that keeps a student's problem from being shown. */
void mz_mark_flow_show_problem(MzCommands *commands);

/* A step before the window closes, which asks about pasted answers whose marks were not exported.
 * End it with mz_saving_finish(). */
void mz_mark_flow_protect(MzCommands *commands, GTask *command, GAsyncReadyCallback callback);

/* With a class, the text is the chosen student's. */
void mz_mark_flow_paste(MzCommands *commands);

/* The chosen row must have an answer. */
void mz_mark_flow_correct(MzCommands *commands);

/* The markbook must be complete. */
void mz_mark_flow_export(MzCommands *commands);

/* A step before the first of these files, or else the bytes, is read as a problem. If that is an
 * answer, it offers to mark them all instead. End it with mz_saving_finish(). */
void mz_mark_flow_screen(MzCommands *commands, GTask *command, const char *const *paths,
                         GBytes *bytes, GAsyncReadyCallback callback);
