explain_dep = declare_dependency(
  link_with: static_library(
    'explain',
    'mz-about.c',
    'mz-comparison.c',
    'mz-digest.c',
    'mz-example.c',
    'mz-explain-cell.c',
    'mz-explain-step.c',
    'mz-prose.c',
    'mz-trace-csv.c',
    'mz-trace-posthoc.c',
    'mz-trace-text.c',
    'mz-trace.c',
    dependencies: timeline_dep,
  ),
  include_directories: '.',
  dependencies: timeline_dep,
)
