from flask import Blueprint

blueprint = Blueprint("referee", __name__)
