from tromino import Cases, Random

Case = tuple[list[list[int]]]


def define(cases: Cases) -> None:
    sides = [1, 2, 3, 4, 5, 6, 7, 10, 19, 20]

    # With no two values equal, any misplaced cell shows.
    @cases.family("all-different", len(sides))
    def all_different(random: Random, index: int) -> Case:
        side = sides[index]
        values = random.distinct(side * side, -1000, 1000)
        return ([values[row * side : (row + 1) * side] for row in range(side)],)

    # These catch two values that are packed into one cell with too little room.
    @cases.family("extreme-values", 3)
    def extreme_values(random: Random, index: int) -> Case:
        side = 4 + 5 * index
        return ([[random.pick([-1000, -1, 0, 1000]) for _ in range(side)] for _ in range(side)],)
