"""Compiles every kernel.py with Cython, and puts the workflow and the default workspace in the wheel."""

import os
import shutil
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_py import build_py


class BuildWithWorkspace(build_py):
    """Snakemake wants the Snakefile at a checkout's root, so the package gets its copy only here."""

    def run(self) -> None:
        super().run()
        if not self.editable_mode:
            workspace = Path(self.build_lib, "puzzlemill", "workspace", "default")
            shutil.rmtree(workspace, ignore_errors=True)
            for folder in ("data/raw", "profiles", "rules", "examples"):
                shutil.copytree(folder, workspace / folder)
            shutil.copy("config.yaml", workspace)
            shutil.copy("Snakefile", Path(self.build_lib, "puzzlemill", "pipeline"))


kernels = [
    Extension(
        ".".join(source.with_suffix("").parts[1:]),
        [source.as_posix()],
        include_dirs=["src"],
        depends=[header.as_posix() for header in source.parent.glob("*.h")],
        extra_compile_args=["-O3", "-g0"],
    )
    for source in sorted(Path("src/puzzlemill").rglob("kernel.py"))
]
# Cython's own support code is most of a kernel's C. In a module of its own, it is compiled and loaded only once.
support = Extension("puzzlemill._cython", ["src/puzzlemill/_cython.c"], extra_compile_args=["-O1", "-g0"])
# Kernels validate their arrays first and then run unchecked.
directives = {"language_level": 3, "boundscheck": False, "wraparound": False, "initializedcheck": False}
cores = os.cpu_count() or 1
if __name__ == "__main__":  # Where processes are spawned, each of Cython's imports this file again.
    setup(
        ext_modules=cythonize(
            [support, *kernels],
            build_dir="build",
            include_path=["src"],
            compiler_directives=directives | {"auto_pickle": False, "binding": False},
            shared_utility_qualified_name=support.name,
            nthreads=cores,
        ),
        cmdclass={"build_py": BuildWithWorkspace},
        options={"build_ext": {"parallel": cores}},
    )
