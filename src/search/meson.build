subdir('grid')

search_dep = declare_dependency(
  link_with: static_library(
    'search',
    'mz-best-first.c',
    'mz-bi-astar.c',
    'mz-bucket-search.c',
    'mz-depth-first.c',
    'mz-fringe.c',
    'mz-frontier.c',
    'mz-index.c',
    'mz-nodes.c',
    'mz-numbered-search.c',
    'mz-path.c',
    'mz-search.c',
    'mz-steering.c',
    'mz-ties.c',
    'mz-tree-search.c',
    link_whole: grid_searches,
    dependencies: space_dep,
  ),
  include_directories: '.',
  dependencies: [space_dep, grid_dep.partial_dependency(links: true)],
)
