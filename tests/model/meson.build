foreach name, layer : {
  'examples': model_dep,
  'history': grid_dep,
  'shapes': model_dep,
  'timeline': timeline_dep,
  'rewind': timeline_dep,
  'open-list': timeline_dep,
  'tree': timeline_dep,
  'tiles-drawing': render_dep,
  'tree-drawing': render_dep,
  'painter': render_dep,
  'concealing': [model_dep, render_dep],
  'document': model_dep,
  'graph-document': model_dep,
  'puzzle-document': model_dep,
  'markbook': model_dep,
  'memory': model_dep,
  'draft': model_dep,
  'compare': [model_dep, explain_dep],
  'tryout': [model_dep, render_dep],
}
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [layer, support_dep]),
    suite: 'model',
    protocol: 'tap',
    env: test_env,
  )
endforeach
