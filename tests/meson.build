test_env = environment(
  {
    'G_DEBUG': 'fatal-warnings',
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'LC_ALL': 'C.UTF-8',
    'LANGUAGE': '',
    # Public maps and mazes. Tests that need them are skipped where the folder is missing.
    'MAZELENS_TEST_DATA': meson.project_source_root() / '..' / 'shared' / 'data',
  },
)

subdir('support')
subdir('search')
subdir('formats')
subdir('generate')
subdir('model')
subdir('cli')
subdir('project')
subdir('window')
