# Mistake: the sorted hand is cut into pieces, which puts equal values in the same group.
class Solution:
    def isNStraightHand(self, hand: List[int], groupSize: int) -> bool:
        hand.sort()
        return all(
            hand[at : at + groupSize] == list(range(hand[at], hand[at] + groupSize))
            for at in range(0, len(hand), groupSize)
        )
