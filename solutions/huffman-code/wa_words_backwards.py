# Mistake: each join adds its bit at the end of the words, so they read from the leaf to the root.
class Solution:
    def huffmanCode(self, counts: List[int]) -> List[str]:
        words = [""] * len(counts)
        heap = [(count, [symbol]) for symbol, count in enumerate(counts)]
        heapify(heap)
        while len(heap) > 1:
            left_weight, left = heappop(heap)
            right_weight, right = heappop(heap)
            for symbol in left:
                words[symbol] += "0"
            for symbol in right:
                words[symbol] += "1"
            heappush(heap, (left_weight + right_weight, left + right))
        return words
