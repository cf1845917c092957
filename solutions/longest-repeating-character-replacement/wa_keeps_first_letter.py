# Mistake: it keeps the window's first letter, though the best stretch may begin with a change.
class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts = defaultdict(int)
        start = longest = 0
        for end in range(len(s)):
            counts[s[end]] += 1
            while end - start + 1 - counts[s[start]] > k:
                counts[s[start]] -= 1
                start += 1
            longest = max(longest, end - start + 1)
        return longest
