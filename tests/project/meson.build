foreach name : ['install', 'linking', 'translations']
  test(
    name,
    test_python,
    args: [unittest_tap, files(f'test_@name@.py')],
    depends: [app_exe, cli_exe],
    protocol: 'tap',
    env: test_env,
    suite: 'project',
    priority: name == 'install' ? 2 : 0,
    timeout: 600,
  )
endforeach
