test(
  'marker',
  executable(
    'test-marker',
    'mz-student.c',
    'test-marker.c',
    dependencies: [marking_dep, reference_dep],
  ),
  suite: 'marking',
  protocol: 'tap',
  env: test_env,
  timeout: 120,
)

foreach name : ['styles', 'statements', 'misreadings', 'prose', 'sliding']
  test(
    'answer-' + name,
    test_python,
    args: [unittest_tap, files('test_@0@.py'.format(name))],
    depends: cli_exe,
    suite: 'marking',
    protocol: 'tap',
    env: test_env,
    timeout: 120,
  )
endforeach

foreach name : ['grader', 'table']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [marking_dep, support_dep]),
    suite: 'marking',
    protocol: 'tap',
    env: test_env,
    timeout: 120,
  )
endforeach
