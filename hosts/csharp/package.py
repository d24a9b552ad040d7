"""Builds the native library, and the Unity package in dist/com.chicane.racing. It needs only Rust.

Libraries that other systems built into that folder stay, so one package can serve them all.
"""

import hashlib
import os
import platform
import shutil
import subprocess
from pathlib import Path

HOST = Path(__file__).resolve().parent
PACKAGE = HOST / "dist/com.chicane.racing"

# By the file's name: the system as the editor calls it, and as a player is built for it.
LIBRARIES = {"libchicane.so": ("Linux", "Linux64"), "chicane.dll": ("Windows", "Win64"), "libchicane.dylib": ("OSX", "OSXUniversal")}
IMPORTERS = {".cs": "MonoImporter", ".asmdef": "AssemblyDefinitionImporter", ".json": "PackageManifestImporter", ".md": "TextScriptImporter"}


def build_library() -> None:
    target = Path(os.environ.get("CARGO_TARGET_DIR", HOST.parent / "c/target"))
    manifest = HOST.parent / "c/Cargo.toml"
    subprocess.run(["cargo", "build", "--locked", "--release", "--manifest-path", manifest, "--target-dir", target], check=True)
    processor = "ARM64" if platform.machine().lower() in ("arm64", "aarch64") else "x86_64"
    for library in (target / "release" / name for name in LIBRARIES):
        if library.exists():
            folder = PACKAGE / "Plugins" / LIBRARIES[library.name][0] / processor
            folder.mkdir(parents=True, exist_ok=True)
            shutil.copy(library, folder)


def importer(path: Path) -> list[str]:
    if path.is_dir():
        return ["folderAsset: yes", "DefaultImporter:", "  externalObjects: {}"]
    if path.name not in LIBRARIES:
        return [f"{IMPORTERS[path.suffix]}:", "  externalObjects: {}"]
    (system, player), processor = LIBRARIES[path.name], f"CPU: {path.parent.name}"
    lines = ["PluginImporter:", "  serializedVersion: 2", "  platformData:"]
    lines += ["  - first:", "      Any:", "    second:", "      enabled: 0", "      settings: {}"]
    for where, settings in [("Editor: Editor", [processor, f"OS: {system}"]), (f"Standalone: {player}", [processor])]:
        lines += ["  - first:", f"      {where}", "    second:", "      enabled: 1", "      settings:"]
        lines += [f"        {setting}" for setting in settings]
    return lines


def write_meta(path: Path) -> None:
    """An id follows from the path, so scenes keep their components from one build to the next."""
    guid = hashlib.sha256(path.relative_to(PACKAGE.parent).as_posix().encode()).hexdigest()[:32]
    lines = ["fileFormatVersion: 2", f"guid: {guid}", *importer(path), ""]
    path.with_name(f"{path.name}.meta").write_bytes("\n".join(lines).encode())


def main() -> None:
    shutil.rmtree(PACKAGE / "Runtime", ignore_errors=True)
    shutil.copytree(HOST / "unity", PACKAGE, dirs_exist_ok=True)
    shutil.copytree(HOST / "Chicane", PACKAGE / "Runtime/Chicane", ignore=shutil.ignore_patterns("*.csproj"))
    shutil.copy(HOST.parent.parent / "LICENSE", PACKAGE / "LICENSE.md")
    build_library()
    # Unity does not import a folder whose name ends in a tilde, and complains of a .meta for it.
    for path in list(PACKAGE.rglob("*")):
        if path.suffix != ".meta" and not path.name.endswith("~") and not path.name.startswith("."):
            write_meta(path)
    print(f"built {PACKAGE}")


if __name__ == "__main__":
    main()
