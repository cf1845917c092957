# Idea: look each possible first piece up in a set, and remember the result for each suffix.
# Time O(k L + n L^2) for k words of at most L letters, space O(k L + n).
class Solution:
    def wordBreak(self, s: str, wordDict: List[str]) -> bool:
        words = set(wordDict)
        longest = max(map(len, words))

        @cache
        def splits(start: int) -> bool:
            ends = range(start + 1, min(len(s), start + longest) + 1)
            return start == len(s) or any(s[start:end] in words and splits(end) for end in ends)

        return splits(0)
