space_dep = declare_dependency(
  link_with: static_library(
    'space',
    'mz-algorithm.c',
    'mz-audit.c',
    'mz-heap.c',
    'mz-history.c',
    'mz-option-table.c',
    'mz-options.c',
    'mz-problem.c',
    'mz-space.c',
    'mz-world.c',
    dependencies: core_dep,
  ),
  include_directories: '.',
  dependencies: core_dep,
)
