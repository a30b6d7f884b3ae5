from flask import Blueprint

blueprint = Blueprint("score_pad", __name__)
