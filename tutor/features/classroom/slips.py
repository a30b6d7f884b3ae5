"""A pupil's slip: their personal code and link, to keep or to print."""

from typing import NamedTuple

from flask import abort, render_template
from markupsafe import Markup

from tutor.features.classroom.classes import Classroom, Pupil
from tutor.features.classroom.home_site import HomeSite, home_site_of
from tutor.features.classroom.invitation import Invitation, stop_if_links_were_right
from tutor.features.classroom.school import db
from tutor.web.host import host, site
from tutor.web.qr_code import QrCode
from tutor.web.thinking import Busy


class Slip(NamedTuple):
    pupil: Pupil
    link: str
    qr_code: Markup
    home_qr_code: Markup | None


def _slip(pupil: Pupil, join_address: str, home: HomeSite | None) -> Slip:
    link = f"{join_address}me/{pupil.personal_code}"
    return Slip(pupil, link, QrCode(link).drawing(), home.qr_code(pupil.personal_code).drawing() if home else None)


def _many_slips(pupils: list[Pupil], join_address: str, home: HomeSite | None) -> list[Slip]:
    """QR codes are slow to draw, so a page of them takes its turn."""
    try:
        with host().thinker() as think:
            return [think(_slip, pupil, join_address, home) for pupil in pupils]
    except Busy:
        abort(503, "The server is too busy to draw the slips. Reload this page in a moment.")


def page_with_slips(template: str, classroom: Classroom, pupils: list[Pupil], **context: object) -> str:
    stop_if_links_were_right()
    invitation, home = Invitation(classroom.code), home_site_of(db(), classroom, site())
    address = invitation.address
    slips = [_slip(pupils[0], address, home)] if len(pupils) == 1 else _many_slips(pupils, address, home)
    return render_template(template, classroom=classroom, slips=slips, invitation=invitation, home=home, **context)
