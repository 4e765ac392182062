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
  'pseudocode',
  test_python,
  args: [unittest_tap, files('test_pseudocode.py')],
  depends: translations[0],
  suite: 'explain',
  protocol: 'tap',
  env: test_env,
)
