# Mistake: it commits to the longest word that matches, and never goes back.
class Solution:
    def wordBreak(self, s: str, wordDict: List[str]) -> bool:
        while s:
            matches = [word for word in wordDict if s.startswith(word)]
            if not matches:
                return False
            s = s[max(map(len, matches)) :]
        return True
