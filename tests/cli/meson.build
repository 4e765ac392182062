foreach name : [
  'bench',
  'benchmarks',
  'cases',
  'causes',
  'check',
  'commands',
  'drawings',
  'exercise',
  'graphs',
  'handout',
  'locales',
  'mazes',
  'memory',
  'render',
  'trace',
  'tree',
]
  test(
    'cli-' + name,
    test_python,
    args: [unittest_tap, files(f'test_@name@.py')],
    depends: cli_exe,
    protocol: 'tap',
    env: test_env,
    suite: 'cli',
    timeout: 180,
  )
endforeach
