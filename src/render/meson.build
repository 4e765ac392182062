render_deps = [explain_dep, pangocairo_dep]
render_dep = declare_dependency(
  link_with: static_library(
    'render',
    'mz-annotations.c',
    'mz-chart.c',
    'mz-key.c',
    'mz-numerals.c',
    'mz-painter.c',
    'mz-palette.c',
    'mz-raster.c',
    'mz-route.c',
    'mz-scene.c',
    'mz-shapes.c',
    dependencies: render_deps,
  ),
  include_directories: '.',
  dependencies: render_deps,
)
