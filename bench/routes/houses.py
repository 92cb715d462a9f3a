"""Seeded room maps for the benchmark, and the distances that the peers need."""

import random
from dataclasses import dataclass
from typing import NamedTuple

OPPOSITE = {"east": "west", "south": "north"}


class Shape(NamedTuple):
    """A square of rooms: a random tree, plus a share of the other doors, some of them one-way."""

    side: int
    objects: int
    loops: float = 0.3
    one_way: float = 0.0
    copies: int = 1

    def __str__(self) -> str:
        traits = [f"{self.side**2:,} rooms", f"{self.objects:,} objects"]
        traits += ["tree"] * (self.loops == 0) + ["one-way"] * (self.one_way > 0)
        return ", ".join(traits + [f"{self.copies} copies"] * (self.copies > 1))


@dataclass
class House:
    doors: list[dict[str, int]]
    start: int
    #: The rooms that hold each object. No room holds two, and the start holds none.
    holders: list[list[int]]

    def puzzle(self) -> dict[str, object]:
        names = {room: [f"Object {n}"] for n, rooms in enumerate(self.holders) for room in rooms}
        rooms = [
            {"id": room, "name": f"Room {room}", "objects": names.get(room, []), **doors}
            for room, doors in enumerate(self.doors)
        ]
        return {"version": 1, "kind": "rooms", "start": self.start, "rooms": rooms}

    def distances(self) -> list[list[int]]:
        """Between the start and the holders, in that order."""
        stops = [self.start] + [room for rooms in self.holders for room in rooms]
        table = []
        for stop in stops:
            distance, queue = {stop: 0}, [stop]
            for room in queue:
                for neighbour in self.doors[room].values():
                    if neighbour not in distance:
                        distance[neighbour] = distance[room] + 1
                        queue.append(neighbour)
            table.append([distance[other] for other in stops])
        return table

    def is_route(self, rooms: list[int]) -> bool:
        entered = set(rooms)
        return (
            rooms[0] == self.start
            and all(b in self.doors[a].values() for a, b in zip(rooms, rooms[1:]))
            and all(entered.intersection(holders) for holders in self.holders)
        )


def build(shape: Shape, seed: int) -> House:
    chance, side, count = random.Random(seed), shape.side, shape.side**2
    walls = [(room, "east", room + 1) for room in range(count) if room % side < side - 1]
    walls += [(room, "south", room + side) for room in range(count - side)]
    chance.shuffle(walls)
    doors: list[dict[str, int]] = [{} for _ in range(count)]
    wing = [[room] for room in range(count)]
    for here, direction, there in walls:
        ways = [(here, direction, there), (there, OPPOSITE[direction], here)]
        if wing[here] is not wing[there]:
            small, large = sorted((wing[here], wing[there]), key=len)
            large += small
            for room in small:
                wing[room] = large
        elif chance.random() >= shape.loops:
            ways = []
        elif chance.random() < shape.one_way:
            ways.pop(chance.randrange(2))
        for room, name, to in ways:
            doors[room][name] = to
    start, *places = chance.sample(range(count), 1 + shape.objects * shape.copies)
    return House(doors, start, [places[n :: shape.objects] for n in range(shape.objects)])
