foreach name : ['examples', 'trace']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [explain_dep, support_dep]),
    suite: 'explain',
    protocol: 'tap',
    env: test_env,
  )
endforeach
