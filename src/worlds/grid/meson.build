grid_dep = declare_dependency(
  link_with: static_library(
    'grid',
    'mz-board.c',
    'mz-grid-rules.c',
    'mz-grid-space.c',
    'mz-grid-world.c',
    'mz-grid.c',
    'mz-margin.c',
    'mz-maze-edits.c',
    'mz-maze.c',
    'mz-notation.c',
    'mz-region.c',
    'mz-stroke.c',
    dependencies: space_dep,
  ),
  include_directories: '.',
  dependencies: space_dep,
)
