queries_dep = declare_dependency(
  link_with: static_library(
    'queries',
    'mz-contest-report.c',
    'mz-contest.c',
    'mz-queries.c',
    dependencies: formats_dep,
  ),
  include_directories: '.',
  dependencies: formats_dep,
)
