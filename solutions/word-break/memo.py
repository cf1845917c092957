# Idea: try each word that matches at the front, and remember the result for each position.
# Time O(n k L) for k words of at most L letters, space O(n).
class Solution:
    def wordBreak(self, s: str, wordDict: List[str]) -> bool:
        @cache
        def finishes(start: int) -> bool:
            if start == len(s):
                return True
            return any(
                s.startswith(word, start) and finishes(start + len(word)) for word in wordDict
            )

        return finishes(0)
