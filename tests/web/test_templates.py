import subprocess
import sys

import pytest

from tests.sites import write_site
from tests.support import app_for
from tutor.bundled import BUNDLED
from tutor.course.site.loader import load_site


def test_our_indentation_and_wrapped_tags_do_not_reach_a_page(client):
    page = client.get("/house-rules/").text
    assert "\n " not in page
    assert 'hx-include="closest form" hx-target="#chosen" hx-sync=' in page


def test_an_error_in_one_of_our_templates_can_name_its_line(app):
    for name in app.jinja_env.list_templates():
        loaded, _, _ = app.jinja_env.loader.get_source(app.jinja_env, name)
        assert loaded.count("\n") == (BUNDLED / "templates" / name).read_text("utf-8").count("\n"), name


def test_a_sites_own_template_is_left_as_written(tmp_path):
    template = '<pre id="poem"\n     class="wide">\n  Spades\n    are trumps</pre>'
    (write_site(tmp_path) / "templates").mkdir()
    (tmp_path / "templates" / "home.html").write_text(template)
    assert app_for(load_site(tmp_path)).test_client().get("/").text == template


def lint(template):
    command = [sys.executable, "-m", "djlint", "-"]
    return subprocess.run(command, input=template, cwd=BUNDLED, capture_output=True, encoding="utf-8")


@pytest.mark.parametrize(("shape", "rule"), [("<p>{}</p>\n", "L001"), ("{{#\nNote: {}.\n#}}\n", "L002")])
def test_the_linter_refuses_a_line_of_over_120_characters(shape, rule):
    fits, too_long = lint(shape.format("x" * 113)), lint(shape.format("x" * 114))
    assert (fits.returncode, too_long.returncode) == (0, 1)
    assert any(line.startswith(rule) for line in too_long.stdout.splitlines())
