from io import BytesIO

import segno
from django.utils.safestring import SafeString, mark_safe


def qr_code(link: str) -> SafeString:
    """The link's QR code, as an SVG that can stand in a page, or alone."""
    look = {"dark": "#1d2528", "light": "#fff", "svgclass": None, "lineclass": None}
    code, drawing = segno.make_qr(link, error="m"), BytesIO()
    code.save(drawing, "svg", xmldecl=False, omitsize=True, **look)
    return mark_safe(drawing.getvalue().decode())  # only paths: the link's text is not in it
