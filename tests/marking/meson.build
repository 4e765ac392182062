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
