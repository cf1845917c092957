# Mistake: the recursion stops at one disc without moving it.
class Solution:
    def hanoi(self, n: int) -> List[List[int]]:
        moves = []

        def move_tower(discs: int, source: int, target: int, spare: int) -> None:
            if discs == 1:
                return
            move_tower(discs - 1, source, spare, target)
            moves.append([source, target])
            move_tower(discs - 1, spare, target, source)

        move_tower(n, 1, 3, 2)
        return moves
