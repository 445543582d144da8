"""Opponents for The Daffodil Line.

Reason codes, with their values:

    points (points)                   it places markers worth this much
    daffodil                          it picks a daffodil
    for-contract (contract)           it brings a held contract nearer
    new-contract (contract)           this card promises most
    goods (good, amount)              iron, stone, rubble or steel for later rounds
    coal-for-hiring (good, amount)    coal for the pub labourer
    locomotive (locomotive)           it buys this one
    survey (station)                  the surveyor walks on
    nothing-better                    it gains nothing by itself
    keep-goods                        nothing on offer is worth what it costs
    extra-labourer  end-round  borrow-ability  use-contract (contract)  save-contract  work-rates  better-space
    keep-locomotive  not-worth-upkeep
"""

from deepseam.bots.daffodil_line.brain import DaffodilBrain

BRAIN = DaffodilBrain

__all__ = ["BRAIN"]
