foreach name : [
  'bench',
  'benchmarks',
  'cases',
  'causes',
  'check',
  'class',
  'commands',
  'drawings',
  'exercise',
  'graphs',
  'handout',
  'imports',
  'locales',
  'mazes',
  'memory',
  'puzzles',
  'render',
  'slides',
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
    priority: name == 'memory' ? 1 : 0, # a long one, which would otherwise run last and alone
    timeout: 180,
  )
endforeach
