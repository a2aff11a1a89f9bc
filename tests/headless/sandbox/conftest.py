import shutil

import pytest

from tests.headless.sandbox.arranging import Native


@pytest.fixture
def calls(sandbox):
    """Stub CLIs, and the real bubblewrap."""
    if not shutil.which("bwrap"):
        pytest.skip("bubblewrap is not installed")
    return Native(sandbox)
