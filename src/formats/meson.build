formats_deps = [search_dep, json_dep]
formats_dep = declare_dependency(
  link_with: static_library(
    'formats',
    'mz-disk-output.c',
    'mz-disk.c',
    'mz-ends.c',
    'mz-format-maze.c',
    'mz-format-movingai.c',
    'mz-format-text.c',
    'mz-format.c',
    'mz-json-survey.c',
    'mz-lines.c',
    'mz-losses.c',
    'mz-maze-file.c',
    'mz-scenario.c',
    'mz-symbols.c',
    'mz-text-layout.c',
    dependencies: formats_deps,
  ),
  include_directories: '.',
  dependencies: formats_deps,
)
