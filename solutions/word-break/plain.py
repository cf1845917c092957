# Idea: a prefix that can be split, followed by a word, is another prefix that can be split.
# Time O(n k L) for k words of at most L letters, space O(n).
class Solution:
    def wordBreak(self, s: str, wordDict: List[str]) -> bool:
        splits = [True] + [False] * len(s)
        for start in range(len(s)):
            if not splits[start]:
                continue
            for word in wordDict:
                if s.startswith(word, start):
                    splits[start + len(word)] = True
        return splits[len(s)]
