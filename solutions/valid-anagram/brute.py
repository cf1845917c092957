# Idea: for each letter of s, cross out one equal letter of t.
# Time O(n^2), space O(n).
class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        for letter in s:
            place = t.find(letter)
            if place == -1:
                return False
            t = t[:place] + t[place + 1 :]
        return not t
