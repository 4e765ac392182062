window_helpers = [executable('drag-source', 'drag-source.c', dependencies: gtk_dep)]
xi_dep = dependency('xi', required: false)
if xi_dep.found()
  window_helpers += shared_module(
    'touch-screen',
    'touch-screen.c',
    c_args: '-D_GNU_SOURCE',
    dependencies: xi_dep.partial_dependency(compile_args: true),
    override_options: ['b_sanitize=none'],
  )
endif

test(
  'brush',
  executable('test-brush', 'test-brush.c', dependencies: [ui_dep, support_dep]),
  protocol: 'tap',
  env: test_env,
  suite: 'window',
)

window_env = test_env
window_env.set('MAZELENS_GTK_VERSION', gtk_dep.version())

# One line for each test_NAME.py. They start before the short tests, which then fill the gaps.
foreach name : [
  'algorithms',
  'conventions',
  'debugger',
  'desktop',
  'dialogs',
  'drafts',
  'editing',
  'files',
  'graphs',
  'importing',
  'jobs',
  'keyboard',
  'languages',
  'layout',
  'marking',
  'memory',
  'monkey',
  'portal',
  'puzzles',
  'running',
  'settings',
  'shapes',
  'teaching',
  'tree',
  'wayland',
]
  test(
    'window-' + name,
    test_python,
    args: [unittest_tap, files(f'test_@name@.py')],
    depends: [app_exe, window_helpers, translations[0]],
    protocol: 'tap',
    env: window_env,
    suite: 'window',
    priority: name in ['keyboard', 'teaching'] ? 2 : 1,
    timeout: 600,
  )
endforeach
