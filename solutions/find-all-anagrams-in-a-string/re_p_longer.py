# Mistake: the first window is filled without a test that s is long enough.
class Solution:
    def findAnagrams(self, s: str, p: str) -> List[int]:
        wanted, window = Counter(), Counter()
        for i in range(len(p)):
            wanted[p[i]] += 1
            window[s[i]] += 1
        starts = [0] if window == wanted else []
        for end in range(len(p), len(s)):
            window[s[end]] += 1
            window[s[end - len(p)]] -= 1
            if window == wanted:
                starts.append(end - len(p) + 1)
        return starts
