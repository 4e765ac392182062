fuzz_readers = [
  'maze',
  'movingai',
  'scenario',
  'text',
  'matrix',
  'thin-wall',
  'rooms',
  'picture',
  'ros',
  'pgm',
  'tiled',
  'edges',
  'adjacency',
  'graphml',
  'estimates',
  'puzzle',
  'boards',
  'answer',
]

picture = meson.current_source_dir() / 'inputs/pgm/seed'
fuzz_args = [f'-DMZ_FUZZ_PICTURE="@picture@"']

test(
  'fuzz-replay',
  executable(
    'test-replay',
    'test-replay.c',
    'mz-fuzz.c',
    c_args: fuzz_args,
    dependencies: [formats_dep, marking_dep],
  ),
  args: fuzz_readers,
  suite: 'fuzz',
  protocol: 'tap',
  env: test_env,
)

# Built on request only, since they need Clang: see README.md.
foreach reader : fuzz_readers
  executable(
    'fuzz-' + reader,
    'fuzz-reader.c',
    'mz-fuzz.c',
    c_args: fuzz_args + f'-DMZ_FUZZ_READER="@reader@"',
    link_args: '-fsanitize=fuzzer',
    dependencies: [formats_dep, marking_dep],
    build_by_default: false,
  )
endforeach
