# Idea: the smallest card that is left must start a group, so use up the values in rising order.
# Time O(n log n), space O(n).
class Solution:
    def isNStraightHand(self, hand: List[int], groupSize: int) -> bool:
        count_of = Counter(hand)
        for first in sorted(count_of):
            groups = count_of[first]
            if groups == 0:
                continue
            for card in range(first, first + groupSize):
                if count_of[card] < groups:
                    return False
                count_of[card] -= groups
        return True
