# Mistake: it deletes each word from s in turn, which breaks up other words and joins their remains.
class Solution:
    def wordBreak(self, s: str, wordDict: List[str]) -> bool:
        for word in wordDict:
            s = s.replace(word, "")
        return not s
