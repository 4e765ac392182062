model_deps = [marking_dep, formats_dep, generate_dep, gio_dep]
model_dep = declare_dependency(
  link_with: static_library(
    'model',
    'mz-document-generation.c',
    'mz-document-graph.c',
    'mz-document-jobs.c',
    'mz-document-maze.c',
    'mz-document.c',
    'mz-draft-files.c',
    'mz-draft.c',
    'mz-example.c',
    'mz-import.c',
    'mz-lineup.c',
    'mz-player.c',
    'mz-practice.c',
    'mz-run-lists.c',
    'mz-run.c',
    'mz-survey.c',
    dependencies: model_deps,
  ),
  include_directories: '.',
  dependencies: model_deps,
)
