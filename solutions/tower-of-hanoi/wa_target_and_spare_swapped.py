# Mistake: the first call lists the pegs from left to right, so peg 2 becomes the target.
class Solution:
    def hanoi(self, n: int) -> List[List[int]]:
        moves = []

        def move_tower(discs: int, source: int, target: int, spare: int) -> None:
            if discs == 0:
                return
            move_tower(discs - 1, source, spare, target)
            moves.append([source, target])
            move_tower(discs - 1, spare, target, source)

        move_tower(n, 1, 2, 3)
        return moves
