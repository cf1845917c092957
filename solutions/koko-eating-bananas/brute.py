# Idea: start at the average speed, and keep raising it to the next one that saves an hour.
# Time O(n^2), since the average speed takes fewer than n hours too many. Space O(1).
class Solution:
    def minEatingSpeed(self, piles: List[int], h: int) -> int:
        def divided_up(amount: int, parts: int) -> int:
            return (amount + parts - 1) // parts

        speed = divided_up(sum(piles), h)
        while sum(divided_up(pile, speed) for pile in piles) > h:
            speed = min(
                divided_up(pile, divided_up(pile, speed) - 1) for pile in piles if pile > speed
            )
        return speed
