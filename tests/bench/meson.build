# Run by `meson test --benchmark`. They report figures, and fail only if they cannot measure.
bench_env = test_env
bench_env.set('PYTHONPATH', meson.current_source_dir() / '..' / 'window')

benchmark(
  'window',
  test_python,
  args: files('bench_window.py'),
  depends: app_exe,
  env: bench_env,
  timeout: 300,
  verbose: true,
)
