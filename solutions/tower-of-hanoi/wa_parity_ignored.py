# Mistake: the loop always starts with pegs 1 and 3, which is right only for an odd n.
class Solution:
    def hanoi(self, n: int) -> List[List[int]]:
        pegs = {1: list(range(n, 0, -1)), 2: [], 3: []}
        pairs = [(1, 3), (1, 2), (2, 3)]
        moves = []
        for step in range(2**n - 1):
            source, target = pairs[step % 3]
            if not pegs[source] or (pegs[target] and pegs[target][-1] < pegs[source][-1]):
                source, target = target, source
            pegs[target].append(pegs[source].pop())
            moves.append([source, target])
        return moves
