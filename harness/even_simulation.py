"""Svær's search without its evidence, to measure what that is worth."""

import numpy as np

from game.ai.search.kernels.evidence import SURPRISES
from game.ai.search.kernels.layouts import Chains
from game.ai.search.simulation import Simulation


class EvenSimulation(Simulation):
    """Every layout that agrees with the voids is as likely."""

    def _start_chains(self) -> Chains:
        self.root.evidence &= ~SURPRISES
        chains = super()._start_chains()
        return chains._replace(bid_chances=np.ones_like(chains.bid_chances))
