support_dep = declare_dependency(
  link_with: static_library('support', 'mz-test.c', dependencies: [search_dep, grid_dep, graph_dep, tiles_dep]),
  include_directories: '.',
  dependencies: [search_dep, grid_dep, graph_dep, tiles_dep],
)
