timeline_dep = declare_dependency(
  link_with: static_library(
    'timeline',
    'mz-checkpoints.c',
    'mz-fold.c',
    'mz-journal.c',
    'mz-open-list.c',
    'mz-picture.c',
    'mz-replay.c',
    'mz-sparse.c',
    'mz-timeline.c',
    'mz-tree-partial.c',
    'mz-tree.c',
    'mz-visits.c',
    dependencies: search_dep,
  ),
  include_directories: '.',
  dependencies: search_dep,
)
