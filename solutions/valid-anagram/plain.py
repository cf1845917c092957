# Idea: two strings are anagrams exactly when each letter occurs equally often in both.
# Time O(n), space O(1).
class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        def letter_counts(text: str) -> List[int]:
            counts = [0] * 26
            for letter in text:
                counts[ord(letter) - ord("a")] += 1
            return counts

        return letter_counts(s) == letter_counts(t)
