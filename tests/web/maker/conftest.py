import pytest

import frogviz
from tests.support.commands import needs


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A real build. It is two folders below the one that tests serve."""
    needs("npm")
    folder = tmp_path_factory.mktemp("host") / "our school" / "frogs"
    frogviz.gallery(folder, pads=[4], teams=[2], boards=False, handouts=True, maker=True)
    return folder


@pytest.fixture
def address(site, host):
    return f"{host(site.parents[1])}our%20school/frogs/make/"
