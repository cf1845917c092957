# Mistake: the loop over the words is outside, so they can be used only in the order of the list.
class Solution:
    def wordBreak(self, s: str, wordDict: List[str]) -> bool:
        splits = [True] + [False] * len(s)
        for word in wordDict:
            for start in range(len(s)):
                if splits[start] and s.startswith(word, start):
                    splits[start + len(word)] = True
        return splits[len(s)]
