"""Writes downloads, and reads what `grade class` makes of them."""

import csv
import io
import shutil
import tarfile
import zipfile

from harness import DOUBLE_CASES

WRONG = "def double(x): return x * x"
ZIPS = {"zip": zipfile.ZIP_DEFLATED, "lzma": zipfile.ZIP_LZMA, "bzip2": zipfile.ZIP_BZIP2}
PACKINGS = [*ZIPS, "tar", "tar.gz", "tar.xz"]


def write_course(desk):
    mistakes = "mistakes: [{name: squared, hint: Not a square., replace: {2 * x: x * x}}]\n"
    desk.course("points: 90\nlimits: {seconds: 0.2}\n" + mistakes + DOUBLE_CASES)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def packed(files, packing):
    if packing in ZIPS:
        return zipped(files, ZIPS[packing])
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=f"w:{packing.partition('.')[2]}") as archive:
        for name, content in files.items():
            data = content if isinstance(content, bytes) else content.encode()
            member = tarfile.TarInfo(f"./{name}")
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return buffer.getvalue()


def write_download(desk, files, packing="zip", name="download"):
    """An archive replaces what was there. A folder's files are added to it."""
    path = desk.path / name
    if path.is_file():
        path.unlink()
    if packing == "folder":
        for each, content in files.items():
            desk.write(f"{name}/{each}", content)
    else:
        shutil.rmtree(path, ignore_errors=True)
        desk.write(name, packed(files, packing))


def grade_class(desk, files, *options, packing="zip"):
    write_download(desk, files, packing)
    ran = desk.grade("class", "download", "--out", "out", *options)
    assert ran.code in (0, 1), ran.err
    return ran


def table(desk, name="out/gradebook.csv"):
    return list(csv.DictReader(io.StringIO(desk.read(name))))


def totals(desk):
    return [(row["student"], row["id"], float(row["total"])) for row in table(desk)]
