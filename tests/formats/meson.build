foreach name : ['disk', 'families', 'location', 'puzzle-files', 'reading', 'scenario', 'writing']
  test(
    'formats-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [formats_dep, support_dep]),
    suite: 'formats',
    protocol: 'tap',
    env: test_env,
  )
endforeach

test(
  'formats-pictures',
  executable(
    'test-pictures',
    'test-pictures.c',
    dependencies: [formats_dep, generate_dep, support_dep],
  ),
  suite: 'formats',
  protocol: 'tap',
  env: test_env,
)
