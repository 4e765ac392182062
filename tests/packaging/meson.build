# test_sandbox.py is not here: it needs an installed Flatpak, so sandbox.sh runs it.
foreach name : ['flatpak_build', 'manuals', 'metadata', 'suites']
  test(
    name.replace('_', '-'),
    test_python,
    args: [unittest_tap, files(f'test_@name@.py')],
    depends: [cli_exe, desktop_file, metainfo_file, mime_file],
    protocol: 'tap',
    env: test_env,
    suite: 'packaging',
    timeout: 120,
  )
endforeach
