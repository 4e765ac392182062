graph_dep = declare_dependency(
  link_with: static_library(
    'graph',
    'mz-graph-arcs.c',
    'mz-graph-cost.c',
    'mz-graph-space.c',
    'mz-graph.c',
    dependencies: space_dep,
  ),
  include_directories: '.',
  dependencies: space_dep,
)
