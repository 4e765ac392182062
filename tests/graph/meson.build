test_graph_dep = declare_dependency(
  link_with: static_library('test-graph', 'mz-test-graph.c', dependencies: graph_dep),
  include_directories: '.',
  dependencies: graph_dep,
)

test(
  'graph',
  executable('test-graph', 'test-graph.c', dependencies: test_graph_dep),
  suite: 'graph',
  protocol: 'tap',
  env: test_env,
)

test(
  'layout',
  executable('test-layout', 'test-layout.c', dependencies: graph_dep),
  suite: 'graph',
  protocol: 'tap',
  env: test_env,
)

test(
  'graph-files',
  executable(
    'test-graph-files',
    'test-graph-files.c',
    '../../src/formats/mz-disk.c',
    '../../src/formats/mz-lines.c',
    '../../src/formats/mz-location.c',
    '../../src/formats/mz-notes.c',
    '../../src/formats/graph/mz-adjacency.c',
    '../../src/formats/graph/mz-edge-list.c',
    '../../src/formats/graph/mz-fields.c',
    '../../src/formats/graph/mz-graph-builder.c',
    '../../src/formats/graph/mz-graph-writers.c',
    '../../src/formats/graph/mz-graphml.c',
    '../../src/formats/graph/mz-statements.c',
    c_args: ['-include', 'mz-grid.h'],
    include_directories: ['../../src/formats', '../../src/formats/graph'],
    dependencies: [test_graph_dep, grid_dep, gio_dep],
  ),
  suite: 'graph',
  protocol: 'tap',
  env: test_env,
)
