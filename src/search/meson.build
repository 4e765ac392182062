search_dep = declare_dependency(
  link_with: static_library(
    'search',
    'mz-algorithm.c',
    'mz-best-first.c',
    'mz-events.c',
    'mz-heap.c',
    'mz-ida.c',
    'mz-nodes.c',
    'mz-options.c',
    'mz-problem.c',
    'mz-search.c',
    'mz-trail.c',
    dependencies: core_dep,
  ),
  include_directories: '.',
  dependencies: core_dep,
)
