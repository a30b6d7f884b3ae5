"""The maker. Its whole state is in the address, so Back undoes and a reload loses nothing."""

from collections.abc import Iterator

from flask import Blueprint, Response, make_response, redirect, render_template, request
from werkzeug.wrappers import Response as AnyResponse

from tutor.course.site.model import Site
from tutor.features.maker.codes import deal_from_code
from tutor.features.maker.lessons import UNTITLED, name_of, yaml_of
from tutor.features.maker.own_deal import MAX_REMARK, MAX_TITLE, OwnDeal
from tutor.features.maker.page import MakerPage
from tutor.features.maker.workbench import STAGES, Workbench
from tutor.web.host import site, wants_partial
from tutor.web.rules_in_force import rules_in_force

blueprint = Blueprint("maker", __name__)


def _bench() -> Workbench:
    values = request.form or request.args
    code = values.get("deal")
    bench = Workbench(deal_from_code(code) if code else OwnDeal.empty(rules_in_force()))
    bench.choose(values)
    return bench


def _render(page: MakerPage) -> str:
    return render_template(
        "maker/bench.html" if wants_partial() else "maker/page.html",
        page=page,
        stages=STAGES,
        rule_sets=dict.fromkeys([*site().named_rules.values(), rules_in_force(), page.deal.rules]),
        untitled=UNTITLED,
        longest={"title": MAX_TITLE, "remark": MAX_REMARK},
    )


@blueprint.get("/teach/make/")
def maker() -> str:
    bench = _bench()
    if "own-rules" in request.args:
        bench.change_rules(rules_in_force())
    return _render(MakerPage(bench))


@blueprint.post("/teach/make/")
def change() -> AnyResponse:
    bench = _bench()
    bench.submit(request.form)
    page = MakerPage(bench)
    if not (wants_partial() or bench.problems or bench.refusal):
        return redirect(f"./{page.query}", 303)
    return make_response(_render(page), {"HX-Push-Url": f"./{page.query}"})


@blueprint.get("/teach/make/download")
def download() -> Response:
    deal = deal_from_code(request.args.get("deal", ""))
    saving = {"Content-Disposition": f'attachment; filename="{name_of(deal)}.yaml"'}
    return Response(yaml_of(deal), content_type="application/yaml; charset=utf-8", headers=saving)


def static_paths(_: Site) -> Iterator[str]:
    yield "teach/make/"
