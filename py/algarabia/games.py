"""The games there are, by name."""

from algarabia.game import AnyGame
from algarabia.jackaroo.game import Jackaroo
from algarabia.jerigonza.game import Jerigonza

GAMES: dict[str, type[AnyGame]] = {Jackaroo.name: Jackaroo, Jerigonza.name: Jerigonza}
