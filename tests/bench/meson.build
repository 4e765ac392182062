# Run by `meson test --benchmark`. They report figures, and fail only if they cannot measure.
bench_env = test_env
bench_env.set('PYTHONPATH', meson.current_source_dir() / '..' / 'window')

foreach name : [
  'figures',
  'graphs',
  'handout',
  'lengths',
  'mark_mode',
  'marking',
  'memory',
  'peers',
  'puzzles',
  'reading',
  'release',
  'stalls',
  'window',
]
  benchmark(
    name,
    test_python,
    args: files(f'bench_@name@.py'),
    depends: [app_exe, cli_exe],
    env: bench_env,
    timeout: 1800,
    verbose: true,
  )
endforeach

foreach name : ['painting', 'rewind', 'scaling', 'terrain', 'tree']
  program = executable(
    'bench-' + name,
    f'bench-@name@.c',
    'mz-bench.c',
    dependencies: [support_dep, formats_dep, generate_dep, render_dep],
  )
  benchmark(name, program, env: bench_env, timeout: 600, verbose: true)
endforeach
