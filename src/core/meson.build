config = configuration_data()
config.set_quoted('MZ_APP_ID', app_id)
config.set_quoted('MZ_VERSION', meson.project_version())
config.set_quoted('MZ_DATA_DIR', get_option('prefix') / get_option('datadir'))
config.set_quoted('MZ_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'mz-config.h', configuration: config)

catalogue_dep = declare_dependency(compile_args: '--include=mz-catalogue.h')
core_deps = [glib_dep, math_dep, catalogue_dep]
core_dep = declare_dependency(
  link_with: static_library(
    'core',
    'mz-catalogue.c',
    'mz-error.c',
    'mz-locale.c',
    'mz-memory.c',
    'mz-output.c',
    'mz-progress.c',
    'mz-prose.c',
    'mz-random.c',
    'mz-stack.c',
    'mz-text.c',
    dependencies: core_deps,
  ),
  include_directories: '.',
  dependencies: core_deps,
)
