"""Going through a finished game, to tell luck from choice."""

from deepseam.bots.review.findings import Findings, Review, Swing, TurningPoint, summed_up
from deepseam.bots.review.reviewer import Reviewer, review, why_no_review

__all__ = ["Findings", "Review", "Reviewer", "Swing", "TurningPoint", "review", "summed_up", "why_no_review"]
