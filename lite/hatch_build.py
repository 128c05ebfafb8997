"""Take the package from the clone around this folder, or from the source archive's own copy."""

from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Sources(BuildHookInterface):
    def initialize(self, version, build_data):
        here = Path(self.root)
        package, licence = here / "package", here / "LICENSE"
        if not package.is_dir():
            package, licence = here.parent / "src" / "unparser", here.parent / "LICENSE"
        wheel = self.target_name == "wheel"
        build_data["force_include"] |= {
            str(package): "unparser" if wheel else "package",
            str(licence): "unparser/LICENSE" if wheel else "LICENSE",
        }
