explain_dep = declare_dependency(
  link_with: static_library(
    'explain',
    'mz-about.c',
    'mz-explain-cell.c',
    dependencies: timeline_dep,
  ),
  include_directories: '.',
  dependencies: timeline_dep,
)
