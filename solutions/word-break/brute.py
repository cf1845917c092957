# Idea: try each word that matches at the front, and go back if the rest cannot be split.
# Time O(2^n k L) for k words of at most L letters, space O(n).
class Solution:
    def wordBreak(self, s: str, wordDict: List[str]) -> bool:
        def finishes(start: int) -> bool:
            if start == len(s):
                return True
            return any(
                s.startswith(word, start) and finishes(start + len(word)) for word in wordDict
            )

        return finishes(0)
