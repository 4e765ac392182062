graph_dep = declare_dependency(
  link_with: static_library(
    'graph',
    'mz-graph-anneal.c',
    'mz-graph-arcs.c',
    'mz-graph-cost.c',
    'mz-graph-generate.c',
    'mz-graph-geometry.c',
    'mz-graph-layout.c',
    'mz-graph-space.c',
    'mz-graph.c',
    # Fused arithmetic would make a layout depend on the processor.
    c_args: cc.get_supported_arguments('-ffp-contract=off'),
    dependencies: space_dep,
  ),
  include_directories: '.',
  dependencies: space_dep,
)
