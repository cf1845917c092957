# Idea: place each letter after all that must precede it, depth first; then test the order.
# Time O(C) for C letters in all, space O(C).
class Solution:
    def alienOrder(self, words: List[str]) -> str:
        earlier = {letter: [] for word in words for letter in word}
        for first, second in pairwise(words):
            for a, b in zip(first, second, strict=False):
                if a != b:
                    earlier[b].append(a)
                    break
        rank, seen = {}, set()

        def place(letter: str) -> None:
            if letter not in seen:
                seen.add(letter)
                for other in earlier[letter]:
                    place(other)
                rank[letter] = len(rank)

        for letter in earlier:
            place(letter)
        # A cycle or a late prefix leaves the words unsorted, whatever the order.
        keys = [[rank[letter] for letter in word] for word in words]
        return "".join(rank) if all(a <= b for a, b in pairwise(keys)) else ""
