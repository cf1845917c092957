# Mistake: it returns the highest count plus k, though the string may be too short to use all k.
class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts = defaultdict(int)
        highest = start = 0
        for end, letter in enumerate(s):
            counts[letter] += 1
            highest = max(highest, counts[letter])
            if end - start + 1 - highest > k:
                counts[s[start]] -= 1
                start += 1
        return highest + k
