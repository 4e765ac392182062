timeline_dep = declare_dependency(
  link_with: static_library('timeline', 'mz-picture.c', 'mz-timeline.c', dependencies: search_dep),
  include_directories: '.',
  dependencies: search_dep,
)
