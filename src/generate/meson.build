generate_dep = declare_dependency(
  link_with: static_library(
    'generate',
    'mz-backtracker.c',
    'mz-generate.c',
    'mz-rooms.c',
    dependencies: core_dep,
  ),
  include_directories: '.',
  dependencies: core_dep,
)
