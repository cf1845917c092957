# Idea: some word covers the middle letter. Try each word in each place, and split both sides.
# Time O(n^2 k L^2) at most, for k words of at most L letters, space O(n^3).
class Solution:
    def wordBreak(self, s: str, wordDict: List[str]) -> bool:
        @cache
        def splits(text: str) -> bool:
            middle = len(text) // 2
            return not text or any(
                splits(text[:start]) and splits(text[start + len(word) :])
                for word in wordDict
                for start in range(max(0, middle - len(word) + 1), middle + 1)
                if text.startswith(word, start)
            )

        return splits(s)
