from flask import Blueprint

blueprint = Blueprint("teach", __name__)


def static_paths(site: object) -> list[str]:
    return []
