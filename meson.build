project(
  'mazelens',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'optimization=2', 'debug=true'],
)

app_id = 'io.github.mazelens.Mazelens'
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

math_dep = cc.find_library('m', required: false)
glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
pixbuf_dep = dependency('gdk-pixbuf-2.0', include_type: 'system')
zstd_dep = dependency('libzstd', include_type: 'system')
pangocairo_dep = dependency('pangocairo', include_type: 'system')
gif_dep = cc.find_library('gif', has_headers: 'gif_lib.h') # it has no pkg-config file
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')

# Pinning both ends lets one source build without warnings on Debian 12 and on the newest runtime.
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DG_LOG_DOMAIN="Mazelens"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wmissing-prototypes',
    '-Wstrict-prototypes',
    '-Wshadow',
    '-Wvla',
    '-Wwrite-strings',
    '-Wformat-security',
  ),
  language: 'c',
)

subdir('po')
subdir('data')
subdir('src')
subdir('tests')
