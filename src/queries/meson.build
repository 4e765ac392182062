queries_dep = declare_dependency(
  link_with: static_library(
    'queries',
    'mz-query-contest-report.c',
    'mz-query-contest.c',
    'mz-queries.c',
    dependencies: formats_dep,
  ),
  include_directories: '.',
  dependencies: formats_dep,
)
