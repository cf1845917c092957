# Mistake: a letter that leaves the window stays in the counts.
class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts = defaultdict(int)
        highest = start = 0
        for end in range(len(s)):
            counts[s[end]] += 1
            highest = max(highest, counts[s[end]])
            if end - start + 1 - highest > k:
                start += 1
        return len(s) - start
