# Mistake: the heap holds (weight, tree), so on a tie Python compares trees, which have no order.
class Tree:
    def __init__(self, symbol=None, left=None, right=None):
        self.symbol, self.left, self.right = symbol, left, right


class Solution:
    def huffmanCode(self, counts: List[int]) -> List[str]:
        heap = [(count, Tree(symbol)) for symbol, count in enumerate(counts)]
        heapify(heap)
        while len(heap) > 1:
            left_weight, left = heappop(heap)
            right_weight, right = heappop(heap)
            heappush(heap, (left_weight + right_weight, Tree(None, left, right)))
        words = [""] * len(counts)

        def read(tree, word):
            if tree.symbol is not None:
                words[tree.symbol] = word
            else:
                read(tree.left, word + "0")
                read(tree.right, word + "1")

        read(heap[0][1], "")
        return words
