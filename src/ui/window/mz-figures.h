/* The picture on its way out of the window: as a figure, slides, an animation, a copy or a printed
 * page. The last two use the style that was last chosen for a figure. */
#pragma once

#include "mz-commands.h"

void mz_figures_export(MzCommands *commands);
void mz_figures_copy(MzCommands *commands);
void mz_figures_print(MzCommands *commands);
