ui_deps = [model_dep, render_dep, gtk_dep, adwaita_dep]
ui_dep = declare_dependency(
  link_with: static_library(
    'ui',
    'mz-about-page.c',
    'mz-application.c',
    'mz-brush.c',
    'mz-canvas.c',
    'mz-dialogs.c',
    'mz-job-bar.c',
    'mz-legend.c',
    'mz-notice.c',
    'mz-option-row.c',
    'mz-shortcuts.c',
    'mz-sidebar.c',
    'mz-size-dialog.c',
    'mz-split.c',
    'mz-statistics.c',
    'mz-status.c',
    'mz-theme.c',
    'mz-transport.c',
    'mz-viewport.c',
    'mz-widgets.c',
    'mz-window-actions.c',
    'mz-window-files.c',
    'mz-window.c',
    dependencies: ui_deps,
  ),
  include_directories: '.',
  dependencies: ui_deps,
)

resources = gnome.compile_resources('resources', 'resources.gresource.xml')
app_exe = executable('mazelens', 'main.c', resources, dependencies: ui_dep, install: true)
