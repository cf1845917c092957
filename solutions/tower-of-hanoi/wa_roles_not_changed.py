# Mistake: the smaller discs are sent to the target, where they block the largest disc.
class Solution:
    def hanoi(self, n: int) -> List[List[int]]:
        moves = []

        def move_tower(discs: int, source: int, target: int, spare: int) -> None:
            if discs == 0:
                return
            move_tower(discs - 1, source, target, spare)
            moves.append([source, target])
            move_tower(discs - 1, spare, target, source)

        move_tower(n, 1, 3, 2)
        return moves
