foreach name : ['editing', 'files', 'languages', 'running']
  test(
    'window-' + name,
    test_python,
    args: [unittest_tap, files(f'test_@name@.py')],
    depends: [app_exe, translations[0]],
    protocol: 'tap',
    env: test_env,
    suite: 'window',
    timeout: 600,
  )
endforeach
