schema_file = files(app_id + '.gschema.xml')
install_data(schema_file, install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
# For running from the build tree.
schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema_file)
gnome.post_install(glib_compile_schemas: true)
