"""Runs the binary that $WORDMILL names, in a scratch folder."""

import os
import subprocess
from pathlib import Path

import pytest

BINARY = Path(os.environ["WORDMILL"]).resolve()


@pytest.fixture
def wordmill(tmp_path):
    def run(*arguments, check=True):
        ran = subprocess.run([BINARY, *arguments], cwd=tmp_path, capture_output=True, encoding="utf-8")
        assert not check or ran.returncode == 0, ran.stderr
        return ran

    return run
