schema_file = files(app_id + '.gschema.xml')
install_data(schema_file, install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
# For running from the build tree.
schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema_file)

datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)
metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)
mime_file = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.mime.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

icon_dir = datadir / 'icons' / 'hicolor'
install_data(f'icons/@app_id@.svg', install_dir: icon_dir / 'scalable' / 'apps')
install_data(f'icons/@app_id@-symbolic.svg', install_dir: icon_dir / 'symbolic' / 'apps')

install_man('man/mazelens.1', 'man/mazelens-cli.1')
install_data('completion/mazelens-cli', install_dir: datadir / 'bash-completion' / 'completions')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
