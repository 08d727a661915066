"""Chapter 13's two reasons why a wider window does worse."""

import numpy as np
import pytest

from _scenes import next_letter
from nntour.losses import softmax_cross_entropy
from nntour.network import outputs
from nntour.text.letters import Alphabet, emma, split


def losses(context, seed):
    text = emma()[: next_letter.LENGTH]
    net, steps = next_letter._learning(text, context, 16, seed)
    list(steps)
    for codes in split(Alphabet(text).encode(text)):
        rows = np.lib.stride_tricks.sliding_window_view(codes[:30_000], context + 1)
        yield softmax_cross_entropy(outputs(net, rows[:, :-1]), rows[:, -1])[0]


@pytest.mark.parametrize("seed", [2, 3])
def test_a_wide_window_fits_more_slowly_and_overfits_more(seed):
    near_seen, near_new = losses(4, seed)
    far_seen, far_new = losses(32, seed)
    assert far_seen > near_seen + 0.1
    assert far_new - far_seen > near_new - near_seen + 0.1
