# Mistake: the class \w holds the underscore as well as the letters and digits.
class Solution:
    def isPalindrome(self, s: str) -> bool:
        kept = re.findall(r"\w", s.lower())
        return kept == kept[::-1]
