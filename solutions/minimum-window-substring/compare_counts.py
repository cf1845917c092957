# Idea: grow the window until it covers t, then shrink it; each test compares all the counts.
# Time O(m A + n) for an alphabet of A letters, space O(A).
class Solution:
    def minWindow(self, s: str, t: str) -> str:
        wanted, counts = Counter(t), defaultdict(int)
        best_start, best_length = 0, 0
        start = 0
        for end, entering in enumerate(s):
            counts[entering] += 1
            while all(counts[letter] >= copies for letter, copies in wanted.items()):
                if best_length == 0 or end - start + 1 < best_length:
                    best_start, best_length = start, end - start + 1
                counts[s[start]] -= 1
                start += 1
        return s[best_start : best_start + best_length]
