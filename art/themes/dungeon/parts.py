"""The controls. Slice borders are 16 for the panel, 2 for the track and bar, and otherwise 4."""

import numpy as np

from platformer.pixels import Picture, drawn, recoloured

_PANEL_CORNER = drawn("""
    ..@@@@@..........
    .@yyyyg@@@@@@@@@@
    @yg@@@goyyyg@OPOO
    @y@lrR@ogggo@NONN
    @y@rrR@oobb@MNMMM
    @y@RRV@o@@@@@@@@@
    @gg@@@gbygggggggg
    .@oooobbgb@@@@@@@
    .@ygo@ygo@KKKKKKK
    .@ygb@gb@KKoobKKK
    .@ygb@g@KKKKKKKKK
    .@go@@g@KoKgKKKKK
    .@@@M@g@KoKKKKKKK
    .@ONM@g@KbKKKKKKK
    .@PON@g@KKKKKKKKK
    .@ONM@g@KKKKKKKKK
    .@ONM@g@KKKKKKKKK
""")
_BUTTON = drawn("""
    .@@@@@@@@@@.
    @ygOOOOOOyg@
    @gbNNNNNNbo@
    @ONNNNNNNNM@
    @ONNNNNNNNM@
    @ONNNNNNNNM@
    @ONNNNNNNNM@
    @ONNNNNNNNM@
    @gbNNNNNNbo@
    @ooMMMMMMoo@
    @LLLLLLLLLL@
    .@@@@@@@@@@.
""")
_FOCUSED = drawn("""
    .@@@@@@@@@@.
    @wyyyyyyyyw@
    @yyRRRRRRyy@
    @gRVVVVVVRg@
    @gVVVVVVVVg@
    @gVVVVVVVVg@
    @gVVVVVVVVg@
    @gVVVVVVVVg@
    @ggUUUUUUgg@
    @yggggggggy@
    @bbbbbbbbbb@
    .@@@@@@@@@@.
""")
_PRESSED = drawn("""
    ............
    .@@@@@@@@@@.
    @goKKKKKKog@
    @obLLLLLLbo@
    @LMMMMMMMML@
    @LMMMMMMMML@
    @LMMMMMMMML@
    @LMMMMMMMML@
    @LMMMMMMMML@
    @obMMMMMMbo@
    @goNNNNNNog@
    .@@@@@@@@@@.
""")
_FIELD = drawn("""
    .MMMMMMMMMM.
    MN@@@@@@@@NM
    M@@@@@@@@@@M
    M@@@@@@@@@@M
    M@@@@@@@@@@M
    M@@@@@@@@@@M
    M@@@@@@@@@@M
    M@@@@@@@@@@M
    M@@@@@@@@@@M
    M@@@@@@@@@@M
    NO@@@@@@@@ON
    .NNNNNNNNNN.
""")
_TAB = drawn("""
    ............
    ..@@@@@@@@..
    .@NNNNNNNN@.
    @NLLLLLLLLM@
    @MLLLLLLLLM@
    @MLLLLLLLLM@
    @MLLLLLLLLM@
    @MLLLLLLLLM@
    @MLLLLLLLLM@
    @MLLLLLLLLM@
    @@@@@@@@@@@@
    bbbbbbbbbbbb
""")
_TAB_SELECTED = drawn("""
    ..@@@@@@@@..
    .@wyyyyyyw@.
    @ygRRRRRRgy@
    @gRVVVVVVRg@
    @gVVVVVVVVg@
    @gVVVVVVVVg@
    @gVVVVVVVVg@
    @gVVVVVVVVg@
    @oVVVVVVVVo@
    @oVVVVVVVVo@
    @oUUUUUUUUo@
    gggggggggggg
""")
_SELECTION = drawn("""
    .gRRRRRRRRg.
    gVVVVVVVVVVg
    oVVVVVVVVVVo
    oVVVVVVVVVVo
    oVVVVVVVVVVo
    oVVVVVVVVVVo
    oVVVVVVVVVVo
    oVVVVVVVVVVo
    oVVVVVVVVVVo
    oVVVVVVVVVVo
    gVVVVVVVVVVg
    .gUUUUUUUUg.
""")
_TOOLTIP = drawn("""
    @@@@@@@@@@@@
    @ygoooooogy@
    @gLLLLLLLLg@
    @oLLLLLLLLo@
    @oLLLLLLLLo@
    @oLLLLLLLLo@
    @oLLLLLLLLo@
    @oLLLLLLLLo@
    @oLLLLLLLLo@
    @gLLLLLLLLg@
    @ygoooooogy@
    @@@@@@@@@@@@
""")
_TRACK = drawn(".MMMM. M@@@@M M@@@@M M@@@@M .NNNN.")
_BAR = drawn(".bbbb. byyyyb bggggb boooob .bbbb.")
_KNOB = drawn("..@@@@.. .@yyyg@. @ywlrRo@ @ylrrRo@ @yrrRRo@ @gRRRVo@ .@oooo@. ..@@@@..")
_BOX = drawn("PNNNNNNP N@@@@@@O N@@@@@@O N@@@@@@O N@@@@@@O N@@@@@@O N@@@@@@O POOOOOOP")
_BOX_CHECKED = drawn("obbbbb@w b@@@@@wy b@@@@yy@ by@@yy@o bgyyy@@o b@gy@@@o b@@@@@@o oooooooo")
_RADIO = drawn("..NNNN.. .N@@@@O. N@@@@@@O N@@@@@@O N@@@@@@O N@@@@@@O .O@@@@P. ..OOOO..")
_RADIO_CHECKED = drawn("..yggg.. .y@@@@g. y@@lr@@o g@lwrR@o g@rrRR@o g@@RR@@o .g@@@@o. ..oooo..")


def _panel() -> Picture:
    """One corner, mirrored into all four."""
    top = np.hstack([_PANEL_CORNER, _PANEL_CORNER[:, ::-1]])
    return np.vstack([top, top[::-1]])


def parts() -> dict[str, Picture]:
    """Every control, by name."""
    return {
        "panel": _panel(),
        "button": recoloured(_BUTTON, "NML", "MLK"),
        "button-hover": recoloured(_BUTTON, "Oygob", "Pwygo"),
        "button-pressed": recoloured(_PRESSED, "MLN", "UKV"),
        "button-focused": _FOCUSED,
        "field": _FIELD,
        "field-focused": recoloured(_FIELD, "MNO", "ogy"),
        "tab": _TAB,
        "tab-selected": _TAB_SELECTED,
        "selection": _SELECTION,
        "track": _TRACK,
        "bar": _BAR,
        "tooltip": _TOOLTIP,
        "knob": _KNOB,
        "box": _BOX,
        "box-checked": _BOX_CHECKED,
        "radio": _RADIO,
        "radio-checked": _RADIO_CHECKED,
    }
