reference_lib = static_library(
  'reference',
  'mz-reference-graph.c',
  'mz-reference-ida.c',
  'mz-reference-rules.c',
  'mz-reference.c',
  dependencies: support_dep,
)
reference_dep = declare_dependency(
  link_with: reference_lib,
  include_directories: '.',
  dependencies: support_dep,
)

foreach name : ['conventions', 'long', 'margin', 'options', 'properties', 'puzzles', 'worked']
  test(
    'search-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [reference_dep, timeline_dep]),
    suite: 'search',
    protocol: 'tap',
    env: test_env,
    timeout: 300,
  )
endforeach
