"""Someone who watches a deal, and holds it to rules that are written here a second time."""

from scoring.referee.choices import waiting
from scoring.referee.position import End, LastDraw, Offered, Turn

RANK = {"win": 0, "kong": 1, "pung": 1, "chow": 2}


class Onlooker:
    def __init__(self, position):
        self.position, self.told = position, 0
        self.answers, self.could_win, self.missed = {}, set(), set()
        self.taken = 16 * len(position.players)
        self.replacements, self.is_replacing, self.last_draws = 0, False, 0
        self.read_events()

    def sees(self, seat, move, position):
        before, self.position = self.position, position
        if isinstance(before.stage, Offered):
            self.answers[seat] = move
            if any(lawful.kind == "win" for lawful in waiting(before)[seat]):
                self.could_win.add(seat)
            if len(waiting(before)) == 1:
                self.check_taker(before.stage.offer, position.events[self.told :])
        self.read_events()
        if position.bars_missed_wins and isinstance(position.stage, Offered):
            for barred in self.missed:
                assert all(move.kind != "win" for move in waiting(position).get(barred, ()))

    def check_taker(self, offer, events):
        """A win goes first, the nearest; then a kong or a pung; then a chow."""
        claims = [seat for seat, move in self.answers.items() if move.kind != "pass"]
        claims.sort(key=lambda seat: (RANK[self.answers[seat].kind], (seat - offer.seat) % 4))
        taken = [(e.seat, e.kind) for e in events if e.took_effect and e.kind in RANK]
        assert taken == [(seat, self.answers[seat].kind) for seat in claims[:1]]
        self.missed |= self.could_win
        for seat, kind in taken:
            if kind == "win" and offer.kind == "added_kong":
                melds = self.position.players[offer.seat].hand.melds
                assert [m.kind for m in melds if m.tiles[1] == offer.tile == m.tiles[0]] == ["pung"]
            if len(self.position.players[seat].hand.melds) == 5:
                self.missed.discard(seat)
        self.answers, self.could_win = {}, set()

    def read_events(self):
        """Count the draws. Those from a wall of 分张's length, or shorter, are of 分张."""
        position = self.position
        players = len(position.players)
        for event in position.events[self.told :]:
            if event.took_effect and event.kind == "draw":
                left = position.wall.set_size - self.taken
                if self.is_replacing:
                    self.replacements += 1
                elif left <= 20 + players + self.replacements % 2:
                    self.last_draws += 1
                self.taken += 1
                self.missed.discard(event.seat)
            if event.took_effect:
                self.is_replacing = event.kind == "flower" or event.kind.endswith("kong")
        self.told, stage = len(position.events), position.stage
        in_last_draw = isinstance(stage, LastDraw) or (
            isinstance(stage, End) and stage.in_last_draw
        )
        assert self.last_draws == (players if in_last_draw else 0)
        assert not (isinstance(stage, Turn) and self.answers)
