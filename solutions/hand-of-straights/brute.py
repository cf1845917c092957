# Idea: deal the cards from the highest down, each to an unfinished group that it continues if
# there is one, or else to a new group. No group may stay unfinished.
# Time O(n^2), space O(n).
class Solution:
    def isNStraightHand(self, hand: List[int], groupSize: int) -> bool:
        unfinished = []
        for card in sorted(hand, reverse=True):
            group = next((each for each in unfinished if each[-1] == card + 1), None)
            if group is None:
                group = []
                unfinished.append(group)
            group.append(card)
            if len(group) == groupSize:
                unfinished.remove(group)
        return not unfinished
