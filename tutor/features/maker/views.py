"""The editor. Every request carries the whole draft, so the server keeps nothing."""

from collections.abc import Iterator
from contextlib import suppress

from flask import Blueprint, Response, render_template, request
from werkzeug.wrappers import Response as AnyResponse

from tutor.course.editing.yaml_text import read_at
from tutor.course.reading.step_ids import slug
from tutor.course.site.model import Site
from tutor.engine.options import rules_code
from tutor.engine.typed import InputError
from tutor.features.maker.coaching import SIMULATED, ask_the_coach
from tutor.features.maker.codes import code_of, text_in
from tutor.features.maker.draft import LessonDraft
from tutor.features.maker.page import MakerPage
from tutor.features.maker.preview import player_page, preview_path
from tutor.features.maker.site_files import SavePanel, open_from_site, save
from tutor.features.maker.step_list import UNTITLED, new_lesson
from tutor.features.maker.workbench import STEP_STAGES, Workbench
from tutor.web.author import is_the_author
from tutor.web.costly import costly
from tutor.web.host import host, site, wants_partial
from tutor.web.links import go_to, links
from tutor.web.rules_in_force import rules_in_force
from tutor.web.thinking import Thinker

blueprint = Blueprint("maker", __name__)

_PLAYER = "/teach/make/<any(shared, preview):kind>/<code>/"


def _bench(code: str | None, think: Thinker) -> Workbench:
    text = text_in(code) if code else new_lesson(rules_in_force())
    bench = Workbench(LessonDraft(text, 0, site(), links().paths, think))
    bench.choose(request.form or request.args)
    return bench


def _render(page: MakerPage) -> str:
    return render_template(
        "maker/bench.html" if wants_partial() else "maker/page.html",
        page=page,
        is_from_link=bool(request.query_string),
        stages=STEP_STAGES,
    )


def _code_to_undo_to(before: str, now: str) -> str:
    """For the one Undo of a page without scripts. It lasts until the draft changes again."""
    return code_of(before) if now != before else request.form.get("before", "")


def _file(text: str) -> Response:
    title = None
    with suppress(InputError):
        title = read_at(text, ("title",))
    name = slug(title if isinstance(title, str) else "")[:60] or slug(UNTITLED)
    saving = {"Content-Disposition": f'attachment; filename="{name}.yaml"'}
    return Response(text, content_type="application/yaml; charset=utf-8", headers=saving)


@blueprint.get("/teach/make/")
@costly
def maker() -> str:
    with host().thinker() as think:
        bench = _bench(request.args.get("deal"), think)
        if "open" in request.args:
            open_from_site(bench, request.args["open"])
        else:
            bench.file = bench.version = ""  # a link must not aim a draft at one of the site's files
        if "own-rules" in request.args and bench.draft.has_controls:
            bench.write({"set:rules": rules_code(rules_in_force())})
        return _render(MakerPage(bench, files=SavePanel(bench) if is_the_author() else None))


@blueprint.post("/teach/make/")
@blueprint.post("/teach/make/coach", defaults={"may_simulate": True})
def change(may_simulate: bool = False) -> AnyResponse | str:
    form = request.form
    verb, _, what = form.get("do", "").partition(":")
    with host().thinker() as think:
        bench = think(_bench, form.get("before" if verb == "undo" else "draft"), think)
        before, coachs_help, clash = bench.draft.text, None, None
        if verb != "undo":
            think(bench.write, form)
        with bench.trying():
            if verb == "download":
                return think(_file, bench.draft.text)
            if verb == "preview":
                path = think(preview_path, bench.draft, from_the_start=bench.stage not in STEP_STAGES)
                return Response(headers={"HX-Redirect": links().to(path)}) if wants_partial() else go_to(path)
            if verb == "save":
                clash = save(bench, over_version=what)
            elif bench.draft.has_controls and (verb == "goals" or (verb in SIMULATED and may_simulate)):
                coachs_help = ask_the_coach(bench, verb)
        think(bench.do, verb, what, form)
        undo = "" if wants_partial() else _code_to_undo_to(before, bench.draft.text)
        files = SavePanel(bench, clash) if is_the_author() else None
        return think(_render, MakerPage(bench, coachs_help, files, undo))


@blueprint.get("/teach/make/download")
@costly
def download() -> Response:
    return _file(text_in(request.args.get("deal", "")))


@blueprint.get(_PLAYER)
@blueprint.get(f"{_PLAYER}<state>.html")
def play(kind: str, code: str, state: str = "index") -> str:
    return player_page(code, state, is_preview=kind == "preview")


def static_paths(_: Site) -> Iterator[str]:
    yield "teach/make/"
