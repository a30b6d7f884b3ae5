"""The practice table's routes. Its pages load numpy, so they are imported at the first visit."""

from flask import Blueprint, Response

blueprint = Blueprint("practice", __name__, url_prefix="/practice")


@blueprint.get("/")
@blueprint.get("/<page>")
def any_page(page: str = "") -> Response:
    from tutor.features.practice.pages import serve

    return serve(page)
