"""Jinja for our own templates, less the work that they don't need. A site's own get plain Jinja, sandboxed."""

import re
from collections.abc import MutableMapping
from typing import Any

from flask.templating import Environment
from jinja2 import Undefined, nodes
from jinja2.compiler import CodeGenerator, Frame
from markupsafe import Markup, escape

_needs_escaping = re.compile("[&<>'\"]").search


def as_html(value: object) -> str:
    """What `{{ value }}` prints. `escape` would also copy it into a new Markup, only for that to be joined."""
    if type(value) is Markup:
        return value
    if type(value) is Undefined:  # an `if` with no `else`. A missing name is a StrictUndefined.
        return ""
    return escape(value) if hasattr(value, "__html__") or _needs_escaping(text := str(value)) else text


class _Compiler(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import as_html as escape")
        self.writeline("from operator import call")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """A plain call. Jinja's asks each time whether the function wants the context, and none of ours does."""
        self.write("call(")
        self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")


class FixedGlobals(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A copy, as ours never change. Jinja's own chain of maps is slow, and is read whole at every import."""
        return {**self.globals, **(d or {})}


class QuickEnvironment(FixedGlobals):
    code_generator_class = _Compiler
