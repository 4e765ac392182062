#include "mz-graph.h"
