from flask import Blueprint

blueprint = Blueprint("house_rules", __name__)
