"""One test case on disk."""

from pathlib import Path

from msgspec import Struct


class Case(Struct, frozen=True):
    # Such as secret/07.
    name: str
    folder: Path

    @property
    def input(self) -> Path:
        return self.folder / f"{self.name}.in"

    @property
    def answer(self) -> Path:
        return self.folder / f"{self.name}.ans"

    @property
    def cost(self) -> Path:
        """What the reference took, beside a generated case."""
        return self.folder / f"{self.name}.cost"

    @property
    def is_sample(self) -> bool:
        return self.name.startswith("sample/")

    def write(self, text: bytes, answer: bytes) -> None:
        self.input.parent.mkdir(parents=True, exist_ok=True)
        self.input.write_bytes(text)
        self.answer.write_bytes(answer)


def cases_in(folder: Path) -> list[Case]:
    """The cases under sample/ and secret/, by name."""
    paths = [path for part in ("sample", "secret") for path in (folder / part).rglob("[!.]*.in")]
    return [Case(str(path.relative_to(folder))[:-3], folder) for path in sorted(paths)]
