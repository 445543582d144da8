"""The rules of The Daffodil Line and Mount Snowdon.

`game.railway` holds what never changes: `stations`, `spots` (route cards and sites in route order), `spaces`,
`contracts` and `locomotives` (both by number). `Outlook(game.railway, view)` gives the front, the next event, what a
space would do, a contract's progress and the score sheets. Only the order of the deck and of the bag is hidden.

Decisions (`view.pending.kind`) and their actions. Those marked * also take `pass`, which declines or stops early.

    hire*      hire                          the Utility Loco's owner, before anybody places
    place      place AREA N, place surveyor  AREA is yard, excavate, works, track, build or office; N is from 1
               hire, sleep CONTRACT          hire only before the first placement; the same seat goes on
    copy*      copy LOCOMOTIVE
    contract*  play CONTRACT, sleep CONTRACT before the area `view.area`; only cards that could change something
    yard*      take iron|stone|coal          `left` more cubes, `coal` of them coal
    finish*    dig                           contract 3
    works*     convert steel|stone|rubble    named by what is made; `left` more times
    track*     lay                           `left` more cards
    build*     build SPOT [SWAPS]            SWAPS: how much of the steel is paid in iron, or of the stone in rubble
               buy LOCOMOTIVE [SWAPS]
    office*    sign CONTRACT
    surveyor*  survey                        asked only where walking on could lose something
    weather    weather sun|rain|fog          contract 4
    keep       keep CONTRACT                 contract 5 (`pending.card`), or one of `view.drawn`
    move       move LABOURER AREA [N]        contract 28; LABOURER indexes the seat's `posts`
    draw       draw                          the start marker's holder ends the round
    upkeep     pay, discard CONTRACT, return

Events. The seat is None where the game itself acts; `paid` maps goods to amounts; (!) marks a barrier.

    round (round)  hired (coal)  placed (labourer, space)  moved (labourer, from, space)  copied (locomotive)
    resolving (area, space)  extra-action (area, contract, locomotive)  passed (decision)
    took (good)  start-marker (from)  converted (paid, good, amount)  surveyed (from, station)
    dug, filled (spot, amount, left)  units-lost (units, spot)  daffodil (spot)
    laid (spot)  built (spot, paid)  claimed (spot, points)  closed (spot)
    bought (locomotive, paid, coal)  returned (locomotive, coal)  upkeep-paid (locomotive, contract)
    signed (contract, slot)  played, slept, kept (contract)  discarded (contracts)  forecast-set (weather)
    drew-contracts! (contracts)  drew-cubes! (cubes)  reshuffled! (cards)  offer! (offer, drawn)
    weather! (weather, forecast, excavation, track)  refilled! (cubes)  event (space, event, returned, spots)
    last-round (round, cause: route, event or markers)  game-over

Refusal codes.

    unknown-action  no-such-choice  not-now, must-choose (decision)  fog  space-taken (seat)
    no-locomotive  already-hired  too-late-to-hire  no-hiring-in-rain  nothing-to-copy
    yard-empty (good)  coal-limit  cannot-make (good)  no-stone-in-bag  cannot-pay (good, need, have)
    not-a-building-site  site-taken  station-not-reached (station)  cannot-swap  shed-shut  not-in-shed
    not-on-offer  not-your-contract  contract-used  asleep  wrong-time (when)  contracts-banned  already-doubled
    no-effect
"""

from deepseam.rules.daffodil_line.game import DaffodilLine
from deepseam.rules.daffodil_line.outlook import NextEvent, Outlook, Preview, Progress
from deepseam.rules.daffodil_line.railway import AREAS, PLACING, REFILLING, Railway, Space, Spot
from deepseam.rules.daffodil_line.scoring import Line, ScoreSheet, daffodil_points, score_sheet
from deepseam.rules.daffodil_line.state import CLOSED, CUBES, GOODS, NOBODY, PlayerView, State, Task, View

GAME = DaffodilLine

__all__ = [
    "AREAS",
    "CLOSED",
    "CUBES",
    "GAME",
    "GOODS",
    "NOBODY",
    "PLACING",
    "REFILLING",
    "DaffodilLine",
    "Line",
    "NextEvent",
    "Outlook",
    "PlayerView",
    "Preview",
    "Progress",
    "Railway",
    "ScoreSheet",
    "Space",
    "Spot",
    "State",
    "Task",
    "View",
    "daffodil_points",
    "score_sheet",
]
