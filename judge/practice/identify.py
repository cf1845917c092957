"""Tells which problem a file solves, from its name, its header and its code."""

import re
from collections.abc import Mapping

from msgspec import structs

from judge.bank.catalog import Catalog, fold
from judge.languages.source import HEADER, Source
from judge.messages.errors import InputError
from judge.messages.message import message
from judge.model.problem import Problem
from judge.practice.definitions import Definitions
from judge.values.signature import Signature

# Our own header, and that of LeetCode's extension for VS Code.
_HEADERS = re.compile(rf"{HEADER}([\w-]+)|@lc app=\S+ id=(\d+)")


def identify(catalog: Catalog, source: Source) -> tuple[Problem, Source]:
    """The source gets a note if it may well be meant for another problem."""
    entries, stem = catalog.entries, re.sub(r"(\.[A-Za-z+]+)+$", "", source.name)
    stems = {fold(stem), fold(stem.lstrip("0123456789."))}
    named = {each.slug for each in entries if stems & each.names}
    header = header_of(source)
    headed = {each.slug for each in entries if header in (each.slug, each.leetcode)}
    words = set(map(fold, re.findall(r"\w+", source.skeleton))) - {""}
    defines = {each.slug: fold(each.defines) for each in entries if fold(each.defines) in words}
    signatures = {slug: own for slug in defines if (own := catalog.find(slug).signature)}

    code, first = Definitions(source), catalog.with_precedence({*named, *defines})
    used = _without_misfits(code, signatures) if not source.reads_input else set(signatures)
    answered = _answered(code, {slug: signatures[slug] for slug in used}, first)
    distinct = {slug for slug in answered if code.is_distinct(signatures[slug])}
    # Files are numbered for many reasons, so a number says less than a title.
    titled = set() if stem.isdigit() else named
    # The strongest evidence comes first. A problem with precedence keeps the files that it would
    # get if the others did not exist, unless their name, header or code is plainly another's.
    choices = (
        *(named & used & first, named & answered, headed & answered, named & first),
        *(distinct & first, titled, answered & first, distinct, headed),
        *(used & first, named, answered, used),
    )
    matches = sorted(next(filter(None, choices), ()))
    if not matches:
        raise InputError("bank.cannot_identify", file=source.name, advice=catalog.bank_advice)
    if len(matches) > 1:
        raise InputError("bank.fits_several", file=source.name, slugs=matches)
    slug = matches[0]
    others = headed | titled
    if slug not in named | headed:
        others |= answered | {each for each in defines if defines[each] == defines.get(slug)}
    if others := others - {slug}:
        note = message("bank.identified", file=source.name, slug=slug, others=sorted(others))
        source = structs.replace(source, notes=(*source.notes, note))
    return catalog.find(slug), source


def header_of(source: Source) -> str:
    """The slug or the LeetCode number that a comment gives, or nothing."""
    headers = (_HEADERS.search(each.text) for each in source.syntax.comments)
    return next((found[1] or found[2] for found in headers if found), "")


def _without_misfits(code: Definitions, signatures: Mapping[str, Signature]) -> set[str]:
    """Of the problems whose functions have one name, only those whose parameters fit, if any do."""
    fitting = {slug for slug, each in signatures.items() if code.fits(each)}
    taken = {signatures[slug].methods[0].name for slug in fitting}
    return fitting | {s for s, each in signatures.items() if each.methods[0].name not in taken}


def _answered(code: Definitions, signatures: Mapping[str, Signature], first: set[str]) -> set[str]:
    """Those whose functions are defined, and not only as helpers of another's."""
    defined = {slug: each for slug, each in signatures.items() if code.has(each)}
    names = {slug: fold(each.methods[0].name) for slug, each in defined.items()}
    reach = {
        slug: code.reached_from(each) if slug in first or code.is_distinct(each) else set()
        for slug, each in defined.items()
    }
    return {
        slug
        for slug in defined
        if not any(names[slug] in reach[x] and names[x] not in reach[slug] for x in defined)
    }
