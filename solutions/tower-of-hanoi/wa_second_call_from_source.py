# Mistake: the second call takes the smaller discs from the source, which they have left.
class Solution:
    def hanoi(self, n: int) -> List[List[int]]:
        moves = []

        def move_tower(discs: int, source: int, target: int, spare: int) -> None:
            if discs == 0:
                return
            move_tower(discs - 1, source, spare, target)
            moves.append([source, target])
            move_tower(discs - 1, source, target, spare)

        move_tower(n, 1, 3, 2)
        return moves
