# Idea: after each prefix that can be split, look up every short enough piece in a set of the words.
# Time O(k L + n L^2) for k words of at most L letters, space O(k L + n).
class Solution:
    def wordBreak(self, s: str, wordDict: List[str]) -> bool:
        words = set(wordDict)
        longest = max(map(len, words))
        splits = [True] + [False] * len(s)
        for start in range(len(s)):
            if not splits[start]:
                continue
            for end in range(start + 1, min(len(s), start + longest) + 1):
                if s[start:end] in words:
                    splits[end] = True
        return splits[len(s)]
