# Mistake: a word marks its end even if the letters before it cannot be split.
class Solution:
    def wordBreak(self, s: str, wordDict: List[str]) -> bool:
        splits = [True] + [False] * len(s)
        for start in range(len(s)):
            for word in wordDict:
                if s.startswith(word, start):
                    splits[start + len(word)] = True
        return splits[len(s)]
