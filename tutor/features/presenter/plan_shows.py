"""A plan as one show. Its keys are an item's number and then that item's own key: `3.ace.2`, or `3` for its start."""

from dataclasses import replace

from flask import abort

from tutor.course.site.plans import Plan
from tutor.features.presenter.presentation import Presentation
from tutor.features.presenter.running_order import PlanItem, running_order, table_work
from tutor.features.presenter.shows import InPlan, Show, built_shows, find_presentation, show_at
from tutor.web.host import site


def find_plan(name: str) -> Plan:
    if (plan := next((plan for plan in site().plans if plan.name == name and plan.parts), None)) is None:
        abort(404, "This site has no such lesson plan. The link may be mistyped, or the plan may have a new title.")
    return plan


def presentation_for(item: PlanItem) -> Presentation:
    return Presentation(table_work(site(), item)) if item.is_table_work else find_presentation(item.source)


def _in_plan(item: PlanItem) -> InPlan:
    items, back = running_order(site(), item.plan), None
    if item.number > 1:
        earlier = items[item.number - 2]
        back = f"{earlier.number}.{presentation_for(earlier).slides[-1].key}"
    return InPlan(item, back, items[item.number] if item.number < len(items) else None)


def find_plan_show(plan: Plan, key: str, show: str = "", hide: str = "") -> Show:
    number, _, own_key = (key or "1").partition(".")
    if (item := next((each for each in running_order(site(), plan) if str(each.number) == number), None)) is None:
        abort(404, f"“{plan.title}” has no such position. The link may be mistyped, or the plan may have changed.")
    return replace(show_at(presentation_for(item), item.source, own_key, show, hide), in_plan=_in_plan(item))


def built_plan_shows(plan: Plan) -> list[Show]:
    """Every slide of a plan that a built site holds."""
    shows: list[Show] = []
    for item in running_order(site(), plan):
        in_plan = _in_plan(item)
        shows += (replace(show, in_plan=in_plan) for show in built_shows(presentation_for(item), item.source))
    return shows
