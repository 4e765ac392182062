foreach name : ['install', 'linking', 'translations']
  test(
    name,
    test_python,
    args: [unittest_tap, files(f'test_@name@.py')],
    depends: [app_exe, cli_exe],
    protocol: 'tap',
    env: test_env,
    suite: 'project',
    timeout: 600,
  )
endforeach
