foreach name : ['headline', 'steps', 'summaries', 'trace']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [explain_dep, support_dep]),
    suite: 'explain',
    protocol: 'tap',
    env: test_env,
  )
endforeach

test(
  'truth',
  executable('test-truth', 'mz-witness.c', 'test-truth.c', dependencies: [explain_dep, support_dep]),
  suite: 'explain',
  protocol: 'tap',
  env: test_env,
  timeout: 120,
)

test(
  'graphs',
  executable(
    'test-graphs',
    'test-graphs.c',
    dependencies: [explain_dep, formats_dep, pangocairo_dep, support_dep],
  ),
  suite: 'explain',
  protocol: 'tap',
  env: test_env,
)
