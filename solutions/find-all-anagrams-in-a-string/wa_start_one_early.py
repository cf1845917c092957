# Mistake: the index that is recorded is that of the letter which has just left the window.
class Solution:
    def findAnagrams(self, s: str, p: str) -> List[int]:
        wanted, window = Counter(p), Counter(s[: len(p)])
        starts = [0] if window == wanted else []
        for end in range(len(p), len(s)):
            window[s[end]] += 1
            window[s[end - len(p)]] -= 1
            if window == wanted:
                starts.append(end - len(p))
        return starts
