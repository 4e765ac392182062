foreach name : ['translations']
  test(
    name,
    test_python,
    args: [unittest_tap, files(f'test_@name@.py')],
    protocol: 'tap',
    env: test_env,
    suite: 'project',
  )
endforeach
