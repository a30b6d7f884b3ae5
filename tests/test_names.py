import ast
from collections import Counter

from tutor.bundled import BUNDLED


def test_no_two_classes_share_a_name():
    trees = (ast.parse(path.read_text("utf-8")) for path in (BUNDLED / "tutor").rglob("*.py"))
    names = Counter(node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    assert len(names) > 100
    assert [name for name, times in names.items() if times > 1] == []
