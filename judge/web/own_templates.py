"""A learner's template for a language. This route is private."""

from flask import Blueprint, request
from msgspec import Struct

from judge.languages.registry import language_named
from judge.languages.starters import blank_template
from judge.messages.message import Text, message
from judge.practice.templates import keep_template, own_template, remove_template
from judge.web.bodies import form_as
from judge.web.context import RequestContext

routes = Blueprint("own_templates", __name__, url_prefix="/ui")


class TemplateForm(Struct, frozen=True):
    text: str = ""
    remove: bool = False


@routes.route("/templates/<name>", methods=["GET", "POST"])
def language_template(context: RequestContext, name: str) -> str:
    language, history = language_named(name), context.history
    outcome: Text = ""
    if request.method == "POST":
        if (form := form_as(TemplateForm)).remove:
            outcome = remove_template(history, language)
        else:
            keep_template(history, language, form.text, context.now)
            outcome = message("template.kept", language=language.title)
    own = own_template(history, language)
    facts = {"text": own or blank_template(language, context.words), "is_own": bool(own)}
    return context.render("template.html", language=language, outcome=outcome, **facts)
