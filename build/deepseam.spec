# PyInstaller's recipe for the folder build. Run it through build/release.py, which keeps its work files out of build/.
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

from contents import LEFT_OUT, PACKAGE, ROOT, data_files, excludable, modules

from deepseam import __version__

# Reached only by optional imports in Python and the libraries. The phones use plain HTTP, and there is no database.
UNUSED = ["ssl", "_ssl", "_hashlib", "sqlite3", "curses", "pydoc", "unittest", "doctest", "setuptools", "pkg_resources"]
UNUSED += ["cffi", "pytest", "hypothesis", "rich", "pygments", "yaml", "tomli", "tomli_w", "_uuid", "mypy"]
# Pillow only writes the phones' pictures, as WebP.
UNUSED += [f"PIL.{name}" for name in ("_avif", "_imagingcms", "_imagingft", "_imagingmath", "_imagingtk", "ImageTk")]

analysis = Analysis(
    [str(PACKAGE / "__main__.py")],
    pathex=[str(PACKAGE.parent)],
    datas=[(str(file), str("deepseam" / place.parent)) for place, file in data_files().items()],
    hiddenimports=[*modules(), "_cffi_backend"],
    excludes=excludable([*LEFT_OUT, *UNUSED]),
)
# The system's graphics drivers need the system's own C++ runtime, which an older copy here would hide.
analysis.binaries = [entry for entry in analysis.binaries if not entry[0].startswith(("libstdc++.", "libgcc_s."))]
# Windows 10 and later have their own C runtime, and ignore a copy.
analysis.binaries = [entry for entry in analysis.binaries if not entry[0].startswith(("api-ms-win-", "ucrtbase."))]
# On Windows SDL is collected twice, and the copy at the top is the one that every library finds.
at_top = {entry[0] for entry in analysis.binaries if Path(entry[0]).suffix == ".dll"}
analysis.binaries = [
    entry for entry in analysis.binaries if not (Path(entry[0]).parent.name == "pygame" and Path(entry[0]).name in at_top)
]
analysis.datas = [entry for entry in analysis.datas if not entry[0].endswith("freesansbold.ttf")]  # Never used.
code = PYZ(analysis.pure)

# The release gathers the licences of whatever went in.
sources = [source for _, source, kind in analysis.pure + analysis.binaries if kind != "SYMLINK" and source]
Path(workpath, "sources.txt").write_text("\n".join(sources), encoding="utf-8")

icon = None if sys.platform == "linux" else str(ROOT / "sprites" / "table" / "app-icon.png")


def version_resource(name):
    """What Windows shows under Properties, in Open with and in the firewall's question."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")[:3]), 0)
    fields = {
        "FileDescription": "Deepseam",
        "ProductName": "Deepseam",
        "FileVersion": __version__,
        "ProductVersion": __version__,
        "OriginalFilename": f"{name}.exe",
    }
    table = info.StringTable("040904B0", [info.StringStruct(*field) for field in fields.items()])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])],
    )


def program(name, console):
    version = version_resource(name) if sys.platform == "win32" else None
    return EXE(
        code, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon, version=version, upx=False
    )


programs = [program("deepseam", console=sys.platform == "linux")]
if sys.platform == "win32":  # There a windowed program cannot print, so the commands get one of their own.
    programs.append(program("deepseam-console", console=True))

folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="deepseam", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Deepseam.app",
        icon=icon,
        version=__version__,
        bundle_identifier="org.deepseam.Deepseam",
        info_plist={
            "NSHighResolutionCapable": True,
            "LSApplicationCategoryType": "public.app-category.board-games",
            "NSLocalNetworkUsageDescription": "Players can hold their cards on phones in the same network.",
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Saved game",
                    "CFBundleTypeRole": "Viewer",
                    "LSItemContentTypes": ["public.json"],
                    "LSHandlerRank": "Alternate",
                }
            ],
        },
    )
