"""Runs in Pyodide during the build, since bytecode belongs to one version of Python."""

import io
import py_compile
import zipfile
from pathlib import Path


def precompile(folder: str, archive_path: str, optimize: int) -> bytes:
    """Zips a folder, with bytecode in place of its Python files.

    The same files always give the same bytes. Tracebacks name them as being in `archive_path`.
    """
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as output:
        for path in sorted(Path(folder).rglob("*")):
            if path.is_dir():
                continue
            name = str(path.relative_to(folder))
            content = path.read_bytes()
            if path.suffix == ".py":
                content = bytecode(path, f"{archive_path}/{name}", optimize)
                name += "c"
            output.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
    return archive.getvalue()


def bytecode(source: Path, shown_as: str, optimize: int) -> bytes:
    compiled = Path("/tmp/compiled.pyc")
    py_compile.compile(
        str(source),
        cfile=str(compiled),
        dfile=shown_as,
        doraise=True,
        optimize=optimize,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    return compiled.read_bytes()
