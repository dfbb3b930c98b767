"""What is known when a deal ends: each seat's tiles or count, the win, and the table."""

from typing import Final, Literal, NamedTuple

from scoring.rules import DEFAULT_RULES, Rules
from scoring.seating import FULL_TABLE, Seating
from scoring.tiles import Seat, Tile

READY_SIZE = 16
WINNING_SIZE = 17

MeldKind = Literal["chow", "pung", "kong", "concealed_kong"]
GroupKind = Literal["chow", "pung", "kong", "pair", "single"]
CHOW: Final = "chow"
PUNG: Final = "pung"
KONG: Final = "kong"
CONCEALED_KONG: Final = "concealed_kong"
PAIR: Final = "pair"
SINGLE: Final = "single"  # This is the odd tile of 八对半.

Special = Literal["heavenly", "earthly", "human", "robbed_kong", "kong_replacement", "last_tile"]
HEAVENLY: Final = "heavenly"  # 天胡
EARTHLY: Final = "earthly"  # 地胡
HUMAN: Final = "human"  # 人胡
ROBBED_KONG: Final = "robbed_kong"  # 抢杠
KONG_REPLACEMENT: Final = "kong_replacement"  # 杠上开花
LAST_TILE: Final = "last_tile"  # 海底
BLESSINGS = (HEAVENLY, EARTHLY, HUMAN)
ALWAYS_DRAWN = (HEAVENLY, KONG_REPLACEMENT, LAST_TILE)


class Meld(NamedTuple):
    """A set that was laid down, with its tiles in order."""

    kind: MeldKind
    tiles: tuple[Tile, ...]


class Hand(NamedTuple):
    """One seat's tiles. `tiles` are the concealed ones, and `flowers` those set aside."""

    tiles: tuple[Tile, ...] = ()
    melds: tuple[Meld, ...] = ()
    flowers: tuple[Tile, ...] = ()
    flower_count: int = 0
    extra_tai: int = 0  # The table agreed these, for something that we do not know.
    meld_places: tuple[int, ...] = ()  # Each meld's index in the request, where it is not its own.

    @property
    def size(self) -> int:
        """The number of tiles, with three for each meld, a kong too."""
        return len(self.tiles) + 3 * len(self.melds)

    @property
    def melded(self) -> list[Tile]:
        return [tile for meld in self.melds for tile in meld.tiles]

    @property
    def every_tile(self) -> list[Tile]:
        tiles = [*self.tiles, *self.flowers]
        for meld in self.melds:
            tiles += meld.tiles
        return tiles

    def taking(self, tile: Tile) -> "Hand":
        return self._replace(tiles=(*self.tiles, tile))

    def without(self, tile: Tile) -> "Hand":
        place = self.tiles.index(tile)
        return self._replace(tiles=self.tiles[:place] + self.tiles[place + 1 :])


class Count(NamedTuple):
    """A total that was counted at the table, after doubling."""

    hu: int | None = None
    tai: int = 0
    lazhi: bool | None = None  # It is None where nobody said.
    three_identical_caishen: bool = False


Holding = Hand | Count


class Win(NamedTuple):
    """Who won and how. `self_draw` is None where nobody said."""

    seat: Seat
    tile: Tile | None = None
    self_draw: bool | None = None
    special: Special | None = None
    discarder: Seat | None = None
    liable: Seat | None = None  # This seat pays for all (包牌).


class Table(NamedTuple):
    """What all the seats share in one deal."""

    turned: Tile | None = None
    duanma: bool = False
    rules: Rules = DEFAULT_RULES
    seating: Seating = FULL_TABLE

    @property
    def tai_chips(self) -> int:
        return self.rules.step(self.duanma)

    @property
    def caishen_are_identical(self) -> bool:
        """Whether the caishen is a playing tile. Three of those make the other totals 0."""
        return self.turned not in self.rules.flowers


class Group(NamedTuple):
    """A set or the pair, as it is read. `won_at` is the winning tile's place in it."""

    kind: GroupKind
    stands_for: tuple[Tile, ...]
    tiles: tuple[Tile, ...]
    concealed: bool = True
    won_at: int | None = None
    declared: bool = False
    wild_at: tuple[int, ...] = ()
