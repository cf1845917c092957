# Mistake: each window is compared before the next move, so the last one is never compared.
class Solution:
    def findAnagrams(self, s: str, p: str) -> List[int]:
        wanted, window = Counter(p), Counter(s[: len(p)])
        starts = []
        for start in range(len(s) - len(p)):
            if window == wanted:
                starts.append(start)
            window[s[start + len(p)]] += 1
            window[s[start]] -= 1
        return starts
