# Mistake: the window starts again after a match, so anagrams that overlap it are missed.
class Solution:
    def findAnagrams(self, s: str, p: str) -> List[int]:
        wanted, window = Counter(p), Counter()
        starts, start = [], 0
        for end, letter in enumerate(s):
            window[letter] += 1
            if end - start >= len(p):
                window[s[start]] -= 1
                start += 1
            if window == wanted:
                starts.append(start)
                window, start = Counter(), end + 1
        return starts
