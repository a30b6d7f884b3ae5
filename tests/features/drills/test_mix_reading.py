"""Reading a lesson's file is slow in a browser, so a drill must not read the whole course."""

from tests.support import app_for
from tutor.course.site import loader


def test_a_mixed_drill_reads_only_the_lessons_that_its_kinds_wait_for(tmp_path, monkeypatch):
    read, outline = [], loader._Library.bundled_outline
    monkeypatch.setattr(loader._Library, "bundled_outline", lambda self, name: read.append(name) or outline(self, name))
    client = app_for(loader.load_site(is_checked=True), data=tmp_path).test_client()
    page = client.get("/drills/v1/mixed/standard/500/").text
    assert len(read) == 3
    assert all(name in page for name in read)
