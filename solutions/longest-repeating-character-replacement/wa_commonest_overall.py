# Mistake: it keeps the commonest letter of the whole string, not that of each window.
class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        kept = Counter(s).most_common(1)[0][0]
        longest = start = changes = 0
        for end, letter in enumerate(s):
            changes += letter != kept
            while changes > k:
                changes -= s[start] != kept
                start += 1
            longest = max(longest, end - start + 1)
        return longest
