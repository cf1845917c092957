# Mistake: the largest disc also stops on peg 2, which is legal but takes more moves.
class Solution:
    def hanoi(self, n: int) -> List[List[int]]:
        moves = []

        def move_tower(discs: int, source: int, target: int, spare: int) -> None:
            if discs == 0:
                return
            move_tower(discs - 1, source, spare, target)
            moves.append([source, target])
            move_tower(discs - 1, spare, target, source)

        move_tower(n - 1, 1, 3, 2)
        moves.append([1, 2])
        move_tower(n - 1, 3, 1, 2)
        moves.append([2, 3])
        move_tower(n - 1, 1, 3, 2)
        return moves
