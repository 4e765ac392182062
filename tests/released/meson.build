released_env = test_env
released_env.set('PYTHONPATH', meson.current_source_dir() / '..' / 'window')

shortcut_probe = shared_module('shortcut-probe', 'shortcut-probe.c', dependencies: gtk_dep)

foreach name, programs : {'command_line': cli_exe, 'window': [app_exe, shortcut_probe]}
  test(
    'released-' + name.replace('_', '-'),
    test_python,
    args: [unittest_tap, files(f'test_@name@.py')],
    depends: programs,
    protocol: 'tap',
    env: released_env,
    suite: 'released',
    timeout: 600,
  )
endforeach
