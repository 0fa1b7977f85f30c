"""The GM's file."""

from prep.games.game import AnyGame
from prep.layout.packet import AnyPacket
from prep.layout.parts import Booklet


def gm_booklet(game: AnyGame, packet: AnyPacket, seed: str, paper: str) -> Booklet:
    route = packet.route
    footer = f"For the GM only · seed {seed} · {route.title}"
    return Booklet(f"{route.title} (GM)", footer, paper, route.language, game.gm_pages(packet))
