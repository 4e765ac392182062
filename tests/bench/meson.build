# Run by `meson test --benchmark`. They report figures, and fail only if they cannot measure.
