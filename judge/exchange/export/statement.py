"""A package's statement. It is LaTeX in both formats, since BAPCtools reads nothing else."""

from judge.bank.documents import statement
from judge.exchange.export.contents import Contents
from judge.exchange.export.latex import escaped, from_markdown
from judge.messages.message import message
from judge.messages.wording import Locale
from judge.model.problem import Problem


def add_statement(contents: Contents, problem: Problem, chosen: Locale | None) -> Locale:
    """Returns the statement's language: the chosen one or English, if the problem has that."""
    locales: list[Locale] = [chosen or "en", "en", "zh"]
    written = [each for each in locales if (problem.folder / f"statement.{each}.md").exists()]
    locale = (written or locales)[0]
    if chosen and locale != chosen:
        contents.warnings.append(message("export.other_statement", wanted=chosen, used=locale))
    title = " ".join(problem.manifest.title.get(locale).split())
    body, images = from_markdown(statement(problem, locale, packaged=True))
    if images:
        contents.warnings.append(message("export.no_images", images=images))
    plain = f"%% plainproblemname: {title}\n" if contents.legacy else ""
    folder = "problem_statement" if contents.legacy else "statement"
    heading = f"\\problemname{{{escaped(title)}}}\n{plain}"
    contents.files[f"{folder}/problem.{locale}.tex"] = f"{heading}\n{body}"
    return locale
