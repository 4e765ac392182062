if not get_option('tests')
  subdir_done()
endif

test_env = environment(
  {
    'G_DEBUG': 'fatal-warnings',
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'LC_ALL': 'C.UTF-8',
    'LANGUAGE': '',
    # Public maps and mazes. Tests that need them are skipped where the folder is missing.
    'MAZELENS_TEST_DATA': meson.project_source_root() / '..' / 'shared' / 'data',
    'MAZELENS_APP': app_exe.full_path(),
    'MAZELENS_CLI': cli_exe.full_path(),
    # Pattern databases are kept here, and not in the user's own cache.
    'XDG_CACHE_HOME': meson.current_build_dir() / 'cache',
    'PYTHONDONTWRITEBYTECODE': '1',
    # In a sanitized build, every report fails its test. GLib's own allocator would hide some.
    'G_SLICE': 'always-malloc',
    'UBSAN_OPTIONS': 'halt_on_error=1:abort_on_error=1:print_stacktrace=1',
    'ASAN_OPTIONS': 'abort_on_error=1',
    'LSAN_OPTIONS': 'print_suppressions=0:suppressions="@0@"'.format(
      meson.current_source_dir() / 'support' / 'leaks.supp',
    ),
  },
)

# The first python3 on PATH may belong to pyenv or a virtual environment, which lack the
# distribution's PyGObject.
if get_option('test_python') == ''
  test_python = find_program('/usr/bin/python3', 'python3')
else
  test_python = find_program(get_option('test_python'))
endif

# Runs a file of unittest cases, and reports each one:
#   test(NAME, test_python, args: [unittest_tap, files(FILE)], protocol: 'tap', env: test_env)
unittest_tap = files('project/unittest_tap.py')

subdir('support')
subdir('graph')
subdir('search')
subdir('formats')
subdir('fuzz')
subdir('generate')
subdir('explain')
subdir('marking')
subdir('model')
subdir('cli')
subdir('project')
subdir('window')
subdir('released')
subdir('packaging')
subdir('bench')
