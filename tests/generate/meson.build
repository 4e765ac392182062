test(
  'generate',
  executable('test-generate', 'test-generate.c', dependencies: [generate_dep, support_dep]),
  suite: 'generate',
  protocol: 'tap',
  env: test_env,
)
