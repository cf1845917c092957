# Mistake: a word followed by its own shorter prefix gives no rule, and so goes unnoticed.
class Solution:
    def alienOrder(self, words: List[str]) -> str:
        earlier = {letter: set() for word in words for letter in word}
        for first, second in pairwise(words):
            for a, b in zip(first, second):
                if a != b:
                    earlier[b].add(a)
                    break
        order = []
        while ready := [c for c in earlier if c not in order and earlier[c] <= set(order)]:
            order += ready
        return "".join(order) if len(order) == len(earlier) else ""
