"""Snow White's Gemstones: dwarfs push their luck at a bag of gems.

The *tray* is where gems lie in the open between the bag and a cart. A cart keeps its gems in order of arrival and
always gives up the newest of a kind, so "the second ruby of seat 1" stays the same piece. A *rival* is another dwarf
who is still in the mine, and a *haul* is all that a dwarf has to sell.
"""

from deepseam.rules.gemstones.game import Gemstones
from deepseam.rules.gemstones.layout import GEMS, OBSIDIAN, VALUABLES, Card, Gem, GemstonesLayout, Request
from deepseam.rules.gemstones.state import DayScore, DwarfView, Exit, Pending, Protected, State, View
from deepseam.rules.gemstones.trade import Market, Trade, trade_breakdown, trade_value

GAME = Gemstones

__all__ = [
    "GAME",
    "GEMS",
    "OBSIDIAN",
    "VALUABLES",
    "Card",
    "DayScore",
    "DwarfView",
    "Exit",
    "Gem",
    "Gemstones",
    "GemstonesLayout",
    "Market",
    "Pending",
    "Protected",
    "Request",
    "State",
    "Trade",
    "View",
    "trade_breakdown",
    "trade_value",
]
