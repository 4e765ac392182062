marking_dep = declare_dependency(
  link_with: static_library(
    'marking',
    'mz-answer-mark.c',
    'mz-answer.c',
    'mz-exercise.c',
    'mz-marker.c',
    dependencies: explain_dep,
  ),
  include_directories: '.',
  dependencies: explain_dep,
)
