# Mistake: any spare star may close an open bracket, even one that comes before the bracket.
class Solution:
    def checkValidString(self, s: str) -> bool:
        opens = stars = 0
        for char in s:
            if char == "(":
                opens += 1
            elif char == "*":
                stars += 1
            elif opens:
                opens -= 1
            elif stars:
                stars -= 1
            else:
                return False
        return opens <= stars
