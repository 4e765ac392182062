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
    dependencies: [test_graph_dep, formats_dep],
  ),
  suite: 'graph',
  protocol: 'tap',
  env: test_env,
)

test(
  'drawing',
  executable(
    'test-drawing',
    'test-drawing.c',
    dependencies: [test_graph_dep, support_dep, formats_dep, render_dep],
  ),
  suite: 'graph',
  protocol: 'tap',
  env: test_env,
)
