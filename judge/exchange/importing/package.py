"""What problem.yaml says, in any version of the format."""

from dataclasses import dataclass

from judge.bank.file_set import FileSet
from judge.exchange.importing.settings import Settings, read_settings
from judge.messages.errors import InputError

_LEGACY = ("legacy", "legacy-icpc")
_CURRENT = ("2023-07-draft", "2023-07", "2025-09-draft", "2025-09")
_KEYS = (
    *("problem_format_version", "type", "name", "uuid", "version", "credits", "author", "source"),
    *("source_url", "license", "rights_owner", "embargo_until", "limits", "keywords", "languages"),
    *("allow_file_writing", "constants", "validation", "validator_flags", "scoring", "grading"),
)
_TYPES = ("pass-fail", "scoring", "interactive", "default", "custom", "score")
_UNSUPPORTED_FOLDERS = {
    "include": "files that are added to every submission",
    "static_validator": "static validators",
    "static_validators": "static validators",
}


@dataclass(frozen=True)
class Package:
    tree: FileSet
    about: Settings
    version: str
    # The words of `type` and `validation` together.
    kinds: frozenset[str]
    constants: dict[str, str]
    warnings: list[str]

    @property
    def is_legacy(self) -> bool:
        return self.version in _LEGACY

    @property
    def is_scored(self) -> bool:
        return "scoring" in self.kinds


def unsupported(place: str, what: str) -> InputError:
    return InputError(f"{place}: the judge does not support {what}")


def read_package(tree: FileSet) -> Package:
    about = read_settings(tree, "problem.yaml")
    version = about.choice("problem_format_version", *_LEGACY, *_CURRENT)
    warnings = about.unknown(_KEYS)
    if "problem.yaml" not in tree:
        warnings.append("there is no problem.yaml, so the legacy format's defaults apply")
    validation = about.values.get("validation")
    # Early drafts gave a map of switches.
    switches = isinstance(validation, dict) and [str(key) for key in validation if validation[key]]
    words = about.words("validation") if switches is False else switches
    kinds = frozenset((*about.words("type"), *words))
    for kind in sorted(kinds.difference(_TYPES)):
        raise unsupported("problem.yaml", f"{kind} problems")
    if about.words("languages") not in ((), ("all",)):
        raise unsupported("problem.yaml: languages", "a limit on the languages")
    for key in ("scoring", "grading"):
        scoring = about.table(key)
        if scoring.choice("objective", "max", "min") == "min":
            raise unsupported(f"{scoring.place}objective", "scores that are to be minimised")
        for other in scoring.values.keys() - {"objective", "show_test_data_groups"}:
            raise unsupported(f"{scoring.place}{other}", "this setting outside testdata.yaml")
    for folder, what in _UNSUPPORTED_FOLDERS.items():
        if folder in tree or tree.under(folder):
            raise unsupported(f"{folder}/", what)
    if not any(map(tree.under, ("input_validators", "input_validator", "input_format_validators"))):
        warnings.append("there is no input validator")
    if tree.under("attachments"):
        warnings.append("attachments/ is left out")
    return Package(tree, about, version, kinds, _constants(about.table("constants")), warnings)


def _constants(table: Settings) -> dict[str, str]:
    """A constant may be a map of variants, whose `value` is the plain one."""
    found = {}
    for name, value in table.values.items():
        if not isinstance(value, dict):
            found[str(name)] = found[f"{name}.value"] = table.text(name)
            continue
        variants = table.table(name)
        found |= {f"{name}.{key}": variants.text(key) for key in value}
        found[str(name)] = variants.text("value")
    for name in (name for name, text in found.items() if len(text) > 1000):
        raise table.error(name, "it is over 1,000 characters")
    return found
