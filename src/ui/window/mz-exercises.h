/* Make an Exercise. One problem becomes the window's document. With a roster, each student's
 * problem goes to a new folder instead, with a PDF of the worksheets and one of the solutions. */
#pragma once

#include "mz-commands.h"

void mz_exercises_ask(MzCommands *commands);
