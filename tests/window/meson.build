drag_source = executable('drag-source', 'drag-source.c', dependencies: gtk_dep)

foreach name : [
  'desktop',
  'drafts',
  'editing',
  'files',
  'keyboard',
  'languages',
  'running',
  'settings',
]
  test(
    'window-' + name,
    test_python,
    args: [unittest_tap, files(f'test_@name@.py')],
    depends: [app_exe, drag_source, translations[0]],
    protocol: 'tap',
    env: test_env,
    suite: 'window',
    timeout: 600,
  )
endforeach
