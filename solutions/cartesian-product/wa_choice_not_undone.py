# Mistake: the value is not removed after the recursive call.
class Solution:
    def cartesianProduct(self, lists: List[List[int]]) -> List[List[int]]:
        selections, chosen = [], []

        def choose(index: int) -> None:
            if index == len(lists):
                selections.append(chosen.copy())
                return
            for value in lists[index]:
                chosen.append(value)
                choose(index + 1)

        choose(0)
        return selections
