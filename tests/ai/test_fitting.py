import numpy as np
import pytest
from django.core.management import CommandError, call_command

from game.ai.search.weights import shipped
from game.ai.training.fitting import policy


def test_fitting_on_threads_is_seeded(monkeypatch):
    monkeypatch.setattr(policy, "STAGE_TABLES", 2)
    first, again, other = (
        policy.fit_policy(policy.second_schedule, shipped().policy, 400, seed, lambda done: None)
        for seed in (1, 1, 2)
    )
    assert np.array_equal(first, again)
    used = first.any(axis=1) & other.any(axis=1)
    assert not np.array_equal(first[used], other[used])


@pytest.mark.parametrize("options", [{"scale": 0}, {"scale": float("nan")}, {"seed": -1}])
def test_the_command_refuses_nonsense(options, tmp_path):
    with pytest.raises(CommandError, match="must be"):
        call_command("fit_weights", out=tmp_path, **options)
