reference_lib = static_library(
  'reference',
  'mz-reference-ida.c',
  'mz-reference-rules.c',
  'mz-reference.c',
  dependencies: support_dep,
)

foreach name : ['long', 'options', 'properties', 'worked']
  test(
    'search-' + name,
    executable(
      'test-' + name,
      'test-' + name + '.c',
      link_with: reference_lib,
      dependencies: support_dep,
    ),
    suite: 'search',
    protocol: 'tap',
    env: test_env,
    timeout: 300,
  )
endforeach
