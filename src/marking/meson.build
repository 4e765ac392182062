marking_dep = declare_dependency(
  link_with: static_library(
    'marking',
    'mz-exercise.c',
    'mz-grader.c',
    'mz-marker.c',
    'mz-mentions.c',
    'mz-mixups.c',
    'mz-names.c',
    'mz-order.c',
    'mz-readings.c',
    'mz-tokens.c',
    'mz-values.c',
    'mz-working.c',
    dependencies: explain_dep,
  ),
  include_directories: '.',
  dependencies: explain_dep,
)
