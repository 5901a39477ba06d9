"""Compiles every kernel.py with Cython. The rest of the packaging is in pyproject.toml."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

kernels = [
    Extension(".".join(source.with_suffix("").parts[1:]), [source.as_posix()], extra_compile_args=["-O3", "-g0"])
    for source in sorted(Path("src/puzzlemill").rglob("kernel.py"))
]
# Kernels validate their arrays first and then run unchecked.
directives = {"language_level": 3, "boundscheck": False, "wraparound": False, "initializedcheck": False}
modules = cythonize(kernels, build_dir="build", include_path=["src"], compiler_directives=directives)
setup(ext_modules=modules, options={"build_ext": {"parallel": os.cpu_count()}})
