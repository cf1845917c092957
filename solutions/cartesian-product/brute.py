# Idea: turn one index for each list like an odometer, until the first one rolls over.
# Time O(n * P) for n lists and P selections, space O(n) besides the answer.
class Solution:
    def cartesianProduct(self, lists: List[List[int]]) -> List[List[int]]:
        selections = []
        wheels = [0] * len(lists)
        while True:
            selections.append([lists[i][wheel] for i, wheel in enumerate(wheels)])
            turning = len(lists) - 1
            while turning >= 0 and wheels[turning] == len(lists[turning]) - 1:
                wheels[turning] = 0
                turning -= 1
            if turning < 0:
                return selections
            wheels[turning] += 1
