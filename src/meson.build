# Each folder is a static library that sees only the headers of the layers it names,
# so an include that goes the wrong way fails to build.
subdir('core')
subdir('search')
subdir('generate')
subdir('formats')
subdir('timeline')
subdir('explain')
subdir('render')
subdir('model')
subdir('cli')
subdir('ui')
