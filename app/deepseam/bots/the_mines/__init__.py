"""Opponents for The Mines.

Reason codes, with their values:

    explore (place)         a face-down chamber gives cards and leads deeper
    dig-for-cards (place)   the same once the Crystal is found, when only the cards count
    seek-crystal (place)    the Crystal may be in this chamber
    go-deeper (place)       it is nearer the chambers that may hide the Crystal
    escape (place)          this reaches an exit with the Crystal
    head-out (place)        it is nearer an exit
    chase (place)           it is nearer the carrier's way out
    take-crystal (rival)    the carrier can be attacked or robbed
    rob (rival)             a miner lying down cannot fight back
    gather (cards)          mining passively gives so many cards
    lie-in-wait (cards)     the same, within a move of the carrier's way out
    stay-alert              lying down could cost the Crystal
    save-cards              no card is worth playing
    fight-for-crystal       the Crystal is at stake
    fight-back              the fight can probably be won
    bargain                 the cards bought are more use than those paid
    no-bargain              nothing on offer is worth its price
    spare-card (card)       it is the least useful card in the hand
    no-gain                 the action is part of no useful plan
"""

from deepseam.bots.the_mines.brain import MinesBrain

BRAIN = MinesBrain

__all__ = ["BRAIN"]
