# The only searches that see a grid. Its headers go no further than this library.
grid_searches = static_library(
  'grid-searches',
  'mz-jps.c',
  'mz-lanes-search.c',
  'mz-lanes.c',
  'mz-scanner.c',
  'mz-theta.c',
  include_directories: '..',
  dependencies: grid_dep,
)
