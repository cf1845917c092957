# Mistake: each string is sought in s3 on its own, so both may use the same letter of s3.
class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        def is_in_s3(text: str) -> bool:
            rest = iter(s3)
            return all(letter in rest for letter in text)

        return sorted(s1 + s2) == sorted(s3) and is_in_s3(s1) and is_in_s3(s2)
