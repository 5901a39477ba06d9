"""Compiles every kernel.py with Cython. The rest of the packaging is in pyproject.toml."""

from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

kernels = [
    Extension(f"puzzlemill.{source.parent.name}.kernel", [source.as_posix()], extra_compile_args=["-O3", "-g0"])
    for source in sorted(Path("src/puzzlemill").glob("*/kernel.py"))
]
# Kernels validate their arrays first and then run unchecked.
directives = {"language_level": 3, "boundscheck": False, "wraparound": False}
setup(ext_modules=cythonize(kernels, build_dir="build", compiler_directives=directives))
