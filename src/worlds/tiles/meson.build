tiles_dep = declare_dependency(
  link_with: static_library(
    'tiles',
    'mz-pattern-build.c',
    'mz-patterns.c',
    'mz-puzzle.c',
    'mz-tiles-dive.c',
    'mz-tiles-rules.c',
    'mz-tiles-space.c',
    'mz-tiles.c',
    dependencies: space_dep,
  ),
  include_directories: '.',
  dependencies: space_dep,
)
