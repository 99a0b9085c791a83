"""Painting a `Picture` on a canvas, in the page's own fonts."""

from base64 import b64decode

import js

from algarabia.ui.picture import Caption, Picture


def paint(picture: Picture) -> bytes:
    canvas = js.document.createElement("canvas")
    canvas.width, canvas.height = picture.width, picture.height
    pen = canvas.getContext("2d")
    pen.lineCap = pen.lineJoin = "round"
    pen.textAlign, pen.direction = "center", js.document.documentElement.dir
    for part in picture.parts:
        pen.fillStyle = pen.strokeStyle = part.colour
        if isinstance(part, Caption):
            pen.font = f"600 {part.size}px Rubik, sans-serif"
            pen.fillText(part.text, part.x, part.y, part.room)
        elif part.width:
            pen.lineWidth = part.width
            pen.stroke(js.Path2D.new(part.path))
        else:
            pen.fill(js.Path2D.new(part.path))
    # At once, and not by `toBlob`: a share sheet opens only just after a tap.
    return b64decode(canvas.toDataURL("image/png").partition(",")[2])
