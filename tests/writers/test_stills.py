"""Each format of still, decoded."""

import matplotlib
import pytest

import frogviz

HOSTILE = {
    "pdf.inheritcolor": True,
    "pdf.compression": 0,
    "pdf.use14corefonts": True,
    "path.simplify_threshold": 1,
    "path.sketch": (2, 9, 9),
    "agg.path.chunksize": 101,
    "hatch.linewidth": 9,
    "hatch.color": "red",
}


@pytest.mark.parametrize("suffix", ["png", "pdf"])
def test_the_same_bytes_under_any_settings(suffix):
    picture = frogviz.diagram("swap 3")
    plain = picture.to_bytes(suffix)
    with matplotlib.rc_context(HOSTILE):
        assert picture.to_bytes(suffix) == plain
        assert matplotlib.rcParams["pdf.inheritcolor"]
